import { multipliedBy, oncePer, plural } from '../../toolkit.ts';
import type { Effect, Referee, Stage } from '../../toolkit.ts';
import type { Guard, Roll, Rolled } from './weapons.ts';

// These rules step in between the roll to hit and the roll to damage, so the two are made apart.

const adding = (stage: Stage, ...more: Effect[]): Stage => ({ ...stage, effects: [...stage.effects, ...more] });

// A roll counts its outright successes apart, which is how the sixes are told from the other hits.
const SIXES: Effect = { source: 'Experimental', rule: 'WP-TRT-15', outright: [6], isCounted: true };
const OVERCHARGED: Effect = { source: 'Experimental', rule: 'WP-TRT-15', modify: 1, explode: [6] };
const SABOTAGE: Effect = { source: 'Saboteur', rule: 'WP-TRT-15', says: 'each 6 adds a token' };

/** WP-TRT-15: Experimental tells its ones and sixes from the rest, and Saboteur its sixes to damage. */
const partsOf = oncePer(({ pool, apart }: Roll) => {
  const [hit, damage] = pool.stages as [Stage, Stage?];
  const plain = { ...hit, effects: hit.effects.filter(({ multiply }) => !multiply) };
  const says = `each 1 hits its bearer${damage ? ', each 6 is overcharged' : ''}`;
  const stage = damage && apart!.saboteur ? adding(damage, SABOTAGE) : damage;
  return {
    toHit: { ...pool, stages: [apart!.experimental ? adding(plain, { ...SIXES, says }) : plain] },
    onHit: { faces: apart!.experimental ? [1] : [], outright: true },
    toDamage: stage && { plain: [stage], overcharged: [adding(stage, OVERCHARGED)] },
    onDamage: { faces: apart!.saboteur ? [6] : [] },
  };
});

/** WP-TRT-15: Countermeasures take a token for each Anti-Tank hit that they try to avoid, and avoid it on 5 or more. */
function decoy(ref: Referee, { card, isUsed }: NonNullable<Guard['decoys']>, hits: number) {
  const tries = ref.choose<number>({
    name: 'countermeasures',
    rule: 'WP-TRT-15',
    side: card.side,
    prompt: () => `How many of ${plural(hits, 'hit')} does ${card.name} try to avoid, for a token each?`,
    policy: `${card.name} uses its Countermeasures against ${isUsed ? 'every Anti-Tank hit' : 'no hit'}.`,
    declined: 0,
    pick: () => (isUsed ? hits : 0),
    options: () => Array.from({ length: hits + 1 }, (_, answer) => ({ answer, label: `${answer || 'None'}` })),
  });
  const stage = { name: 'countermeasures', label: 'for its Countermeasures', rule: 'WP-TRT-15', sides: 6, target: 5 };
  return { tries, avoided: tries > 0 ? ref.roll({ by: card, dice: tries, stages: [{ ...stage, effects: [] }] }) : 0 };
}

function multiplied(ref: Referee, { pool }: Roll, hits: number): number {
  return pool.stages[0]!.effects.reduce((count, { source, rule, multiply }) => {
    if (!multiply || count === 0) return count;
    const dice = multipliedBy(count, multiply);
    if (dice.handfuls.length === 0) return dice.plus;
    return Math.max(0, ref.total({ by: pool.by, name: 'multiplier', label: `for ${source}`, rule, dice }));
  }, hits);
}

/** A Shield `stops` the first few hits, and they need be counted only `upTo` so many. */
type Shielded = Readonly<{ roll: Roll; stops: number; upTo: number }>;

/** One weapon's dice. */
export function rollHitByHit(ref: Referee, { roll, stops, upTo }: Shielded): Rolled {
  const [{ pool }, { experimental, decoys }, parts] = [roll, roll.apart!, partsOf(roll)];
  const { successes: hits, watched: backfires, outright: sixes = 0 } = ref.tally(parts.toHit, parts.onHit);
  const watched = Math.min(hits, upTo);
  if (!parts.toDamage) return { successes: multiplied(ref, roll, hits), watched, backfires };
  const through = Math.max(0, hits - stops);
  if (through < hits) ref.note('WP-TRT-9', () => `A Shield discards ${plural(hits - through, 'hit')}`);
  const { tries = 0, avoided = 0 } = decoys && through > 0 ? decoy(ref, decoys, through) : {};
  // The plain hits are the first to be lost.
  const [left, best] = [through - avoided, Math.min(through - avoided, sixes)];
  const toDamage = (count: number, stages: readonly Stage[]) => {
    const dice = multiplied(ref, roll, count);
    return dice > 0 ? ref.tally({ ...pool, dice, stages }, parts.onDamage) : { successes: 0, watched: 0 };
  };
  const plain = toDamage(left - best, parts.toDamage.plain);
  const rest = experimental
    ? toDamage(best, parts.toDamage.overcharged)
    : { successes: multiplied(ref, roll, best), watched: 0 };
  const tokens = tries + plain.watched + rest.watched;
  return { successes: plain.successes + rest.successes, watched, backfires, tokens };
}
