import { DiceCup } from '../../dice/generator.ts';
import { InputError } from '../../engine/errors.ts';
import { readOrThrow, record } from '../../engine/scenario/field-groups.ts';
import { seedField } from '../../engine/scenario/scenario-fields.ts';
import { plainKey, quoted, suggestion } from '../../engine/wording.ts';
import { armyOf, fielded } from './army.ts';
import { drawn, type Template } from './draws.ts';
import { groundInInches } from './ground.ts';
import { groundOfHexes } from './hex-ground.ts';
import type { Lists } from './lists.ts';
import { FIREFIGHT } from './lists/firefight.ts';
import { HEX_CHARGE } from './lists/hex-charge.ts';
import { VANGUARD } from './lists/vanguard.ts';
import { WARPATH } from './lists/warpath.ts';
import { WARSTRIKE } from './lists/warstrike.ts';
import { missionOn } from './mission.ts';

const LISTS: Readonly<Record<string, Lists>> = {
  firefight: FIREFIGHT,
  warpath: WARPATH,
  vanguard: VANGUARD,
  warstrike: WARSTRIKE,
  'hex-charge': HEX_CHARGE,
};

const SEED = record({ seed: seedField }, { required: true });

/** A battle as a person would write it. The same game and seed give the same one. */
export function battleOf(typed: string, number: unknown): Template {
  const [games, { seed }] = [Object.keys(LISTS), readOrThrow(SEED, { seed: number })];
  const game = games.find((each) => plainKey(each) === plainKey(typed));
  if (game === undefined)
    throw new InputError(`no battles are generated for a game called ${quoted(typed)}; ${suggestion(typed, games)}`);
  const [lists, cup] = [LISTS[game]!, new DiceCup(seed)];
  const [army, ground] = [armyOf(lists, cup), (lists.map === 'hexes' ? groundOfHexes : groundInInches)(lists, cup)];
  const { terrain, mission } = missionOn(ground, lists, cup);
  const [red, blue] = [fielded(army, 'red'), fielded(army, 'blue')];
  return {
    title: `Generated battle ${seed}`,
    description: `Invented units. Both sides have the same army, of ${army.description}, and the same ground.`,
    game,
    table: { size: ground.size, terrain },
    mission: { ...mission, deployment: { red: ground.zones[0], blue: ground.zones[1] } },
    ...(lists.sides && { sides: drawn({ red: lists.sides[0], blue: lists.sides[1] }, cup) }),
    units: [...red, ...(ground.reversed ? blue.toReversed() : blue)],
  };
}
