import {
  atOnce,
  type Clash,
  dice,
  end,
  go,
  type Lead,
  type Next,
  passes,
  plural,
  type Referee,
  type Scene,
  type Step,
  traitEffects,
} from '../../toolkit.ts';
import type { Question } from './fields.ts';
import { naturalRolls } from './rolls.ts';
import { type Attack, canHarm, type Guard, strike } from './strike.ts';
import { type Card, type Health, healthOf, isGone, type Profile, withHealth, type World } from './units.ts';

interface Side extends Health {
  readonly attacking: boolean;
  /** The damage that it took this round, where a later roll needs to know. */
  readonly took: number;
}

/** A fight as it stands: `rounds` are those still to come, and a charge is over after the first. */
type Terms = Question;
type Round = Clash<World, Terms, Side>;

const moraleOf = ({ card }: Health) => card.options.rolls.find(({ roll }) => roll === 'morale');
const standing = ({ card, hurt }: Health) => card.falling.slice(card.fallen(hurt));

/** CG-ORD-2 */
function circumstancesOf({ attacking }: Side, { charge, from, cover }: Terms): string[] {
  if (!attacking) return ['defending'];
  return [
    'attacking',
    ...(charge ? ['charging'] : []),
    ...(from === 'front' ? [] : [from]),
    ...(cover ? ['cover'] : []),
  ];
}

function attack(_: Referee, unit: Side, { terms }: Scene<World, Terms>): Attack {
  const reach = terms[unit.attacking ? 'attackers-in-reach' : 'defenders-in-reach'];
  const most = unit.attacking || terms['strike-back'] ? (typeof reach === 'number' ? reach : Infinity) : 0;
  const counts = new Map<Profile, number>();
  for (const model of standing(unit).toReversed().slice(0, most)) counts.set(model, (counts.get(model) ?? 0) + 1);
  const ranks = Array.from(counts, ([model, count]) => ({ model, count }));
  return { by: unit.card, ranks, circumstances: circumstancesOf(unit, terms) };
}

/** CG-DMG-2 */
function guard({ card, hurt }: Side): Guard {
  return {
    on: card,
    target: card.falling[card.fallen(hurt)]!,
    hurt: card.options.spill && !card.isMixed ? undefined : hurt,
  };
}

function suffer(ref: Referee, unit: Side, { damage }: { damage: number }): Side {
  const { card } = unit;
  const hurt = Math.min(card.wounds, unit.hurt + damage);
  if (damage > 0) {
    ref.note('CG-DMG-1', () => {
      const [fallen, left] = [card.fallen(hurt) - card.fallen(unit.hurt), card.falling.length - card.fallen(hurt)];
      return `${card.name}: ${damage} damage removes ${plural(fallen, 'model')}; ${left || 'none'} left`;
    });
  }
  return { ...unit, hurt, took: moraleOf(unit)?.margin ? damage : 0 };
}

const lens = {
  get: ({ world, a, b }: Round) => withHealth(world, a, b),
  set: <State extends Round>(round: State, world: World): State => {
    const again = (unit: Side) => ({ ...unit, ...healthOf(world.units[unit.card.index]!) });
    return { ...round, world, a: again(round.a), b: again(round.b) };
  },
};

function finish(ref: Referee, round: Round, lead: Lead): Next<World> {
  const { a, b } = round;
  const winner = isGone(a) === isGone(b) ? (isGone(a) || lead === 0 ? undefined : lead > 0 ? a : b) : isGone(a) ? b : a;
  const tie = isGone(a) ? 'both-destroyed' : 'draw';
  ref.note('CG-END-1', () =>
    winner ? `The fight is won by ${winner.card.name}` : isGone(a) ? 'Both are destroyed' : 'Equal damage: a draw',
  );
  return end(lens.get(round), winner ? (winner === a ? 'attacker-wins' : 'defender-wins') : tie);
}

function fightOn(ref: Referee, round: Round, lead: Lead): Next<World> {
  const { world, terms, a, b } = round;
  if (terms.rounds === 1 || isGone(a) || isGone(b)) return finish(ref, round, lead);
  const same = terms.rounds === 'all' && !terms.charge && terms.from === 'front';
  const rounds = terms.rounds === 'all' ? terms.rounds : terms.rounds - 1;
  const rested = (unit: Side) => (unit.took === 0 ? unit : { ...unit, took: 0 });
  const next: Round = {
    world,
    terms: same ? terms : { ...terms, rounds, charge: false, from: 'front' },
    a: rested(a),
    b: rested(b),
  };
  const harms = (from: Side, to: Side) => ref.call(canHarm, { attack: attack(ref, from, next), guard: guard(to) });
  if (rounds !== 'all' || lead !== 0 || harms(a, b) || harms(b, a)) return beginRound(next);
  ref.note('CG-END-1', () => 'Neither side can harm the other');
  return end(lens.get(round), 'stalemate');
}

