// What traits do at an event.
import {
  awaits,
  type Deed as AnyDeed,
  type Happened,
  type Happening,
  isDestroyed,
  marked,
  oncePer,
  type Referee,
  TraitPlay,
  type Traits,
  type Using,
  withMarks,
  withSide,
  withUnits,
} from '../../toolkit.ts';
import { type Attack, attackFrom, d8 } from './dice.ts';
import { withUnit } from './engaging.ts';
import type { Circumstance, DeedName, Event } from './language.ts';
import { say } from './log-wording.ts';
import { type Card, removed, type Unit, unitOf, type World, woundsOf } from './models.ts';
import { CHARGE_KEEPS_AWAY } from './movement.ts';
import { isInspired, testNerve } from './nerve.ts';
import { drained, powerOf } from './power.ts';
import { pull, push, walk } from './pushing.ts';
import { bearingOf, NONE, SURROUNDINGS } from './scopes.ts';
import { type Asked, injure, type Injured, knockedDown } from './wounds.ts';

/** What a question settles for whoever a trait or an attack reaches. */
export interface Defence extends Using {
  readonly inspired: readonly string[];
  readonly armourDice: number | undefined;
  readonly spendsBest: readonly Card[];
  /** The target of the attack in hand, which is knocked down once for all its causes. */
  readonly struck?: Card;
}

/** In a game, where nothing is settled beforehand. */
export const ASKING: Defence = { use: NONE, asks: true, inspired: NONE, armourDice: undefined, spendsBest: NONE };

// A spread that is followed by a new key is many times slower, and odds do this for each way that the dice fall.
export const striking = (defence: Defence, struck: Card): Defence => Object.assign({}, defence, { struck });

type Deed = AnyDeed<World, Defence>;
type Does = (ref: Referee, world: World, deed: Deed) => World;

/** Whether a deed came of an event. */
export const came = ({ done }: Happened<World>, name: DeedName, on?: Card): boolean =>
  done.some((each) => each.name === name && each.on === (on ?? each.on));

/** Raises an event for one model. Its bearing is that of the model at rest, unless it is given. */
export function raise(
  ref: Referee,
  world: World,
  event: Event,
  card: Card,
  using: Defence,
  more: Partial<Omit<Happening<World, Defence>, 'event' | 'unit' | 'using'>> = {},
): Happened<World> {
  const own = more.own ?? bearingOf(more.seenIn ?? world, card).own;
  if (!awaits(own[0]!, event)) return { world, done: [] };
  const unit = unitOf(world, card);
  return PLAY.happen(ref, world, { own, enemy: NONE, circumstances: NONE, event, unit, using, ...more });
}

/** The world with a model as it now is, and with whatever comes of its being removed. */
export function withFate(ref: Referee, before: World, unit: Unit, using: Defence): World {
  const world = withUnit(before, unit);
  return isDestroyed(unit) ? raise(ref, world, 'removed', unit.card, using, { seenIn: before }).world : world;
}

/** VG-SPC-6: a model that would be knocked down may stay standing. */
export function knockDown(ref: Referee, before: World, card: Card, rule: string, using: Defence): World {
  if (isDestroyed(unitOf(before, card)) || unitOf(before, card).marks['knocked-down']) return before;
  const falling = raise(ref, before, 'falling', card, striking(using, card));
  const [{ world }, unit] = [falling, unitOf(falling.world, card)];
  if (came(falling, 'stay-standing') || isDestroyed(unit)) return world;
  ref.note(rule, () => say.knockedDown(card, woundsOf(unit)));
  return withUnits(world, knockedDown(unit));
}

/** The events that an attack's dice raise: for the model that makes it, and for its target. */
const FOR_ATTACKER: readonly Event[] = ['hit', 'wound', 'knock-down', 'kill'];
const FOR_TARGET: readonly Event[] = ['missed', 'wounded', 'falling'];

/** What either model's traits will ask of an attack's dice, if any of them waits for those. */
const asksOf = oncePer((own: Traits) =>
  oncePer((against: Traits): Asked | false => {
    const effects = [...own.all, ...against.all].flatMap(({ is }) => is.effects ?? []);
    const names = (circumstance: Circumstance) =>
      effects.some(({ when, unless }) => when?.includes(circumstance) === true || unless?.includes(circumstance));
    const upTo = effects.some((each) => each['for-each'] === 'hit') ? Infinity : names('three-hits') ? 3 : 1;
    const isAwaited =
      FOR_ATTACKER.some((each) => awaits(own, each)) || FOR_TARGET.some((each) => awaits(against, each));
    return isAwaited && { upTo, misses: names('all-hit') };
  }),
);

/** The dice of an attack and their wounds. A knock-down is left to the caller if the result says that it is `felled`. */
export function land(
  ref: Referee,
  world: World,
  attack: Attack,
  defence: Defence,
): Pick<Injured, 'scored'> & { world: World } {
  const [{ on }, { spendsBest, armourDice, inspired }] = [attack, defence];
  const { target, spent, scored } = ref.call(injure, {
    attack,
    target: unitOf(world, on),
    inspired: isInspired(world, on, inspired, attack.against),
    purse: { power: powerOf(world, on.side), asked: spendsBest.includes(on) ? ('best' as const) : armourDice },
    asked: asksOf(attack.own)(attack.against) || undefined,
  });
  return { scored, world: withFate(ref, drained(world, on.side, spent), target, defence) };
}

