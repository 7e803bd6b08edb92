import type { Hex } from '../../board.ts';
import { enemiesOf, go, isDestroyed, type Referee, Refusal, refusalOf, unitNamed, withMarks } from '../../toolkit.ts';
import { runIn } from './charging.ts';
import type { HexAction } from './fields.ts';
import { areBeside } from './map.ts';
import { ON_FOOT, pathOf, RUNNING, slowestStride, stridesFor } from './movement.ts';
import { hindrance, opportunitiesOn, type Opportunity } from './opportunity.ts';
import { chargesBack, choosePath } from './policies.ts';
import { NO_CHARGE } from './refusals.ts';
import { endRound } from './rounds.ts';
import { bestRun, meetingRuns, paidFor, pointsToRun, type Run, runAlong } from './run-up.ts';
import { type Card, type Next, type Order, type Unit, unitOf, type World } from './units.ts';
import * as say from './wording.ts';

/** A legal charge, with all that can be settled before a die is rolled. */
export interface Charge {
  readonly action: HexAction;
  readonly charger: Card;
  readonly target: Card;
  readonly kind: NonNullable<HexAction['charge']>;
  readonly run: Run;
  readonly counterRun?: Run;
  readonly opportunities: readonly Opportunity[];
  readonly defenders: readonly Card[];
}

/** HX-CHG-22: the target, and its friends beside it. */
function defendersOf(world: World, target: Unit, { question }: HexAction): Unit[] {
  const named = question?.defender.map((name) => unitNamed(world, name)) ?? [];
  const near = world.units.filter(
    (unit) => world.board && unit.card.side === target.card.side && areBeside(world, unit, target),
  );
  return [...new Set([target, ...named, ...near])].filter((unit) => !isDestroyed(unit));
}

/** The charge of one who may charge. Throws a `Refusal` if there is no such run. */
export function planCharge(world: World, action: HexAction): Charge {
  const [unit, enemy, { board }] = [unitNamed(world, action.unit), unitNamed(world, action.target!), world];
  const [charger, target, kind, stride] = [unit.card, enemy.card, action.charge ?? 'direct', action.stride!];
  const path = action.paths && pathOf(world, charger, action.paths);
  const gap = board ? (path?.length ?? board.gap(charger, target) - 1) : action.question!.distance;
  if (!board && gap === 0)
    throw new Refusal('HX-CHG-20', `with no hexes to run, ${charger.name} would start in melee with ${target.name}`);
  const runner = { card: charger, target, stride, passing: kind === 'passing' };
  if (kind === 'mutual') {
    const against = action['defender-stride'] ?? Math.min(stride, stridesFor(enemy).at(-1)!);
    const back = { world, unit: enemy, enemy: unit, action: { unit: target.name, do: 'charge', stride: against } };
    for (const refusal of NO_CHARGE.map((reason) => reason(back))) if (refusal) throw refusal;
    const [run, counterRun] = meetingRuns(
      world,
      runner,
      { ...runner, card: target, target: charger, stride: against },
      gap,
      path,
    );
    // HX-CHG-14: no attacks of opportunity, and no morale checks.
    return { action, charger, target, kind, run, counterRun, opportunities: [], defenders: [] };
  }
  const run = board ? (path ? runAlong(world, runner, path) : bestRun(world, runner)) : paidFor(world, runner, gap);
  const defenders = defendersOf(world, enemy, action);
  const watching = [...new Set([...defenders, ...(board ? enemiesOf(world, unit) : [])])];
  const opportunities = opportunitiesOn(world, unit, watching, stride, run.path);
  return { action, charger, target, kind, run, opportunities, defenders: defenders.map(({ card }) => card) };
}

/** A charge that names no stride takes the slowest that arrives. */
export function withStride(world: World, action: HexAction): HexAction {
  if (action.stride) return action;
  const unit = unitNamed(world, action.unit);
  const least = action.charge === 'mutual' ? 0 : world.board!.gap(unit.card, unitNamed(world, action.target!).card) - 1;
  const serves = (stride: number) =>
    stride >= RUNNING &&
    stride * pointsToRun(unit) >= least &&
    !refusalOf(() => planCharge(world, { ...action, stride }));
  return { ...action, stride: slowestStride(unit, serves) };
}

/** HX-CHG-22: a target that could charge back may do so. */
function answered(ref: Referee, world: World, charge: Charge): Charge {
  if (charge.kind !== 'direct' || charge.action.question) return charge;
  const mutual = () => planCharge(world, { ...charge.action, charge: 'mutual', paths: [charge.run.path!] });
  return !refusalOf(mutual) && chargesBack(ref, charge) ? mutual() : charge;
}

/** HX-CHG-2: it declares its kind of charge and its stride, and the distance is noted. */
function announce(ref: Referee, { kind }: Charge, run: Run): void {
  ref.note('HX-CHG-2', () => say.declares(kind, run));
  ref.note('HX-CHG-1', () => say.isFastEnough(run));
  if (run.card.mounted && run.stride > ON_FOOT) ref.cite('HX-MOV-3');
  ref.note('HX-CHG-20', () => say.runCosts(run));
}

export function declareCharge(ref: Referee, { world, charge: planned }: { world: World; charge: Charge }): Next {
  const { action, charger, target } = planned;
  const replan = (path: readonly Hex[]) => planCharge(world, { ...action, paths: [path] });
  const found = world.board && !action.paths && planned.kind !== 'mutual';
  const charge = answered(ref, world, (found && choosePath(ref, world, 'HX-CHG-2', planned.run, replan)) || planned);
  const { run, counterRun, defenders, opportunities } = charge;
  announce(ref, charge, run);
  if (world.board) ref.cite('HX-CHG-21');
  if (world.board && defenders.length > 1) ref.cite('HX-CHG-22');
  if (world.board && opportunities.length > 0) ref.cite('HX-MOV-4');
  for (const card of defenders.filter((each) => !opportunities.some(({ by }) => by === each)))
    ref.note('HX-CHG-4', () => say.noOpportunity(card, hindrance(world, unitOf(world, card), unitOf(world, charger))));
  // HX-CHG-21: a charge ends the round, so a stun from here on costs the next. HX-HIT-4: a charger is not set.
  const running = withMarks(endRound(world, charger), charger, { set: false });
  if (!counterRun) return runIn(running, charge);
  announce(ref, charge, counterRun);
  ref.note('HX-CHG-14', say.bothCharge);
  return runIn(withMarks(running, target, { set: false }), charge);
}

export const beginCharge = ({ world, action }: Order): Next =>
  go(declareCharge, { world, charge: planCharge(world, withStride(world, action)) });
