import {
  end,
  go,
  isDestroyed,
  nextTurn,
  type OrderOfPlay,
  type Referee,
  Refusal,
  sidesInTurn,
  sideToAct,
  unitNamed,
  withMarks,
  withWorld,
} from '../../toolkit.ts';
import { type Card, isDown, type Next, pointsLeft, type Unit, unitOf, type World } from './units.ts';
import * as say from './wording.ts';

/** The marks of one who is not in the middle of its round. */
export const BETWEEN_ROUNDS = {
  'attacks-made': undefined,
  'points-spent': undefined,
  stride: undefined,
  'stride-changed': false,
  provoked: [],
};

const isDue = (unit: Unit) => !unit.marks.acted && !isDestroyed(unit);
const isReady = (unit: Unit) => !unit.marks.acted && !isDown(unit);
const activeIn = ({ units }: World) => units.find((unit) => unit.marks['points-spent'] && isReady(unit));
const firstReady = ({ units }: World, side?: string) => units.find((unit) => unit.card.side === side && isReady(unit));

/** HX-MOV-1: unspent points are lost. Its attacks are whole again for its next round. */
export const endRound = (world: World, card: Card): World =>
  withMarks(world, card, { ...BETWEEN_ROUNDS, acted: true, 'attacks-lost': 0 });

/** A combatant's round ends by itself once it has no points left, or is felled. */
export function spending(world: World, card: Card, points: number): World {
  const unit = unitOf(world, card);
  if (points >= pointsLeft(unit) || isDown(unit)) return endRound(world, card);
  return withMarks(world, card, { 'points-spent': (unit.marks['points-spent'] ?? 0) + points });
}

/** HX-STUN-1: the stunned lose their round, once the rest of their side have had theirs. */
function recover(ref: Referee, { world, side }: { readonly world: World; readonly side: string }): Next {
  const stunned = world.units.filter((unit) => unit.card.side === side && isDue(unit));
  for (const { card } of stunned) ref.note('HX-STUN-1', () => say.recovers(card));
  return end(
    stunned.reduce((each, { card }) => endRound(withMarks(each, card, { stunned: false }), card), { ...world, side }),
  );
}

export function closeRound(ref: Referee, { world }: { readonly world: World }): Next {
  ref.note('HX-RND-1', () => say.roundEnds(world));
  return end({ ...nextTurn(world), side: sidesInTurn(world)[1] ?? world.side });
}

/** HX-RND-1: the sides take turns, and each combatant finishes its round before the next begins. */
export const rounds: OrderOfPlay<World> = {
  side: (world) => activeIn(world)?.card.side ?? sideToAct(world, isDue),
  upkeep(world) {
    const side = rounds.side(world);
    if (side === undefined) return go(closeRound, { world });
    return firstReady(world, side) ? undefined : go(recover, { world, side });
  },
  isReady: (_, unit) => isReady(unit),
  refusal({ world, unit }) {
    const [{ name, side }, active] = [unit.card, activeIn(world) ?? unit];
    if (isDestroyed(unit)) return new Refusal('HX-STUN-3', `${name} is slain`);
    if (unit.marks.stunned) return new Refusal('HX-STUN-1', `${name} is stunned, and loses its round`);
    if (unit.marks.acted) return new Refusal('HX-MOV-1', `${name} has had its round, and has no action points left`);
    if (active !== unit) return new Refusal('HX-RND-1', `${active.card.name} must end its round first`);
    return side === rounds.side(world) ? undefined : new Refusal('HX-RND-1', `it is the turn of ${rounds.side(world)}`);
  },
  // Only an action in a game gives its side the turn: a question does not.
  activate: ({ world }) => world,
  opening: (_, { world, unit: { card } }, next) =>
    world.side === card.side ? next : withWorld(next, { ...world, side: card.side }),
  // A script need not say that a round is over, nor that the rest of a side do nothing.
  prelude(world, action) {
    const [unit, side] = [unitNamed(world, action.unit), rounds.side(world)];
    const idle = activeIn(world) ?? (side === unit.card.side ? undefined : firstReady(world, side));
    if (!idle || idle === unit || !isReady(unit)) return undefined;
    return { unit: idle.card.name, do: idle.marks.broken ? 'flee' : 'end' };
  },
};
