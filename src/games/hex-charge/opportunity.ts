import type { Referee } from '../../engine/referee.ts';
import { directionTo, type Hex, hexDistance, hexText } from '../../space/hex.ts';
import { type Arm, type Combatant, isDown } from './combatants.ts';
import { giveGround, KNOCKED_BACK } from './giving-ground.ts';
import { strikeAt } from './striking.ts';
import { changed, inMeleeWith, type World } from './world.ts';

export const POLEARM_REACH = 2;

/** An attack of opportunity that can be made, and the step of the path at which it comes. */
export interface Opening {
  readonly by: number;
  readonly weapon: Arm;
  readonly step: number;
}

/** HX-MOV-4: the first step within 2 hexes, or for a missile the nearest, that the wielder can see. */
function stepFor({ ground }: World, at: Hex, weapon: Arm, path: readonly Hex[]): number {
  const reach = weapon.kind === 'polearm' ? POLEARM_REACH : (weapon.range ?? Infinity);
  let [best, nearest] = [-1, Infinity];
  path.forEach((hex, step) => {
    const away = hexDistance(at, hex);
    const nearness = Math.max(POLEARM_REACH, away);
    if (away <= reach && nearness < nearest && ground.sees(at, hex)) [best, nearest] = [step, nearness];
  });
  return best;
}

/** HX-CHG-4: why an armed enemy has no attack of opportunity on this mover, wherever it goes. */
export function hindrance(world: World, enemy: Combatant, mover: Combatant): string | undefined {
  if (isDown(enemy)) return 'is stunned';
  if (enemy.broken) return 'has broken';
  if (mover.round.provoked.includes(enemy.is.index)) return 'has had one already';
  return inMeleeWith(world, enemy).length > 0 ? 'is in melee' : undefined;
}

/** HX-CHG-4: the attacks of opportunity that a move offers these enemies, in the order that they come. */
export function openingsFor(
  world: World,
  mover: Combatant,
  enemies: readonly Combatant[],
  stride: number,
  path: readonly Hex[] | undefined,
): Opening[] {
  if (stride <= 1) return [];
  const openings = enemies.flatMap((enemy) => {
    const stepOf = (weapon: Arm) => (path ? stepFor(world, enemy.at!, weapon, path) : 0);
    const opening = enemy.is.longArms
      .map((weapon) => ({ by: enemy.is.index, weapon, step: stepOf(weapon) }))
      .find(({ step }) => step >= 0);
    return opening && !hindrance(world, enemy, mover) ? [opening] : [];
  });
  return openings.toSorted((a, b) => a.step - b.step);
}

/** The world with a mover at a step of its path. */
export function reaching(
  world: World,
  index: number,
  start: Hex | undefined,
  path: readonly Hex[] | undefined,
  step: number,
): World {
  const at = path?.[step];
  return at && start ? changed(world, index, { at, facing: directionTo(path[step - 1] ?? start, at) }) : world;
}

export interface Passage {
  readonly mover: number;
  readonly start: Hex | undefined;
  readonly path: readonly Hex[] | undefined;
  readonly charging: boolean;
  /** Whether attacks of opportunity are made, where the question says; otherwise each player is asked. */
  readonly willing: boolean | undefined;
}

/** HX-CHG-4: one attack of opportunity, if its wielder will. A mover that it fells stays where it was struck. */
export function takeOpening(ref: Referee, world: World, passage: Passage, { by, weapon, step }: Opening): World {
  const { mover: index, start, path, charging, willing } = passage;
  const [enemy, mover] = [world.combatants[by]!, world.combatants[index]!];
  if (isDown(enemy) || enemy.broken) return world;
  const what = () =>
    `an attack of opportunity on ${mover.is.name} with ${weapon.name}${path ? `, at ${hexText(path[step]!)}` : ''}`;
  const will = ref.choose<string>({
    name: 'opportunity',
    rule: 'HX-CHG-4',
    side: enemy.is.side,
    prompt: () => `Does ${enemy.is.name} make ${what()}?`,
    routine: willing !== undefined,
    declined: 'no',
    pick: () => (willing === false ? 'no' : 'yes'),
    options: () => [
      { answer: 'yes', label: 'Attack' },
      { answer: 'no', label: 'Let it pass' },
    ],
  });
  ref.note('HX-CHG-4', () => `${enemy.is.name} ${will === 'yes' ? 'makes' : 'passes up'} ${what()}`);
  if (will !== 'yes') return world;
  const how = charging ? ['opportunity', 'charged'] : ['opportunity'];
  const struck = strikeAt(ref, world, by, index, { weapon, how, set: charging });
  if (!isDown(struck.world.combatants[index]!)) {
    if (charging) return struck.world;
    return changed(struck.world, index, { round: { ...mover.round, provoked: [...mover.round.provoked, by] } });
  }
  const halted = reaching(struck.world, index, start, path, step);
  return (struck.stuns && giveGround(ref, halted, index, halted.combatants[index]!.facing + 3, KNOCKED_BACK)) || halted;
}
