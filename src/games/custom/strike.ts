import {
  bendsWholeRoll,
  dice,
  type DiceExpression,
  highest,
  meanSuccesses,
  mostSuccesses,
  multipliedBy,
  type Referee,
} from '../../toolkit.ts';
import { damageOf, inflict, landInTurn, type Rank, ranksAgainst, rollsBeforeSaves } from './damage.ts';
import { citeMissingRolls, effectsOn, rollsOf, type Match, makeRolls, type Through } from './rolls.ts';
import type { Card, Profile } from './units.ts';

/** The models of one unit that fight. */
export interface Attack {
  readonly by: Card;
  readonly ranks: readonly { readonly model: Profile; readonly count: number }[];
  readonly circumstances: readonly string[];
}

export interface Guard {
  readonly on: Card;
  readonly target: Profile;
  /** The Wounds already lost, where that can matter. */
  readonly hurt: number | undefined;
}

interface Striking {
  readonly attack: Attack;
  readonly guard: Guard;
}

interface Batch {
  readonly match: Match;
  readonly attacks: DiceExpression;
}

const added = (a: DiceExpression, b: DiceExpression): DiceExpression => ({
  handfuls: [...a.handfuls, ...b.handfuls],
  plus: a.plus + b.plus,
});

/** Unlike models roll apart; but where a trait counts once for a roll, those whose dice are the same make one. */
function rolledTogether(batches: readonly Batch[]): Batch[] {
  const rolls = new Map<unknown, Batch>();
  for (const batch of batches) {
    const { match, attacks } = batch;
    const stages = rollsOf(match).map(({ stage }) => stage);
    const key = stages.some(bendsWholeRoll)
      ? JSON.stringify([match.weapon?.name, stages, damageOf(match), effectsOn('damage', match)])
      : batch;
    const earlier = rolls.get(key);
    rolls.set(key, earlier ? { ...earlier, attacks: added(earlier.attacks, attacks) } : batch);
  }
  return [...rolls.values()];
}

/** CG-ROLL-1: every weapon that a model carries, or its bare stats if it has none. */
function batchesOf({ attack: { by, ranks, circumstances }, guard: { on, target } }: Striking): Batch[] {
  const batches = ranks.flatMap(({ model: striker, count }) =>
    (striker.weapons.length > 0 ? striker.weapons : [undefined]).map((weapon) => {
      const attacks = multipliedBy(count, dice(weapon?.attacks ?? striker.stats.attacks ?? 1));
      return { match: { by, striker, weapon, on, target, circumstances }, attacks };
    }),
  );
  return ranks.length > 1 ? rolledTogether(batches) : batches;
}

/** The dice that get through all the rolls, or only through those before the saves. */
function diceThrough(ref: Referee, { match, attacks, saving }: Batch & { readonly saving: boolean }): Through {
  const count = Math.max(0, ref.total({ by: match.by, name: 'attacks', rule: 'CG-ROLL-1', dice: attacks }));
  citeMissingRolls(ref, match);
  const rolls = rollsOf(match).filter(({ stage }) => saving || rollsBeforeSaves(match).includes(stage.name));
  const through = ref.call(makeRolls, { from: { plain: count, outright: 0 }, rolls });
  return saving ? { plain: through.plain + through.outright, outright: 0 } : through;
}

interface Batches {
  readonly batches: readonly (Batch & { readonly ranks?: readonly Rank[] })[];
  readonly hurt: number | undefined;
}

function landBatches(ref: Referee, { batches, hurt }: Batches): number {
  const last = batches.at(-1);
  if (!last) return 0;
  const { match, attacks, ranks } = last;
  const before = ref.call(landBatches, { batches: batches.slice(0, -1), hurt });
  const through = ref.call(diceThrough, { match, attacks, saving: !ranks });
  const now = (hurt ?? 0) + before;
  if (ranks) return ref.call(landInTurn, { ranks, through, hurt: now, rolled: -1 }).hurt - (hurt ?? 0);
  return before + ref.call(inflict, { match, count: through.plain, hurt: match.on.options.spill ? undefined : now });
}

export function strike(ref: Referee, striking: Striking): { damage: number } {
  const { on, hurt } = striking.guard;
  const batches: Batches['batches'] = batchesOf(striking).map((batch) => {
    const ranks = on.isMixed ? ranksAgainst(batch.match) : [];
    return ranks.length > 1 ? { ...batch, ranks } : batch;
  });
  const matters = !on.options.spill || batches.some(({ ranks }) => ranks);
  return { damage: ref.call(landBatches, { batches, hurt: matters ? hurt : undefined }) };
}

/** Whether the best that can be rolled does any damage. */
export function canHarm(_: Referee, striking: Striking): boolean {
  return batchesOf(striking).some(({ match, attacks }) => {
    let most = highest(attacks);
    for (const { stage, stops } of rollsOf(match)) {
      const pool = { dice: Math.min(most, 10_000), stages: [stage] };
      if (!stops) most = mostSuccesses(pool);
      else if (meanSuccesses(pool) >= pool.dice - 1e-9 && stage.effects.every(({ explode }) => !explode)) most = 0;
    }
    return most > 0 && (highest(damageOf(match)) > 0 || effectsOn('damage', match).length > 0);
  });
}