/** CG-END-2 */
export const testMorale: Step<Round & { readonly lead: Lead }, World> = Object.assign(
  (ref: Referee, { lead, ...round }: Round & { readonly lead: Lead }) => {
    const [loser, winner] = lead > 0 ? [round.b, round.a] : [round.a, round.b];
    const fled = !ref.call(holds, {
      by: loser.card,
      leader: loser.card.falling.at(-1)!,
      enemy: winner.card.falling.at(-1)!,
      margin: loser.took - winner.took,
      circumstances: circumstancesOf(winner, round.terms),
    });
    ref.note('CG-END-2', () => `${loser.card.name}: morale ${fled ? 'fails, and the unit flees' : 'holds'}`);
    return fightOn(ref, fled ? { ...round, [lead > 0 ? 'b' : 'a']: { ...loser, fled } } : round, lead);
  },
  { lens },
);

interface Beaten {
  readonly by: Card;
  readonly leader: Profile;
  readonly enemy: Profile;
  readonly margin: number;
  readonly circumstances: readonly string[];
}

function holds(ref: Referee, { by, leader, enemy, margin, circumstances }: Beaten): boolean {
  const listed = by.options.rolls.at(-1)!;
  const target = typeof listed.needs === 'number' ? listed.needs : leader.need('morale');
  const test = { by, name: 'morale', rule: 'CG-END-2', dice: dice(listed.dice ?? `d${by.options.die}`) };
  return passes(ref, { ...test, target, under: listed.under }, [
    ...naturalRolls(listed),
    { source: 'Beaten by', rule: 'CG-END-2', modify: -margin },
    ...traitEffects('morale', { own: [leader.traits], enemy: [enemy.traits], circumstances }),
  ]);
}

function settle(ref: Referee, round: Round, lead: Lead): Next<World> {
  const tests = lead !== 0 && moraleOf(round.a) && !isGone(round.a) && !isGone(round.b);
  return tests ? go(testMorale, { ...round, lead }) : fightOn(ref, round, lead);
}

/** CG-ORD-1: the dead still roll. */
export const strikeTogether = atOnce<World, Terms, Side, Attack, Guard, { damage: number }>({
  attack,
  guard,
  strike,
  suffer,
  settle,
  gist: (unit) => (isGone(unit) ? { ...unit, took: 0 } : unit),
  isGone,
  merge: lens.get,
  split: lens.set,
});

/** `dealt` is the damage that the first side did, once it has struck. */
type Turn = Round & { readonly striker: 'a' | 'b'; readonly dealt?: number };

/** CG-ORD-1: only survivors strike back. */
export const strikeInTurn: Step<Turn, World> = Object.assign(
  (ref: Referee, { striker, dealt, ...round }: Turn): Next<World> => {
    const struck = striker === 'a' ? 'b' : 'a';
    const blow = ref.call(strike, { attack: attack(ref, round[striker], round), guard: guard(round[struck]) });
    const after = { ...round, [struck]: suffer(ref, round[struck], blow) };
    if (dealt === undefined && !isGone(after[struck])) {
      // In a fight to the finish with no morale, it only matters whether there was any.
      const counted = round.terms.rounds === 1 || moraleOf(round.a) ? blow.damage : Math.sign(blow.damage);
      return go(strikeInTurn, { ...after, striker: struck, dealt: counted });
    }
    return settle(
      ref,
      after,
      Math.sign(striker === 'a' ? blow.damage - (dealt ?? 0) : (dealt ?? 0) - blow.damage) as Lead,
    );
  },
  { lens },
);

function firstToStrike({ a, b }: Round): 'a' | 'b' | undefined {
  const { strikes } = a.card.options;
  if (strikes !== 'by-initiative') return strikes === 'together' ? undefined : strikes === 'attacker-first' ? 'a' : 'b';
  const lead = a.card.falling.at(-1)!.need('initiative') - b.card.falling.at(-1)!.need('initiative');
  return lead === 0 ? undefined : lead > 0 ? 'a' : 'b';
}

function beginRound(round: Round): Next<World> {
  const striker = firstToStrike(round);
  return striker ? go(strikeInTurn, { ...round, striker }) : go(strikeTogether, round);
}

export function beginFight(world: World, terms: Question, attacker: Health, defender: Health): Next<World> {
  const [a, b] = [
    { ...attacker, attacking: true, took: 0 },
    { ...defender, attacking: false, took: 0 },
  ];
  return beginRound({ world, terms, a, b });
}
