import { dice } from '../../dice/expression.ts';
import { atOnce, type Clash, type Lead, type Scene } from '../../engine/at-once.ts';
import { passes } from '../../engine/bent-sum.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go, type Next, type Step } from '../../engine/steps.ts';
import { traitEffects } from '../../engine/traits.ts';
import { plural } from '../../engine/wording.ts';
import type { Question } from './fields.ts';
import { naturalRolls } from './rolls.ts';
import { type Attack, canHarm, type Guard, strike } from './strike.ts';
import { isGone, type Model, type Unit, withUnits, type World } from './units.ts';

interface Fighter extends Unit {
  readonly attacking: boolean;
  /** The damage that it took this round, where a later roll needs to know. */
  readonly took: number;
}

/** A fight as it stands: `rounds` are those still to come, and a charge is over after the first. */
type Terms = Question;
type Round = Clash<World, Terms, Fighter>;

const moraleOf = ({ band }: Unit) => band.options.rolls.find(({ roll }) => roll === 'morale');
const standing = ({ band, hurt }: Unit) => band.models.slice(band.fallen(hurt));

/** CG-ORD-2 */
function circumstancesOf({ attacking }: Fighter, { charge, from, cover }: Terms): string[] {
  if (!attacking) return ['defending'];
  return [
    'attacking',
    ...(charge ? ['charging'] : []),
    ...(from === 'front' ? [] : [from]),
    ...(cover ? ['cover'] : []),
  ];
}

function attack(_: Referee, unit: Fighter, { terms }: Scene<World, Terms>): Attack {
  const reach = terms[unit.attacking ? 'attackers-in-reach' : 'defenders-in-reach'];
  const most = unit.attacking || terms['strike-back'] ? (typeof reach === 'number' ? reach : Infinity) : 0;
  const counts = new Map<Model, number>();
  for (const model of standing(unit).toReversed().slice(0, most)) counts.set(model, (counts.get(model) ?? 0) + 1);
  const ranks = Array.from(counts, ([model, count]) => ({ model, count }));
  return { by: unit.band, ranks, circumstances: circumstancesOf(unit, terms) };
}

/** CG-DMG-2 */
function guard({ band, hurt }: Fighter): Guard {
  return {
    on: band,
    target: band.models[band.fallen(hurt)]!,
    hurt: band.options.spill && !band.isMixed ? undefined : hurt,
  };
}

function suffer(ref: Referee, unit: Fighter, { damage }: { damage: number }): Fighter {
  const { band } = unit;
  const hurt = Math.min(band.wounds, unit.hurt + damage);
  if (damage > 0) {
    ref.note('CG-DMG-1', () => {
      const [fallen, left] = [band.fallen(hurt) - band.fallen(unit.hurt), band.models.length - band.fallen(hurt)];
      return `${band.name}: ${damage} damage removes ${plural(fallen, 'model')}; ${left || 'none'} left`;
    });
  }
  return { ...unit, hurt, took: moraleOf(unit)?.margin ? damage : 0 };
}

const lens = {
  get: ({ world, a, b }: Round) => withUnits(world, a, b),
  set: <State extends Round>(round: State, world: World): State => {
    const again = (unit: Fighter) => ({ ...unit, ...world.units[unit.band.index]! });
    return { ...round, world, a: again(round.a), b: again(round.b) };
  },
};

const woundsLeft = ({ a, b }: Round) => a.band.wounds - a.hurt + b.band.wounds - b.hurt;

function finish(ref: Referee, round: Round, lead: Lead): Next<World> {
  const { a, b } = round;
  const winner = isGone(a) === isGone(b) ? (isGone(a) || lead === 0 ? undefined : lead > 0 ? a : b) : isGone(a) ? b : a;
  const tie = isGone(a) ? 'both-destroyed' : 'draw';
  ref.note('CG-END-1', () =>
    winner ? `The fight is won by ${winner.band.name}` : isGone(a) ? 'Both are destroyed' : 'Equal damage: a draw',
  );
  return end(lens.get(round), winner ? (winner === a ? 'attacker-wins' : 'defender-wins') : tie);
}

function fightOn(ref: Referee, round: Round, lead: Lead): Next<World> {
  const { world, terms, a, b } = round;
  if (terms.rounds === 1 || isGone(a) || isGone(b)) return finish(ref, round, lead);
  const same = terms.rounds === 'all' && !terms.charge && terms.from === 'front';
  const rounds = terms.rounds === 'all' ? terms.rounds : terms.rounds - 1;
  const rested = (unit: Fighter) => (unit.took === 0 ? unit : { ...unit, took: 0 });
  const next: Round = {
    world,
    terms: same ? terms : { ...terms, rounds, charge: false, from: 'front' },
    a: rested(a),
    b: rested(b),
  };
  const harms = (from: Fighter, to: Fighter) =>
    ref.call(canHarm, { attack: attack(ref, from, next), guard: guard(to) });
  if (rounds !== 'all' || lead !== 0 || harms(a, b) || harms(b, a)) return beginRound(next);
  ref.note('CG-END-1', () => 'Neither side can harm the other');
  return end(lens.get(round), 'stalemate');
}

/** CG-END-2 */
export const testMorale: Step<Round & { readonly lead: Lead }, World> = Object.assign(
  (ref: Referee, { lead, ...round }: Round & { readonly lead: Lead }) => {
    const [loser, winner] = lead > 0 ? [round.b, round.a] : [round.a, round.b];
    const fled = !ref.call(holds, {
      by: loser.band,
      leader: loser.band.models.at(-1)!,
      enemy: winner.band.models.at(-1)!,
      margin: loser.took - winner.took,
      circumstances: circumstancesOf(winner, round.terms),
    });
    ref.note('CG-END-2', () => `${loser.band.name}: morale ${fled ? 'fails, and the unit flees' : 'holds'}`);
    return fightOn(ref, fled ? { ...round, [lead > 0 ? 'b' : 'a']: { ...loser, fled } } : round, lead);
  },
  { lens },
);

interface Beaten {
  readonly by: Unit['band'];
  readonly leader: Model;
  readonly enemy: Model;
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
  return tests ? go(testMorale, { ...round, lead }, woundsLeft(round) + 0.5) : fightOn(ref, round, lead);
}

/** CG-ORD-1: the dead still roll. */
export const strikeTogether = atOnce<World, Terms, Fighter, Attack, Guard, { damage: number }>({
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
      return go(strikeInTurn, { ...after, striker: struck, dealt: counted }, woundsLeft(after) + 0.25);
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
  const { strikes } = a.band.options;
  if (strikes !== 'by-initiative') return strikes === 'together' ? undefined : strikes === 'attacker-first' ? 'a' : 'b';
  const lead = a.band.models.at(-1)!.need('initiative') - b.band.models.at(-1)!.need('initiative');
  return lead === 0 ? undefined : lead > 0 ? 'a' : 'b';
}

function beginRound(round: Round): Next<World> {
  const striker = firstToStrike(round);
  return striker
    ? go(strikeInTurn, { ...round, striker }, woundsLeft(round))
    : go(strikeTogether, round, woundsLeft(round));
}

export function beginFight(world: World, terms: Question, attacker: Unit, defender: Unit): Next<World> {
  const [a, b] = [
    { ...attacker, attacking: true, took: 0 },
    { ...defender, attacking: false, took: 0 },
  ];
  return beginRound({ world, terms, a, b });
}
