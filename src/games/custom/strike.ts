import { dice, type DiceExpression, highest } from '../../dice/expression.ts';
import { meanSuccesses, mostSuccesses } from '../../dice/pool.ts';
import { bentTotal } from '../../engine/bent-sum.ts';
import type { Referee } from '../../engine/referee.ts';
import { effectsOn, hurdlesOf, type Match, runHurdles } from './rolls.ts';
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
  /** The Wounds already lost, where damage does not spill and so it matters. */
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

/** CG-ROLL-1: every weapon that a model carries, or its bare stats if it has none. */
function flurriesOf({ attack: { by, ranks, circumstances }, guard: { on, target } }: Striking): Flurry[] {
  return ranks.flatMap(({ model: striker, count }) =>
    (striker.weapons.length > 0 ? striker.weapons : [undefined]).map((weapon) => {
      const { handfuls, plus } = dice(weapon?.attacks ?? striker.stats.attacks ?? 1);
      const attacks = {
        handfuls: handfuls.map((each) => ({ ...each, count: each.count * count })),
        plus: plus * count,
      };
      return { match: { by, striker, weapon, on, target, circumstances }, attacks };
    }),
  );
}

const damageOf = ({ weapon, striker }: Match) => dice(weapon?.damage ?? striker.stats.damage ?? 1);

function diceThrough(ref: Referee, { match, attacks }: Flurry): number {
  const count = Math.max(0, ref.total({ by: match.by, name: 'attacks', rule: 'CG-ROLL-1', dice: attacks }));
  const { plain, outright } = ref.call(runHurdles, { count, hurdles: hurdlesOf(match) });
  return plain + outright;
}

function oneDamage(ref: Referee, match: Match): number {
  const sum = { by: match.by, name: 'damage', rule: 'CG-DMG-1', dice: damageOf(match) };
  return bentTotal(ref, sum, effectsOn('damage', match));
}

interface Wounding {
  readonly match: Match;
  readonly count: number;
  readonly hurt: number | undefined;
}

/** CG-DMG-1. Halving the dice keeps the sub-rules few and shallow, however many there are. */
function inflict(ref: Referee, { match, count, hurt }: Wounding): number {
  const { on } = match;
  if (count === 0 || (hurt ?? 0) >= on.wounds) return 0;
  if (count === 1) {
    const damage = ref.call(oneDamage, match);
    return hurt === undefined ? damage : Math.min(damage, on.woundsOf(on.fallen(hurt) + 1) - hurt);
  }
  const half = count >> 1;
  const first = ref.call(inflict, { match, count: half, hurt });
  return first + ref.call(inflict, { match, count: count - half, hurt: hurt === undefined ? hurt : hurt + first });
}

function landFlurries(ref: Referee, all: { readonly flurries: readonly Flurry[]; readonly hurt?: number }): number {
  const { flurries, hurt } = all;
  const last = flurries.at(-1);
  if (!last) return 0;
  const before = ref.call(landFlurries, { flurries: flurries.slice(0, -1), hurt });
  const count = ref.call(diceThrough, last);
  return before + ref.call(inflict, { match: last.match, count, hurt: hurt === undefined ? hurt : hurt + before });
}

export function strike(ref: Referee, striking: Striking): { damage: number } {
  return { damage: landFlurries(ref, { flurries: flurriesOf(striking), hurt: striking.guard.hurt }) };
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
