// Tells the engine's interpreter of traits what it must know of these games.
import { type Bearing, choosing, isReaction, oncePer, optionalCalled, optionalIn } from '../../toolkit.ts';
import { type Referee, type TraitEffect, TraitPlay, type Traits, unitNamed, withUnits } from '../../toolkit.ts';
import type { Edge } from './bearing.ts';
import type { Fight } from './fields.ts';
import { gapBetween } from './measuring.ts';
import { shed, takeTokens } from './tokens.ts';
import { traitsFor } from './traits.ts';
import { type Card, traitsOf, type Unit, type World } from './units.ts';
import type { Variant } from './variants.ts';

/** The marks that stand for a trait. With no table, the first two say that a friend who has it is near. */
const MARKED = { inspired: 'Inspiring', protected: 'Protection', trained: 'Trained' } as const;
const SEEN = ['inspired', 'protected', 'trained', 'gained', 'engaged', 'activated', 'charged'] as const;

const playOf = oncePer((variant: Variant): TraitPlay<World> => {
  const play: TraitPlay<World> = new TraitPlay<World>({
    rule: 'WP-TRT-13',
    traits: traitsFor(variant),
    own: (unit) =>
      Object.entries(MARKED).reduce(
        (traits, [mark, name]) =>
          unit.marks[mark as keyof typeof MARKED] ? play.gaining(unit.card, traits, [name]) : traits,
        traitsOf(unit),
      ),
    gap: ({ board }, a, b) =>
      board ? gapBetween(board, a.card, b.card) : a.marks.engaged.includes(b.card.name) ? 0 : Infinity,
    is: (_, { marks }, state) =>
      ({
        engaged: marks.engaged.length > 0,
        activated: marks.activated,
        charged: marks.charged,
        shaken: marks.suppression > 0,
      })[state]!,
    roll: (ref, _world, { by, source, rule }, dice, target) =>
      ref.roll({
        by: by.card,
        dice,
        stages: [{ name: 'trait', label: `for ${source}`, rule, sides: 6, target, effects: [] }],
      }),
    deeds: {
      suppress: (ref, world, { on, amount, rule }) => withUnits(world, takeTokens(ref, on, amount, rule)),
      recover: (ref, world, { on, amount, rule, source }) => withUnits(world, shed(ref, on, amount, rule, source)),
    },
  });
  return play;
});

/** A step may hold a unit apart from its world, and changed. */
const seeing = (world: World, unit: Unit): World =>
  world.units[unit.card.index] === unit ? world : { ...world, units: world.units.with(unit.card.index, unit) };

const chosenBy = ({ chosen = [] }: World, card: Card) =>
  chosen.flatMap((each) => (each.card === card ? each.name : []));

/** The optional traits that are taken up beforehand, and not at an event. */
const declaredIn = (traits: Traits) => optionalIn(traits).filter((trait) => !isReaction(trait));

export interface Standing {
  readonly traits: Traits;
  readonly edge: Edge;
}

const knownIn = oncePer((_world: World) => new Map<Traits, { unit: Unit; standing: Standing }>());

/** Whether two states of a unit are alike in all that a scope can ask about. */
const areAlike = ({ marks: a, alive }: Unit, { marks: b, alive: others }: Unit) =>
  alive.length > 0 === others.length > 0 &&
  a.suppression > 0 === b.suppression > 0 &&
  SEEN.every((mark) => a[mark] === b[mark]);

/** An Assault asks this of one unit many times over, in one world. */
export function standingOf(world: World, unit: Unit): Standing {
  const [known, own] = [knownIn(world), traitsOf(unit)];
  const last = known.get(own);
  if (last && areAlike(last.unit, unit)) return last.standing;
  const [{ card }, play, seen] = [unit, playOf(unit.card.variant), seeing(world, unit)];
  const chosen = chosenBy(world, card);
  const traits = play.granting(card, choosing(play.of(seen, unit, own), chosen));
  const standing = { traits, edge: { card, lent: play.of(seen, unit, play.named(card, [])), chosen } };
  known.set(own, { unit, standing });
  return standing;
}

export function withEdge(bearing: Bearing, { card, lent, chosen }: Edge): Bearing {
  const own = choosing(
    [...bearing.own, lent].reduce((all, traits) => all.with(traits)),
    chosen,
  );
  return { ...bearing, own: [playOf(card.variant).granting(card, own, bearing)] };
}

const usingIn = ({ use }: World) => ({ use: use ?? [], asks: use === undefined });

const isForTokens = ({ roll, change }: TraitEffect) => roll?.includes('recover') || change === 'rally';

/** What is taken up holds for the rest of the activation, and is one use. */
export function offerTraits(ref: Referee, before: World, card: Card, moment: 'attack' | 'recovery'): World {
  const isApt = (effect: TraitEffect) => isForTokens(effect) === (moment === 'recovery');
  const open = declaredIn(card.everything).filter(({ is }) => is.effects!.some(isApt));
  return open.reduce((world, trait) => {
    const [unit, { name }] = [world.units[card.index]!, trait.is];
    const holders = unit.alive.flatMap((model) => [card.models[model]!, ...card.models[model]!.weapons]);
    const isHeld = holders.some(({ traits }) => declaredIn(traits).some(({ is }) => is === trait.is));
    if (!isHeld || chosenBy(world, card).includes(name)) return world;
    const after = playOf(card.variant).offer(ref, world, unit, trait, usingIn(world));
    return after ? { ...after, chosen: [...(world.chosen ?? []), { card, name }] } : world;
  }, before);
}

export function happen(ref: Referee, world: World, event: string, card: Card, other?: Card, own?: Traits): World {
  const [unit, opposite] = [world.units[card.index]!, other && world.units[other.index]!];
  const bearing = { own: [own ?? standingOf(world, unit).traits], enemy: opposite ? [traitsOf(opposite)] : [] };
  const happening = { ...bearing, circumstances: [], event, unit, other: opposite, using: usingIn(world) };
  return playOf(card.variant).happen(ref, world, happening).world;
}

export const renewed = (world: World): World => ({
  ...world,
  units: world.units.map((unit) => playOf(unit.card.variant).renewed(unit)),
});

/** The optional rules that a fight names, under their own names. Throws an `InputError` for one that neither unit has. */
export function usedIn(world: World, { attacker, defender, use = [] }: Fight): string[] {
  const cards = [attacker, defender].map((name) => unitNamed(world, name).card);
  const guarded = cards[1]!.everything.all.filter(({ is }) => is.name === 'Protection');
  const among = [...cards.flatMap(({ everything }) => optionalIn(everything)), ...guarded];
  return use.map((name) => optionalCalled(name, among, `${attacker} and ${defender}`).is.name);
}
