import { signed } from '../../dice/describe.ts';
import { dice, highest } from '../../dice/expression.ts';
import { mostSuccesses } from '../../dice/pool.ts';
import { type Effect, type Stage, succeeds, sumOf, netModifier } from '../../dice/stage.ts';
import { bentTotal } from '../../engine/bent-sum.ts';
import type { Pool, Referee } from '../../engine/referee.ts';
import { traitEffects } from '../../engine/traits.ts';
import type { Arm, Fighter } from './combatants.ts';

/** One attack with a weapon, and all that bears on it. */
export interface Blow {
  readonly by: Fighter;
  readonly at: Fighter;
  readonly weapon: Arm;
  readonly bonus: Effect | undefined;
  /** The striker's circumstances: `charging` adds the charge damage, and `set` doubles it. */
  readonly how: readonly string[];
}

export function effectsOn(roll: string, by: Fighter, at: Fighter, how: readonly string[], weapon?: Arm): Effect[] {
  const own = weapon ? [by.profile.traits, weapon.traits] : [by.profile.traits];
  return traitEffects(roll, { own, enemy: [at.profile.traits], circumstances: by.mounted ? [...how, 'mounted'] : how });
}

export const NATURAL_ONE: Effect = { source: 'A natural 1', rule: 'HX-HIT-1', fails: [1] };

/** HX-HIT-1 */
function toHit({ by, at, weapon, bonus, how }: Blow, rulings: readonly Effect[] = []): Pool {
  const stage: Stage = {
    name: 'hit',
    label: `to hit ${at.name}`,
    rule: 'HX-HIT-1',
    sides: 20,
    target: by.profile.need('thac0') - at.profile.need('ac'),
    effects: [NATURAL_ONE, ...(bonus ? [bonus] : []), ...effectsOn('hit', by, at, how, weapon), ...rulings],
  };
  return { by, using: weapon.name, dice: 1, stages: [stage] };
}

const TWENTY = { faces: [20], upTo: 1 };
const ONLY_A_TWENTY: Effect = {
  source: 'A critical',
  rule: 'HX-HIT-2',
  succeeds: [20],
  fails: Array.from({ length: 19 }, (_, face) => face + 1),
};
const AGAIN: readonly Stage[] = [
  {
    name: 'critical',
    label: 'to add to the critical',
    rule: 'HX-HIT-2',
    sides: 20,
    target: 20,
    effects: [ONLY_A_TWENTY],
  },
];

/** What the damage is multiplied by: 0 for a miss, 1 for a hit, and more for a critical (HX-HIT-2). */
function rollToHit(ref: Referee, blow: Blow): number {
  const { by, at } = blow;
  const pool = toHit(blow, ref.rulings?.());
  const mayBeCritical = by.options.criticals && succeeds(pool.stages[0]!, 18);
  const { successes, watched } = mayBeCritical ? ref.tally(pool, TWENTY) : { successes: ref.roll(pool), watched: 0 };
  if (successes === 0) ref.note('HX-HIT-1', () => `${by.name} misses ${at.name}`);
  if (successes === 0 || watched === 0) return Math.min(1, successes);
  ref.note('HX-HIT-2', () => `A natural 20, where an 18 would have hit: a critical, for double damage`);
  let times = 2;
  while (ref.roll({ by, dice: 1, stages: AGAIN }) > 0) times++;
  return times;
}

/** HX-CHG-12 */
const chargeDamage = ({ by, how }: Blow) => (how.includes('charging') ? by.options['charge-damage-bonus'] : 0);

function rollDamage(ref: Referee, blow: Blow): number {
  const { by, at, weapon, how } = blow;
  const [{ handfuls, plus }, extra] = [dice(weapon.damage), chargeDamage(blow)];
  if (how.includes('charging')) ref.cite('HX-CHG-12');
  const label = `for damage with ${weapon.name}${extra ? ` (Charging: ${signed(extra)})` : ''}`;
  const sum = {
    by,
    name: 'damage',
    label,
    rule: extra ? 'HX-CHG-12' : 'HX-HIT-1',
    dice: { handfuls, plus: plus + extra },
  };
  return bentTotal(ref, sum, effectsOn('damage', by, at, how, weapon));
}

/** The damage that a blow does. */
export function strike(ref: Referee, blow: Blow): number {
  const times = ref.call(rollToHit, blow);
  if (times === 0) return 0;
  const rolled = ref.call(rollDamage, blow);
  if (times > 1) ref.note('HX-HIT-2', () => `The critical: ${rolled} × ${times} = ${rolled * times}`);
  if (!blow.how.includes('set')) return rolled * times;
  ref.note('HX-HIT-3', () => `${blow.weapon.name} was set: ${rolled * times} × 2 = ${rolled * times * 2}`);
  return rolled * times * 2;
}

/** Whether any roll of the dice would let this blow do damage. */
export function canHarm(blow: Blow): boolean {
  const effects = effectsOn('damage', blow.by, blow.at, blow.how, blow.weapon);
  const bent = netModifier({ effects }) + sumOf({ effects }, 'automatic') - sumOf({ effects }, 'ignore');
  const endless = effects.some(({ explode, dice: more = 0 }) => explode !== undefined || more > 0);
  const annulled = effects.some(({ multiply }) => multiply && highest(multiply) <= 0);
  return mostSuccesses(toHit(blow)) > 0 && !annulled && (endless || highest(dice(blow.weapon.damage)) + bent > 0);
}
