import { type Army, InputError, openLink, parseArmy, parseHouseRules, parseScenario } from 'affray';
import { importArmy, templateWorkbook, writeArmy } from 'affray/import';
import { filesNeeded, LIMITS, loadGame, requireUnits, tooLarge } from '#ui';
import type { Played } from '../store/records.ts';
import { serve } from '../work/serve.ts';

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.importBytes) throw tooLarge(file.name, LIMITS.importBytes);
  return new Uint8Array(await file.arrayBuffer());
}

const ownRulesets = async ({ game, system }: Played) => (system ? [await loadGame(game, system)] : []);

export const jobs = {
  async army(files: File[], likely: Played): Promise<Army> {
    const read = await Promise.all(files.map(async (file) => ({ name: file.name, content: await bytesOf(file) })));
    const army = await importArmy(read, { likelyGame: likely.game, rulesets: await ownRulesets(likely) });
    // One that only wants a file goes back, so that the file can be asked for.
    if (!filesNeeded(army.notes)) requireUnits(army, 'No unit was found.');
    return army;
  },
  linkedArmy(link: string): Army {
    const opened = openLink(link);
    if (opened.kind !== 'army') throw new InputError('this link does not hold an army');
    return opened.army;
  },
  async question(file: File) {
    const scenario = parseScenario(await bytesOf(file), { file: file.name });
    if (!scenario.fight) throw new InputError(`${file.name} asks about no fight: open it on the Table`);
    return scenario;
  },
  houseRules: async (file: File, game: string) => parseHouseRules(await bytesOf(file), { file: file.name, game }),
  check: async (army: Army, played: Played) =>
    void parseArmy(JSON.stringify(army), { rulesets: await ownRulesets(played) }),
  write: (army: Army) => writeArmy(army),
  template: (game: string) => templateWorkbook(game) as Uint8Array<ArrayBuffer>,
};

serve(jobs);
