import { InputError, Refusal } from '../../engine/errors.ts';
import { inchesOf, listed } from '../../engine/wording.ts';
import { within } from '../../space/point.ts';
import { spanOf } from '../../space/sliding/body.ts';
import { flat, isLocked, noShotRefusal } from './actions.ts';
import type { Question } from './fields.ts';
import { lineUp } from './line-up.ts';
import type { Model, Unit } from './models.ts';
import { checkMove, marched } from './moves.ts';
import { closestPair, findPaths } from './pathfinding.ts';
import { modelsLeft, standing, type World } from './world.ts';

export const unitsNamed = (world: World, names: readonly string[]) =>
  [...new Set(names)].map((name) => world.field.unit(name));

export function modelsOf({ fates }: World, units: readonly Unit[]): Model[] {
  const living: Model[] = [];
  for (const { models } of units) for (const model of models) if (!fates[model.id]) living.push(model);
  return living;
}

/** Who is in a question's fight, and how far they are from its combat. */
export interface Parties {
  readonly world: World;
  readonly fight: Question;
  readonly attackers: readonly Unit[];
  readonly defenders: readonly Unit[];
  /** How many of the attackers have taken their action, and how many of the defenders have had their say. */
  readonly acted: number;
  readonly reacted: number;
}

export const gapBetween = (world: World, ours: readonly Unit[], theirs: readonly Unit[]) =>
  closestPair(standing(world, modelsOf(world, ours)), standing(world, modelsOf(world, theirs)));

/** The first fight of a list must be possible as it stands. */
function checkOpening({ world: before, fight, attackers, defenders }: Parties): void {
  const { action, paths } = fight;
  const world = paths && action !== 'none' ? checkMove(before, attackers[0]!, action, flat(paths)) : before;
  const [from, to, gap] = gapBetween(world, attackers, defenders);
  const range = world.options['combat-range'];
  if (within(gap, range)) return;
  if (fight.action === 'none') {
    const reason = `${listed(fight.attacker)} is ${inchesOf(gap)} from ${listed(fight.defender)}, and a combat needs ${inchesOf(range)} or less; give the fight an "action", such as at-the-double`;
    throw new Refusal('WS-CC-1', reason, world.field.onTable ? spanOf(from, to) : undefined);
  }
  if (fight.action !== 'open-fire') return;
  const armed = attackers.filter((unit) => modelsLeft(world, unit) > 0);
  const refusals = armed.map((unit) => noShotRefusal(world, unit, gapBetween(world, [unit], defenders)[1].of.unit));
  if (refusals.every(Boolean)) throw refusals[0]!;
}

export function partiesTo(before: World, fight: Question, isFirst: boolean): Parties | undefined {
  const [attackers, defenders] = [unitsNamed(before, fight.attacker), unitsNamed(before, fight.defender)];
  if (fight.paths && !(isFirst && before.field.onTable && attackers.length === 1 && fight.action !== 'none')) {
    const message = '"paths" are for the "action" of one attacker, on a table, in the first fight';
    throw new InputError([{ path: ['fight'], message }]);
  }
  const [ours, theirs] = [modelsOf(before, attackers), modelsOf(before, defenders)];
  if (ours.length === 0 || theirs.length === 0) return undefined;
  const world = before.field.onTable ? before : lineUp(before, ours, theirs, fight.distance);
  const parties = { world, fight, attackers, defenders, acted: 0, reacted: 0 };
  if (isFirst) checkOpening(parties);
  return parties;
}

/** The table as the defenders will find it, if every attacker makes its move. */
export function afterMoves({ world: start, fight: { action: pace, paths }, attackers, defenders }: Parties): World {
  return attackers.reduce((world, unit) => {
    if (pace === 'none' || modelsLeft(world, unit) === 0 || isLocked(world, unit)) return world;
    if (paths) return marched(world, unit, flat(paths));
    const goal = gapBetween(world, [unit], defenders)[1].of.unit;
    return pace === 'open-fire' ? world : marched(world, unit, findPaths({ world, unit, pace, goal }));
  }, start);
}
