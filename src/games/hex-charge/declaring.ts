import { Refusal, refusalOf } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { go } from '../../engine/steps.ts';
import { type Hex, hexText } from '../../space/hex.ts';
import { runIn } from './charging.ts';
import { type Combatant, isSlain } from './combatants.ts';
import type { ChargeKind } from './fields.ts';
import { hexes, ON_FOOT, paceOf, points, stridesFor } from './movement.ts';
import { hindrance, type Opening, openingsFor } from './opportunity.ts';
import { choosePath } from './paths.ts';
import { endRound } from './rounds.ts';
import { bestRun, checkCharger, meetingRuns, type Run, runAlong, runOf, shareOf } from './run-up.ts';
import { areBeside, changed, enemiesOf, type Next, type World } from './world.ts';

/** What a player or a question says of a charge. Combatants go by their places in the scenario. */
export interface Declaration {
  readonly charger: number;
  readonly target: number;
  readonly kind: ChargeKind;
  readonly stride: number;
  readonly counterStride: number | undefined;
  readonly path: readonly Hex[] | undefined;
  /** For want of a map: the hexes to run, who stands beside the target, and who is in line behind it. */
  readonly distance: number;
  readonly beside: readonly number[];
  readonly behind: readonly number[];
  /** Whether attacks of opportunity are made. Where it is left open, the players make their own choices. */
  readonly willing: boolean | undefined;
  readonly toTheFinish: boolean;
}

/** A legal charge, with all that can be settled before a die is rolled. */
export interface Charge extends Declaration {
  readonly start: Hex | undefined;
  readonly run: Run;
  readonly counterRun: Run | undefined;
  readonly openings: readonly Opening[];
  readonly defenders: readonly number[];
}

function runsFor(world: World, declared: Declaration): [Run, Run?] {
  const { kind, stride, distance, path } = declared;
  const [one, target] = [world.combatants[declared.charger]!, world.combatants[declared.target]!];
  checkCharger(world, one, stride);
  if (!one.at && distance === 0)
    throw new Refusal('HX-CHG-20', `with no hexes to run, ${one.is.name} would start in melee with ${target.is.name}`);
  if (kind !== 'mutual') {
    if (!one.at) return [runOf(one, distance, stride)];
    return [path ? runAlong(world, one, target, kind, stride, path) : bestRun(world, one, target, kind, stride)];
  }
  const against = declared.counterStride ?? Math.min(stride, stridesFor(target).at(-1)!);
  checkCharger(world, target, against);
  if (one.at) return meetingRuns(world, one, target, [stride, against], path);
  if (distance < 2) throw new Refusal('HX-CHG-15', `${hexes(distance)} is too little for both to run`);
  const share = shareOf(distance, stride, against);
  return [runOf(one, share, stride), runOf(target, distance - share, against)];
}

/** HX-CHG-22: the target, and its friends beside it. */
function defendersOf(world: World, { target, beside }: Declaration): Combatant[] {
  const first = world.combatants[target]!;
  const near = world.combatants.filter((one) => one.at && one.is.side === first.is.side && areBeside(one, first));
  return [...new Set([first, ...beside.map((index) => world.combatants[index]!), ...near])].filter(
    (one) => !isSlain(one),
  );
}

function watchersOf(world: World, declared: Declaration): Combatant[] {
  const one = world.combatants[declared.charger]!;
  return [...new Set([...defendersOf(world, declared), ...(one.at ? enemiesOf(world, one) : [])])];
}

/** Throws a `Refusal` if the charge cannot be made. */
export function planCharge(world: World, declared: Declaration): Charge {
  const one = world.combatants[declared.charger]!;
  const [run, counterRun] = runsFor(world, declared);
  // HX-CHG-14: a mutual charge has no attacks of opportunity and no morale checks.
  const mutual = declared.kind === 'mutual';
  return {
    ...declared,
    start: one.at,
    run,
    counterRun,
    openings: mutual ? [] : openingsFor(world, one, watchersOf(world, declared), declared.stride, run.path),
    defenders: mutual ? [] : defendersOf(world, declared).map(({ is }) => is.index),
  };
}

