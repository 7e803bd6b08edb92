import { bentTotal, dice, highest, type Referee } from '../../toolkit.ts';
import { citeMissingRolls, effectsOn, type Roll, rollsOf, type Match, makeRolls, type Through } from './rolls.ts';

export const damageOf = ({ weapon, striker }: Match) => dice(weapon?.damage ?? striker.stats.damage ?? 1);

function oneDamage(ref: Referee, match: Match): number {
  const sum = { by: match.by, name: 'damage', rule: 'CG-DMG-1', dice: damageOf(match) };
  return bentTotal(ref, sum, effectsOn('damage', match));
}

interface Wounding {
  readonly match: Match;
  readonly count: number;
  /** The Wounds already lost, where damage does not spill and so it matters. */
  readonly hurt: number | undefined;
}

/** CG-DMG-1. Halving the dice keeps the sub-rules few and shallow, however many there are. */
export function inflict(ref: Referee, { match, count, hurt }: Wounding): number {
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

/** Models that fall one after another, and meet a wound alike. */
export interface Rank {
  readonly match: Match;
  /** The rolls from the first save or ward onwards. */
  readonly rolls: readonly Roll[];
  /** The Wounds that the unit has lost once they are all gone. */
  readonly until: number;
}

/** The game's rolls that come before the target's first. */
export function rollsBeforeSaves({ by }: Match): string[] {
  const rolls: string[] = by.options.rolls.map(({ roll }) => roll);
  const first = rolls.findIndex((roll) => roll === 'save' || roll === 'ward');
  return first < 0 ? rolls : rolls.slice(0, first);
}

/** The target's models from the one that is next to fall, as this attack finds them. */
export function ranksAgainst(attack: Match): Rank[] {
  const { on } = attack;
  const earlier = rollsBeforeSaves(attack);
  const ranks: Rank[] = [];
  let before: string | undefined;
  for (let place = on.falling.indexOf(attack.target); place < on.falling.length; place++) {
    const target = on.falling[place]!;
    if (target === on.falling[place + 1]) continue;
    const match = { ...attack, target };
    const rolls = rollsOf(match).filter(({ stage }) => !earlier.includes(stage.name));
    const key = JSON.stringify([rolls.map(({ stage }) => stage), effectsOn('damage', match)]);
    if (key === before) ranks.pop();
    ranks.push({ match, rolls, until: on.woundsOf(place + 1) });
    before = key;
  }
  return ranks;
}

interface Landed {
  readonly hurt: number;
  /** The rank that rolled last, as what a trait does once a roll is not done again for it. */
  readonly rolled: number;
}

interface Landing extends Landed {
  readonly ranks: readonly Rank[];
  readonly through: Through;
}

const onceOnly = (roll: Roll): Roll => ({
  ...roll,
  stage: {
    ...roll.stage,
    effects: roll.stage.effects.map(({ dice: _dice, ignore: _ignore, automatic, ...effect }) =>
      automatic === 'all' ? { ...effect, automatic } : effect,
    ),
  },
});

/** How many dice are sure to fall on this rank, however well they roll. */
function sureToFall({ match, until }: Rank, hurt: number): number {
  const most = effectsOn('damage', match).length > 0 ? Infinity : Math.max(1, highest(damageOf(match)));
  return Math.max(1, Math.ceil((until - hurt) / most));
}

/** CG-DMG-2: each wound is saved by the model that it falls on. Those that pass the save outright fall last. */
export function landInTurn(ref: Referee, { ranks, through, hurt, rolled }: Landing): Landed {
  const count = through.plain + through.outright;
  if (count === 0) return { hurt, rolled };
  const index = ranks.findIndex(({ until }, place) => hurt < until || place === ranks.length - 1);
  const rank = ranks[index]!;
  const sure = index === ranks.length - 1 ? count : sureToFall(rank, hurt);
  if (count > sure) {
    const some = Math.max(sure, count >> 1);
    const first = { plain: Math.min(some, through.plain), outright: Math.max(0, some - through.plain) };
    const rest = { plain: through.plain - first.plain, outright: through.outright - first.outright };
    const landed = ref.call(landInTurn, { ranks, through: first, hurt, rolled });
    return ref.call(landInTurn, { ranks, through: rest, ...landed });
  }
  const { match } = rank;
  citeMissingRolls(ref, match);
  const rolls = rolled === index ? rank.rolls.map(onceOnly) : rank.rolls;
  const { plain, outright } = ref.call(makeRolls, { from: through, rolls });
  const damage = ref.call(inflict, { match, count: plain + outright, hurt: match.on.options.spill ? undefined : hurt });
  return { hurt: hurt + damage, rolled: index };
}
