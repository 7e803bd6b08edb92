import { type Army, InputError, openLink, parseArmy, parseHouseRules, parseScenario } from 'affray';
import { importArmy, template, writeArmy } from 'affray/import';
import { LIMITS } from '#ui';
import { serve } from '../work/serve.ts';

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.importBytes)
    throw new InputError([{ file: file.name, message: 'this is larger than the limit of 200 MB' }]);
  return new Uint8Array(await file.arrayBuffer());
}

export const jobs = {
  /** Only a spreadsheet needs `game`; any other file says which it is for. */
  async army(files: File[], game: string): Promise<Army> {
    const read = await Promise.all(files.map(async (file) => ({ name: file.name, content: await bytesOf(file) })));
    return importArmy(read, files.some(({ name }) => /\.(csv|tsv|txt|xlsx)$/i.test(name)) ? { game } : {});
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
  check: (army: Army) => void parseArmy(JSON.stringify(army)),
  write: (army: Army) => writeArmy(army),
  template: (game: string) => template(game),
};

serve(jobs);
