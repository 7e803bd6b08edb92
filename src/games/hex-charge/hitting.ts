import {
  bentTotal,
  dice,
  type Effect,
  highest,
  type Pool,
  readFace,
  type Referee,
  traitEffects,
} from '../../toolkit.ts';
import type { Card, Weapon } from './units.ts';
import * as say from './wording.ts';

/** One attack with a weapon, and all that bears on it. */
export interface Blow {
  readonly by: Card;
  readonly at: Card;
  readonly weapon: Weapon;
  readonly bonus: Effect | undefined;
  readonly penalties?: readonly Effect[];
  /** The striker's circumstances: `charging` adds the charge damage, and `set` doubles it. */
  readonly how: readonly string[];
  readonly noCritical?: true;
}

export function effectsOn(roll: string, by: Card, at: Card, how: readonly string[], weapon?: Weapon): Effect[] {
  const own = weapon ? [by.profile.traits, weapon.traits] : [by.profile.traits];
  return traitEffects(roll, { own, enemy: [at.profile.traits], circumstances: by.mounted ? [...how, 'mounted'] : how });
}

export const NATURAL_ONE: Effect = { source: 'A natural 1', rule: 'HX-HIT-1', fails: [1] };

/** HX-HIT-1: d20 plus bonuses must reach THAC0 less the target's AC. HX-ATT-1: a weapon's `to-hit` is one. */
function toHit({ by, at, weapon, bonus, penalties = [], how }: Blow, rulings: readonly Effect[] = []): Pool {
  const target = by.profile.need('thac0') - at.profile.need('ac');
  const own = weapon['to-hit'] ? [{ source: weapon.name, rule: 'HX-ATT-1', modify: weapon['to-hit'] }] : [];
  const effects = [
    NATURAL_ONE,
    ...(bonus ? [bonus] : []),
    ...own,
    ...penalties,
    ...effectsOn('hit', by, at, how, weapon),
    ...rulings,
  ];
  const stage = { name: 'hit', label: `to hit ${at.name}`, rule: 'HX-HIT-1', sides: 20, target, effects };
  return { by, using: weapon.name, dice: 1, stages: [stage] };
}

const BELOW_TWENTY = Array.from({ length: 19 }, (_, face) => face + 1);
const effects = [{ source: 'A critical', rule: 'HX-HIT-2', succeeds: [20], fails: BELOW_TWENTY }];
const AGAIN = [{ name: 'critical', label: 'to add to the critical', rule: 'HX-HIT-2', sides: 20, target: 20, effects }];

/** HX-HIT-2: a natural 20 doubles the damage if an 18 would have hit, and each further 20 adds one to that. */
function rollToHit(ref: Referee, blow: Blow) {
  const [{ by, at }, pool] = [blow, toHit(blow, ref.rulings())];
  const mayBeCritical = by.options.criticals && !blow.noCritical && readFace(pool.stages[0]!, 18).success;
  // Only a user's trait gives a blow more than one hit, or makes a hit outright.
  const {
    successes: hits,
    watched,
    outright = 0,
  } = ref.tally(pool, { faces: mayBeCritical ? [20] : [], upTo: 1, outright: true });
  if (hits === 0) ref.note('HX-HIT-1', () => say.misses(by, at));
  if (hits === 0 || !mayBeCritical || watched === 0) return { hits, outright, times: 1 };
  ref.note('HX-HIT-2', say.naturalTwenty);
  let times = 2;
  while (ref.roll({ by, dice: 1, stages: AGAIN }) > 0) times++;
  return { hits, outright, times };
}

/** The damage of so many hits, with more for a charge (HX-CHG-12). An outright one does the most that its dice could. */
function rollDamage(ref: Referee, { blow, hits, outright }: { blow: Blow; hits: number; outright: number }): number {
  if (hits > 1) {
    const rest = ref.call(rollDamage, { blow, hits: hits - 1, outright: Math.max(0, outright - 1) });
    return rest + ref.call(rollDamage, { blow, hits: 1, outright: Math.min(1, outright) });
  }
  const { by, at, weapon, how } = blow;
  const extra = how.includes('charging') ? by.options['charge-damage-bonus'] : 0;
  if (how.includes('charging')) ref.cite('HX-CHG-12');
  const { handfuls, plus } = outright > 0 ? { handfuls: [], plus: highest(dice(weapon.damage)) } : dice(weapon.damage);
  const sum = { by, name: 'damage', label: say.forDamage(weapon, extra), rule: extra ? 'HX-CHG-12' : 'HX-HIT-1' };
  return bentTotal(ref, { ...sum, dice: { handfuls, plus: plus + extra } }, effectsOn('damage', by, at, how, weapon));
}

/** The damage that a blow does. HX-HIT-3: a set weapon doubles it, critical and all. */
export function strike(ref: Referee, blow: Blow): number {
  const { hits, outright, times } = ref.call(rollToHit, blow);
  if (hits === 0) return 0;
  const rolled = ref.call(rollDamage, { blow, hits, outright });
  if (times > 1) ref.note('HX-HIT-2', () => say.multiplied('The critical', rolled, times));
  if (!blow.how.includes('set')) return rolled * times;
  ref.note('HX-HIT-3', () => say.multiplied(`${blow.weapon.name} was set`, rolled * times, 2));
  return rolled * times * 2;
}

/** Whether the best that the dice can do is any damage. A critical only multiplies it, and could go on for ever. */
export const canHarm = (ref: Referee, blow: Blow): boolean => ref.atBest(strike, { ...blow, noCritical: true }) > 0;
