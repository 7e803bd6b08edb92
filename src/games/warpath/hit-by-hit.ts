import { multipliedBy, plural } from '../../toolkit.ts';
import type { Effect, Referee, Stage } from '../../toolkit.ts';
import type { Guard, Roll, Rolled } from './weapons.ts';

// These rules step in between the roll to hit and the roll to damage, so the two are made apart.

const adding = (stage: Stage, ...more: Effect[]): Stage => ({ ...stage, effects: [...stage.effects, ...more] });

// A roll counts its outright successes apart, which is how the sixes are told from the other hits.
const SIXES: Effect = { source: 'Experimental', rule: 'WP-TRT-15', outright: [6], isCounted: true };
const OVERCHARGED: Effect = { source: 'Experimental', rule: 'WP-TRT-15', modify: 1, explode: [6] };
const SABOTAGE: Effect = { source: 'Saboteur', rule: 'WP-TRT-15', says: 'each 6 adds a token' };

/** WP-TRT-15: Experimental tells its ones and sixes from the rest. */
function rollToHit(ref: Referee, { pool, apart }: Roll) {
  const plain = { ...pool.stages[0]!, effects: pool.stages[0]!.effects.filter(({ multiply }) => !multiply) };
  const says = `each 1 hits its bearer${pool.stages[1] ? ', each 6 is overcharged' : ''}`;
  const [stage, faces] = apart!.experimental ? [adding(plain, { ...SIXES, says }), [1]] : [plain, []];
  const { successes, watched, outright = 0 } = ref.tally({ ...pool, stages: [stage] }, { faces, outright: true });
  return { hits: successes, ones: watched, sixes: outright };
}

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

/** One weapon's dice, of whose hits a Shield `stops` the first few. */
export function rollHitByHit(ref: Referee, { roll, stops }: { readonly roll: Roll; readonly stops: number }): Rolled {
  const [{ pool }, { experimental, saboteur, decoys }] = [roll, roll.apart!];
  const { hits, ones, sixes } = rollToHit(ref, roll);
  const backfire = ones > 0 ? { backfires: ones } : {};
  if (!pool.stages[1]) return { successes: multiplied(ref, roll, hits), watched: hits, ...backfire };
  const through = Math.max(0, hits - stops);
  if (through < hits) ref.note('WP-TRT-9', () => `A Shield discards ${plural(hits - through, 'hit')}`);
  const { tries = 0, avoided = 0 } = decoys && through > 0 ? decoy(ref, decoys, through) : {};
  // The plain hits are the first to be lost.
  const [left, best] = [through - avoided, Math.min(through - avoided, sixes)];
  const toDamage = (count: number, stage: Stage) => {
    const dice = multiplied(ref, roll, count);
    return dice > 0
      ? ref.tally({ ...pool, dice, stages: [stage] }, { faces: saboteur ? [6] : [] })
      : { successes: 0, watched: 0 };
  };
  const stage = saboteur ? adding(pool.stages[1], SABOTAGE) : pool.stages[1];
  const plain = toDamage(left - best, stage);
  const rest = experimental
    ? toDamage(best, adding(stage, OVERCHARGED))
    : { successes: multiplied(ref, roll, best), watched: 0 };
  const tokens = tries + plain.watched + rest.watched;
  return { successes: plain.successes + rest.successes, watched: hits, ...backfire, ...(tokens > 0 && { tokens }) };
}
