import { Board, Hex } from '../../board.ts';
import { isDestroyed, marked, oncePer, unitNamed, withMarks } from '../../toolkit.ts';
import type { Contact } from './contact.ts';
import type { Duel, DuelStart } from './duel.ts';
import type { Question } from './fields.ts';
import type { Line } from './following-through.ts';
import { facingOf, hexOf } from './map.ts';
import { BETWEEN_ROUNDS } from './rounds.ts';
import { type Card, healthOf, type Unit, unitOf, withHealth, type World } from './units.ts';

// None of this changes an answer. Where nothing follows a fight, odds forget whoever can no longer bear on it.

/** A combatant that is unhurt and unmarked. */
export const fresh = oncePer((card: Card): Unit => {
  const flags = { stunned: false, set: false, broken: false, 'morale-checked': false, acted: false };
  return {
    card,
    alive: [0],
    marks: { hp: card.stats.hp, ...flags, 'attacks-lost': 0, 'in-melee': [], ...BETWEEN_ROUNDS },
  };
});

const onlyHealth = (unit: Unit): Unit => ({
  ...marked(fresh(unit.card), { ...healthOf(unit), broken: unit.marks.broken }),
  alive: unit.alive,
});

export function withoutThoseChecked(contact: Contact): Contact {
  const [{ world }, checked] = [contact, contact.charge.defenders.slice(1, contact.done)];
  // On a map, where they stand still matters.
  if (world.board) return contact;
  return {
    ...contact,
    world: { ...world, units: world.units.map((unit) => (checked.includes(unit.card) ? fresh(unit.card) : unit)) },
  };
}

export function onlyTheLine(line: Line): Line {
  const [{ world, done, left }, { board }, { charger, target, action }] = [line, line.world, line.charge];
  // The line has no bearing on a fight to the finish.
  if (action.question?.rounds === 'all') return { ...line, left: 0 };
  const isNear = (card: Card, within: number) => {
    const [from, at] = [hexOf(world, charger), board!.stands[card.index]?.at];
    const steps = at ? [-1, 0, 1].map((more) => Hex.distance(from, at) + more) : [];
    return steps.some(
      (step) =>
        step >= 2 && step <= left + 2 && Hex.distance(Hex.ahead(from, facingOf(world, charger), step), at!) <= within,
    );
  };
  const isInLine = (card: Card) => (board ? isNear(card, 0) : action.question?.behind?.includes(card.name, done));
  const units = world.units.map((unit) => {
    if (unit.card === target) return onlyHealth(unit);
    return unit.card.side === charger.side || isInLine(unit.card) ? unit : fresh(unit.card);
  });
  // Beside the line, it matters only that a hex is held.
  const kept = (stands: Board<Card>['stands']) =>
    units.map(({ card }) => (card.side === charger.side || isNear(card, 1) ? stands[card.index] : undefined));
  return {
    ...line,
    world: { ...world, units, board: board && new Board(board.table, kept(board.stands), kept(board.fallen)) },
  };
}

export function onlyTheTwo({ world, cards, turn }: DuelStart): DuelStart {
  const units = world.units.map((unit) => (cards.includes(unit.card) ? unit : fresh(unit.card)));
  return { world: { ...world, units, board: undefined, cleared: 0 }, cards, turn };
}

/** A duel keeps its two sides out of the world, so that each is worked out apart from the other. */
export const duelHints = {
  merge({ world, terms: { cards }, a, b }: Duel): World {
    const back = (each: World, card: Card, { health, made }: Duel['a']) =>
      withHealth(withMarks(each, card, { 'attacks-made': made }), card, health);
    return back(back(world, cards[0], a), cards[1], b);
  },
  split({ terms, turn }: Pick<Duel, 'terms' | 'turn'>, world: World): Duel {
    const sideOf = (unit: Unit) => ({ health: healthOf(unit), made: unit.marks['attacks-made'] ?? 0 });
    const aside = terms.cards.reduce(
      (each, card) => withMarks(each, card, { ...healthOf(fresh(card)), 'attacks-made': 0 }),
      world,
    );
    return {
      world: aside,
      terms,
      a: sideOf(unitOf(world, terms.cards[0])),
      b: sideOf(unitOf(world, terms.cards[1])),
      turn,
    };
  },
};

/** Of one who has no part in the fights to come, it matters only where it stands, and whether it lives. */
export function gist(world: World, fights: readonly Question[]): World {
  const names = new Set(fights.flatMap(({ attacker, defender, behind = [] }) => [attacker, ...defender, ...behind]));
  // On a map, any enemy of an attacker may be drawn in.
  const mayJoin = ({ name, side }: Card) =>
    names.has(name) || (world.board && fights.some(({ attacker }) => unitNamed(world, attacker).card.side !== side));
  const bare = (unit: Unit) =>
    marked(isDestroyed(unit) ? onlyHealth(unit) : fresh(unit.card), { 'in-melee': unit.marks['in-melee'] });
  return { ...world, units: world.units.map((unit) => (mayJoin(unit.card) ? unit : bare(unit))) };
}
