import { signed } from '../../dice/describe.ts';
import { dice, highest } from '../../dice/expression.ts';
import { mostSuccesses, type Watch } from '../../dice/pool.ts';
import { type Effect, netModifier, type Stage, succeeds, sumOf } from '../../dice/stage.ts';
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

const TWENTY: Watch = { faces: [20], upTo: 1, outright: true };
const OUTRIGHT: Watch = { faces: [], outright: true };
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

/** Only a user's trait gives a blow more than one hit, or makes a hit outright. */
interface Hits {
  readonly hits: number;
  readonly outright: number;
  /** What their damage is multiplied by: more than 1 for a critical (HX-HIT-2). */
  readonly times: number;
}

function rollToHit(ref: Referee, blow: Blow): Hits {
  const { by, at } = blow;
  const pool = toHit(blow, ref.rulings());
  const mayBeCritical = by.options.criticals && succeeds(pool.stages[0]!, 18);
  const { successes: hits, watched, outright = 0 } = ref.tally(pool, mayBeCritical ? TWENTY : OUTRIGHT);
  if (hits === 0) ref.note('HX-HIT-1', () => `${by.name} misses ${at.name}`);
  if (hits === 0 || watched === 0) return { hits, outright, times: 1 };
  ref.note('HX-HIT-2', () => `A natural 20, where an 18 would have hit: a critical, for double damage`);
  let times = 2;
  while (ref.roll({ by, dice: 1, stages: AGAIN }) > 0) times++;
  return { hits, outright, times };
}

/** HX-CHG-12 */
const chargeDamage = ({ by, how }: Blow) => (how.includes('charging') ? by.options['charge-damage-bonus'] : 0);

interface Landing extends Pick<Hits, 'hits' | 'outright'> {
  readonly blow: Blow;
}

/** The damage of so many hits. An outright one is not rolled for, and does the most that its dice could. */
function rollDamage(ref: Referee, { blow, hits, outright }: Landing): number {
  if (hits > 1) {
    const rest = ref.call(rollDamage, { blow, hits: hits - 1, outright: Math.max(0, outright - 1) });
    return rest + ref.call(rollDamage, { blow, hits: 1, outright: Math.min(1, outright) });
  }
  const { by, at, weapon, how } = blow;
  const [damage, extra] = [dice(weapon.damage), chargeDamage(blow)];
  const { handfuls, plus } = outright > 0 ? { handfuls: [], plus: highest(damage) } : damage;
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
  const { hits, outright, times } = ref.call(rollToHit, blow);
  if (hits === 0) return 0;
  const rolled = ref.call(rollDamage, { blow, hits, outright });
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
