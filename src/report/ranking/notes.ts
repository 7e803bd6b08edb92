// What must be said beside a ranking.
import { houseRulesOf } from '../../engine/house-rulings.ts';
import { grouped } from '../../engine/limits.ts';
import { fightFrom } from '../../engine/scenario/scenario-fields.ts';
import type { LineUp } from '../../lab/ranking/line-up.ts';
import { type Pairing, sharedBy } from '../../lab/ranking/pairings.ts';
import type { RankedUnit } from '../../lab/ranking/values.ts';

const MEASURE =
  'Value is points destroyed less points lost, for each point spent: the mean of one attack on each enemy, made in the way that does best against it. Damage counts as its share of a unit’s points.';

export const measureOf = ({ byModels }: LineUp): string =>
  byModels ? `${MEASURE} No unit here has points, so each model counts as one.` : MEASURE;

export const LEAVES_OUT =
  'It leaves out getting there (speed, range and terrain), being attacked in turn, suppression and other lasting effects, orders and abilities that must be paid for, help to friends, transport and objectives. A unit that is bought for those will look poor.';

function methodOf({ pairings: { seed = 1 } }: LineUp, rows: readonly RankedUnit[]): string {
  const attacks = rows.flatMap(({ targets }) => targets.flatMap(({ ways }) => Object.values(ways)));
  const trials = attacks.flatMap((attack) => attack.trials ?? []).toSorted((a, b) => a - b);
  if (trials.length === 0) return 'Exact: no dice were sampled.';
  const fights = [...new Set([trials[0]!, trials.at(-1)!])].map(grouped).join(' to ');
  return `Sampled: ${grouped(trials.length)} of ${grouped(attacks.length)} attacks, with ${fights} fights each from seed ${seed}. A ± is the reach of a 95% interval.`;
}

function failuresOf(rows: readonly RankedUnit[]): string | false {
  const failed = rows.flatMap(({ unit, targets }) =>
    targets.flatMap(({ enemy, reason }) => (reason === undefined ? [] : `${unit} against ${enemy}: ${reason}`)),
  );
  return (
    failed.length > 0 &&
    `In ${grouped(failed.length)} of the pairs an attack could not be made, and counts for nothing. The first is ${failed[0]}.`
  );
}

export function assumptionsOf(lineUp: LineUp, rows: readonly RankedUnit[]): string[] {
  const [{ ruleset }, { given }] = [lineUp, lineUp.pairings];
  const set = Object.entries(given).map(([key, value]) => `${key} ${String(value as string)}`);
  const evades = rows.some(({ targets }) =>
    targets.some(({ ways }) => Object.values(ways).some((each) => each.evades)),
  );
  return [
    methodOf(lineUp, rows),
    rows.every(({ value }) => value === 0) && 'No attack gains or loses any points, so the order is only by price.',
    ...(ruleset.worth?.terms?.(given) ?? []),
    set.length > 0 && `Set for every pair: ${set.join(', ')}.`,
    evades && 'A target that would evade is valued as if it stood.',
    rows.some(({ listed }) => !listed) &&
      'Each upgrade is tried by itself, with whatever it needs, and not with others.',
    failuresOf(rows),
  ].filter((line) => line !== false);
}

/** Those of each kind of fight, as for a question that had every unit in it. */
export function houseRulesIn(
  { ruleset, pairings: { head, attackers, defenders } }: LineUp,
  pairings: readonly Pairing[],
): string[] {
  const exchanges = pairings.flatMap(({ ways }) => Object.values(ways));
  const kinds = new Map(exchanges.map(({ fight }) => [JSON.stringify(fight), fight]));
  // The units take the names of their sides, so that one fight names them all.
  const units = [...attackers, ...defenders].map((unit) => ({ ...unit, name: unit.side }));
  const setting = { ruleset, scenario: { ...sharedBy(ruleset, head), units }, world: undefined };
  const cited = new Set(exchanges.flatMap((exchange) => exchange.cited));
  const restsOn = [...kinds.values()].flatMap((keys) =>
    houseRulesOf(setting, [fightFrom(ruleset, { ...keys, attacker: 'attackers', defender: 'defenders' })], cited),
  );
  return ruleset.rules.flatMap(({ id }) => (restsOn.includes(id) ? id : []));
}