/** HX-CHG-22: a target that could charge back may do so. */
function answered(ref: Referee, world: World, charge: Charge): Charge {
  if (charge.kind !== 'direct' || charge.willing !== undefined) return charge;
  const mutual = { ...charge, kind: 'mutual', path: charge.run.path } as const;
  if (refusalOf(() => runsFor(world, mutual))) return charge;
  const [one, target] = [world.combatants[charge.charger]!.is, world.combatants[charge.target]!.is];
  const answer = ref.choose<string>({
    name: 'counter-charge',
    rule: 'HX-CHG-22',
    side: target.side,
    prompt: () => `${one.name} charges ${target.name}. Does ${target.name} charge too?`,
    policy: 'One who is charged stands to receive it.',
    declined: 'stand',
    pick: () => 'stand',
    options: () => [
      { answer: 'stand', label: 'Stand' },
      { answer: 'charge', label: 'Charge to meet it' },
    ],
  });
  return answer === 'charge' ? planCharge(world, mutual) : charge;
}

/** HX-CHG-2 */
function announce(ref: Referee, one: Combatant, target: Combatant, kind: ChargeKind, run: Run): void {
  const { name, options, mounted } = one.is;
  ref.note('HX-CHG-2', () => `${name} declares a ${kind} charge on ${target.is.name}, over ${hexes(run.hexes)}`);
  ref.note('HX-CHG-1', () => `${name} is fast enough: stride ${run.stride} is ${paceOf(run.stride)}`);
  if (mounted && run.stride > ON_FOOT) ref.cite('HX-MOV-3');
  ref.note('HX-CHG-20', () => {
    const where = run.path ? `; contact will be in ${hexText(run.path[run.contact]!)}` : '';
    return `The run costs ${points(run.points)}, and the blow ${options['blow-costs']} more${where}`;
  });
}

function tellWhoCannot(ref: Referee, world: World, charge: Charge): void {
  const one = world.combatants[charge.charger]!;
  for (const enemy of charge.defenders.map((index) => world.combatants[index]!)) {
    if (charge.openings.some(({ by }) => by === enemy.is.index)) continue;
    ref.note('HX-CHG-4', () => {
      const unarmed = enemy.is.longArms.length === 0 ? 'has no polearm or missile weapon' : undefined;
      const why = unarmed ?? hindrance(world, enemy, one) ?? 'cannot reach the run';
      return `${enemy.is.name} ${why}, and so gets no attack of opportunity`;
    });
  }
}

export function declareCharge(
  ref: Referee,
  { world, charge: planned }: { readonly world: World; readonly charge: Charge },
): Next {
  const [one, target] = [world.combatants[planned.charger]!, world.combatants[planned.target]!];
  const replan = (path: readonly Hex[]) => planCharge(world, { ...planned, path });
  const found = planned.path || planned.kind === 'mutual' ? undefined : planned.run.path;
  const path = found && choosePath(ref, one, 'HX-CHG-2', found, replan);
  const charge = answered(ref, world, path && path !== found ? replan(path) : planned);
  announce(ref, one, target, charge.kind, charge.run);
  if (one.at) ref.cite('HX-CHG-21');
  if (one.at && charge.defenders.length > 1) ref.cite('HX-CHG-22');
  if (one.at && charge.openings.length > 0) ref.cite('HX-MOV-4');
  // HX-CHG-21: a charge ends the round, so a stun from here on costs the next. HX-HIT-4: a charger is not set.
  let after = changed(endRound(world, charge.charger), charge.charger, { set: false });
  if (charge.counterRun) {
    announce(ref, target, one, charge.kind, charge.counterRun);
    ref.note('HX-CHG-14', () => 'As both charge, there is no attack of opportunity and no morale check');
    after = changed(after, charge.target, { set: false });
  } else tellWhoCannot(ref, world, charge);
  return runIn(after, charge);
}

export const beginCharge = (world: World, declared: Declaration): Next =>
  go(declareCharge, { world, charge: planCharge(world, declared) }, Number.MAX_SAFE_INTEGER);