/** VG-ABL-3: such hits are melee if they have Crushing Strength, and are otherwise a shot. */
function hit(
  ref: Referee,
  before: World,
  { by, on: { card }, amount, with: traits, source, rule, using }: Deed,
): World {
  const melee = traits.has('Crushing Strength');
  const weapon = melee ? undefined : { name: source, range: 0, dice: undefined, traits };
  const plan = { by: by.card, on: card, weapon, facts: { melee, shooting: !melee }, slowed: false, bought: 0 };
  ref.note(rule, () => say.caught(card, source));
  const attack = { ...attackFrom(before, plan), own: traits, automatic: { hits: amount, source } };
  const { world, scored } = land(ref, before, attack, { ...using, armourDice: undefined });
  return scored?.felled ? knockDown(ref, world, card, 'VG-MEL-3', using) : world;
}

function wound(ref: Referee, world: World, { on, amount, rule, using }: Deed): World {
  const wounds = woundsOf(on) - amount;
  ref.cite('VG-ABL-3');
  ref.note(rule, () => say.loses(on.card, amount, wounds > 0 ? wounds : undefined));
  return withFate(ref, world, wounds > 0 ? marked(on, { wounds }) : removed(on), using);
}

function heal(ref: Referee, world: World, { on, amount, rule, source }: Deed): World {
  const wounds = Math.min(woundsOf(on) + amount, on.card.profile.need('wounds'));
  ref.note(rule, () => say.heals(on.card, wounds - woundsOf(on), wounds, source));
  return withMarks(world, on.card, { wounds });
}

/** A deed that sets a mark, if it is not so already. */
const marking =
  (mark: 'fatigued' | 'activated' | 'braced', value: boolean, words: string): Does =>
  (ref, world, { on: { card, marks }, rule, source }) => {
    if (marks[mark] === value || (mark === 'braced' && marks['knocked-down'])) return world;
    ref.note(rule, () => say.by(card, words, source));
    return withMarks(world, card, { [mark]: value });
  };

/** A deed that the rule which raised its event heeds. */
const telling =
  (words: string): Does =>
  (ref, world, { on, rule, source }) => (ref.note(rule, () => say.by(on.card, words, source)), world);

const fatigue = marking('fatigued', true, 'becomes fatigued');

const DEEDS: Readonly<Record<DeedName, Does>> = {
  heal,
  wound,
  hit,
  remove: (ref, world, deed) => withFate(ref, telling('removed')(ref, world, deed), removed(deed.on), deed.using),
  fatigue,
  recover: (ref, world, deed) =>
    (deed.event === 'activation' ? telling('loses its fatigue') : marking('fatigued', false, 'loses its fatigue'))(
      ref,
      world,
      deed,
    ),
  activate: marking('activated', true, 'is marked as activated'),
  'knock-down': (ref, world, { on: { card }, rule, using }) =>
    card === using.struck ? world : knockDown(ref, world, card, rule, using),
  'stay-standing': telling('stays standing'),
  brace: marking('braced', true, 'braces'),
  power(ref, world, { on: { card }, amount, rule, source }) {
    ref.note(rule, () => say.by(card, `gains ${amount} Power for ${card.side}`, source));
    // A question that does not say how much Power there is has none to count.
    const { power } = world.sides[card.side]!;
    return power === undefined ? world : withSide(world, card.side, { power: power + amount });
  },
  turn: telling('is not caught from behind'),
  foil: telling('rolls no dice'),
  'no-retaliation': telling('cannot retaliate'),
  'free-retaliation': telling('may retaliate for free'),
  push,
  repel: (ref, world, deed) => push(ref, world, deed, CHARGE_KEEPS_AWAY),
  pull(ref, world, deed) {
    const pulled = pull(ref, world, deed);
    return pulled ? fatigue(ref, pulled, deed) : world;
  },
  flee: (ref, world, deed) => walk(ref, world, deed, true),
  approach: (ref, world, deed) => walk(ref, world, deed, false),
};

export const PLAY: TraitPlay<World, Defence> = new TraitPlay<World, Defence>({
  ...SURROUNDINGS,
  rule: 'VG-ABL-2',
  purse: {
    name: 'Power',
    left: (world, { card }) => powerOf(world, card.side),
    pay: (world, { card }, cost) => drained(world, card.side, cost),
  },
  roll(ref, world, { by: { card }, source, rule }, dice, target) {
    const stage = d8({ name: 'special', label: `for ${source}`, rule, target }, [], bearingOf(world, card));
    return ref.roll({ by: card, dice, stages: [stage] });
  },
  tests: {
    nerve(ref, world, { on: { card }, source, rule, using }, modify) {
      const [bearing, inspired] = [bearingOf(world, card), isInspired(world, card, using.inspired)];
      const bent = modify === 0 ? undefined : { source, rule, modify };
      return ref.call(testNerve, {
        card,
        rule,
        label: `for Nerve against ${source}`,
        inspired,
        belowZero: 0,
        bearing,
        bent,
      });
    },
  },
  deeds: DEEDS,
});
