import { dice, type DiceExpression, highest } from '../../dice/expression.ts';
import { meanSuccesses, mostSuccesses } from '../../dice/pool.ts';
import { bendsWholeRoll } from '../../dice/stage.ts';
import type { Referee } from '../../engine/referee.ts';
import { damageOf, inflict, landInTurn, type Rank, ranksAgainst, rollsBeforeSaves } from './damage.ts';
import { citeMissingRolls, effectsOn, hurdlesOf, type Match, runHurdles, type Through } from './rolls.ts';
import type { Band, Model } from './units.ts';

/** The models of one unit that fight. */
export interface Attack {
  readonly by: Band;
  readonly ranks: readonly { readonly model: Model; readonly count: number }[];
  readonly circumstances: readonly string[];
}

export interface Guard {
  readonly on: Band;
  readonly target: Model;
  /** The Wounds already lost, where that can matter. */
  readonly hurt: number | undefined;
}

interface Striking {
  readonly attack: Attack;
  readonly guard: Guard;
}

interface Flurry {
  readonly match: Match;
  readonly attacks: DiceExpression;
}

const added = (a: DiceExpression, b: DiceExpression): DiceExpression => ({
  handfuls: [...a.handfuls, ...b.handfuls],
  plus: a.plus + b.plus,
});

/** Unlike models roll apart; but where a trait counts once for a roll, those whose dice are the same make one. */
function rolledTogether(flurries: readonly Flurry[]): Flurry[] {
  const rolls = new Map<unknown, Flurry>();
  for (const flurry of flurries) {
    const { match, attacks } = flurry;
    const stages = hurdlesOf(match).map(({ stage }) => stage);
    const key = stages.some(bendsWholeRoll)
      ? JSON.stringify([match.weapon?.name, stages, damageOf(match), effectsOn('damage', match)])
      : flurry;
    const earlier = rolls.get(key);
    rolls.set(key, earlier ? { ...earlier, attacks: added(earlier.attacks, attacks) } : flurry);
  }
  return [...rolls.values()];
}

/** CG-ROLL-1: every weapon that a model carries, or its bare stats if it has none. */
function flurriesOf({ attack: { by, ranks, circumstances }, guard: { on, target } }: Striking): Flurry[] {
  const flurries = ranks.flatMap(({ model: striker, count }) =>
    (striker.weapons.length > 0 ? striker.weapons : [undefined]).map((weapon) => {
      const { handfuls, plus } = dice(weapon?.attacks ?? striker.stats.attacks ?? 1);
      const attacks = {
        handfuls: handfuls.map((each) => ({ ...each, count: each.count * count })),
        plus: plus * count,
      };
      return { match: { by, striker, weapon, on, target, circumstances }, attacks };
    }),
  );
  return ranks.length > 1 ? rolledTogether(flurries) : flurries;
}

/** The dice that get through all the rolls, or only through those before the saves. */
function diceThrough(ref: Referee, { match, attacks, saving }: Flurry & { readonly saving: boolean }): Through {
  const count = Math.max(0, ref.total({ by: match.by, name: 'attacks', rule: 'CG-ROLL-1', dice: attacks }));
  citeMissingRolls(ref, match);
  const hurdles = hurdlesOf(match).filter(({ stage }) => saving || rollsBeforeSaves(match).includes(stage.name));
  const through = ref.call(runHurdles, { from: { plain: count, outright: 0 }, hurdles });
  return saving ? { plain: through.plain + through.outright, outright: 0 } : through;
}

interface Flurries {
  readonly flurries: readonly (Flurry & { readonly ranks?: readonly Rank[] })[];
  readonly hurt: number | undefined;
}

function landFlurries(ref: Referee, { flurries, hurt }: Flurries): number {
  const last = flurries.at(-1);
  if (!last) return 0;
  const { match, attacks, ranks } = last;
  const before = ref.call(landFlurries, { flurries: flurries.slice(0, -1), hurt });
  const through = ref.call(diceThrough, { match, attacks, saving: !ranks });
  const now = (hurt ?? 0) + before;
  if (ranks) return ref.call(landInTurn, { ranks, through, hurt: now, rolled: -1 }).hurt - (hurt ?? 0);
  return before + ref.call(inflict, { match, count: through.plain, hurt: match.on.options.spill ? undefined : now });
}

export function strike(ref: Referee, striking: Striking): { damage: number } {
  const { on, hurt } = striking.guard;
  const flurries: Flurries['flurries'] = flurriesOf(striking).map((flurry) => {
    const ranks = on.isMixed ? ranksAgainst(flurry.match) : [];
    return ranks.length > 1 ? { ...flurry, ranks } : flurry;
  });
  const matters = !on.options.spill || flurries.some(({ ranks }) => ranks);
  return { damage: ref.call(landFlurries, { flurries, hurt: matters ? hurt : undefined }) };
}

/** Whether the best that can be rolled does any damage. */
export function canHarm(_: Referee, striking: Striking): boolean {
  return flurriesOf(striking).some(({ match, attacks }) => {
    let most = highest(attacks);
    for (const { stage, stops } of hurdlesOf(match)) {
      const pool = { dice: Math.min(most, 10_000), stages: [stage] };
      if (!stops) most = mostSuccesses(pool);
      else if (meanSuccesses(pool) >= pool.dice - 1e-9 && stage.effects.every(({ explode }) => !explode)) most = 0;
    }
    return most > 0 && (highest(damageOf(match)) > 0 || effectsOn('damage', match).length > 0);
  });
}
