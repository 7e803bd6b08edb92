import { go, inTurn, type Referee, type Turns, withMarks } from '../../toolkit.ts';
import { type Blow, canHarm } from './hitting.ts';
import { rollInitiative } from './initiative.ts';
import { meeting } from './map.ts';
import { BETWEEN_ROUNDS } from './rounds.ts';
import { duelHints, onlyTheTwo } from './solver-hints.ts';
import { takeBlow } from './stunning.ts';
import { type Card, type Health, isSlain, type Next, unitOf, type World } from './units.ts';
import * as say from './wording.ts';

/** HX-CHG-9: an ordinary blow has no bonus. */
export const ordinaryBlows = (by: Card, at: Card, weapons = by.routine): Blow[] =>
  weapons.map((weapon) => ({ by, at, weapon, bonus: undefined, how: ['melee'] }));

/** The attacker and then the defender, the blows of each, and whether neither can harm the other. */
function termsOf(ref: Referee, cards: readonly [Card, Card]) {
  const blows = [ordinaryBlows(cards[0], cards[1]), ordinaryBlows(cards[1], cards[0])];
  return { cards, blows, harmless: !blows.flat().some((blow) => canHarm(ref, blow)) };
}

type Terms = ReturnType<typeof termsOf>;
/** Each side is its health, and how many attacks it has made in its present round. */
export type Duel = Turns<World, Terms, { readonly health: Health; readonly made: number }>;
export type DuelStart = { readonly world: World; readonly cards: Terms['cards']; readonly turn: number | undefined };

/** HX-RND-3: it is a stalemate if both fall, or neither can harm the other. */
function result({ world, terms: { cards, harmless }, a, b }: Duel): string | undefined {
  const [lost, won] = [isSlain(cards[0], a.health), isSlain(cards[1], b.health)];
  if (won || lost) return won && lost ? 'stalemate' : won ? 'attacker-wins' : 'defender-wins';
  if (unitOf(world, cards[1]).marks.broken) return 'defender-breaks';
  if (unitOf(world, cards[0]).marks.broken) return 'defender-wins';
  return harmless ? 'stalemate' : undefined;
}

/** HX-RND-3: in its round each recovers from a stun (HX-STUN-1), or makes the attacks that it has left (HX-STUN-2). */
const fightOn = inTurn<World, Terms, Duel['a'], Blow>({
  swing(ref, { health, made }, turn, { terms: { cards, blows } }) {
    const left = health.stunned ? 0 : cards[turn]!.attacks - health['attacks-lost'] - made;
    if (health.stunned) ref.note('HX-STUN-1', () => say.losesRound(cards[turn]!));
    const rested = { health: { hp: health.hp, stunned: false, 'attacks-lost': 0 }, made: 0 };
    return {
      side: left > 1 ? { health, made: made + 1 } : rested,
      attack: left > 0 ? blows[turn]![made] : undefined,
      again: left > 1,
    };
  },
  suffer: (ref, { attack, side: { health, made } }) => ({
    health: ref.call(takeBlow, { blow: attack, health }).health,
    made,
  }),
  result,
  ...duelHints,
});

/** HX-RND-3: if they struck together, a plain initiative roll says who starts. */
function openDuel(ref: Referee, start: DuelStart): Next {
  const { world, cards, turn } = start;
  const terms = ref.call(termsOf, cards);
  const [[a, b], duel] = [cards, duelHints.split({ terms, turn: turn ?? 0 }, world)];
  const over = result(duel) !== undefined;
  if (!over && turn === undefined) {
    const rival = (card: Card) => ({ card, how: ['melee'], bonus: 0 });
    const lead = ref.call(rollInitiative, [rival(a), rival(b)] as const);
    return go(openDuel, lead === 0 ? start : { world, cards, turn: lead > 0 ? 0 : 1 });
  }
  if (!over || terms.harmless) ref.note('HX-RND-3', () => (over ? say.neitherCanHarm(a, b) : say.fightOn(a, b)));
  return fightOn.onward(duel);
}
openDuel.gist = onlyTheTwo;

/** A long fight outlasts the marks of one round. */
const SETTLED = { ...BETWEEN_ROUNDS, set: false, 'morale-checked': false, acted: false, 'in-melee': [] };

/** Ordinary melee until one is slain, starting with whoever did not strike `last`. */
export function beginDuel(before: World, a: Card, b: Card, last: Card | undefined): Next {
  const world = meeting(withMarks(withMarks(before, a, SETTLED), b, SETTLED), a, b);
  return go(openDuel, { world, cards: [a, b] as const, turn: last && Number(last === a) });
}
