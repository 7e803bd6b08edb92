// One fight between two units: its steps, and what each of them has to know.
import { oncePer } from '../engine/once.ts';
import type { Fight } from '../engine/scenario/scenario.ts';
import { Facts, type Figures, type View } from './facts.ts';
import { mentionedBy, resultsOf } from './language/names.ts';
import type { Playable, StepText } from './language/system.ts';
import { type Attack, type Guard, needsWeapons } from './strike.ts';
import { type Card, type Health, isGone, modelsLeft } from './units.ts';

export interface Side extends Health {
  readonly attacking: boolean;
  /** The points that it has lost this round, as exactly as anything to come needs to know. */
  readonly taken: number;
  /** What its rolls this round came to, for as long as that matters. */
  readonly results: Readonly<Record<string, number>>;
}

/** How far a fight has got. `rounds` are those still to come, this one included. */
export interface Terms {
  readonly combat: Combat;
  readonly at: number;
  readonly rounds: number | 'all';
  readonly first: boolean;
}

export const NO_RESULTS: Side['results'] = {};

const CHANGING: Readonly<Record<string, (side: Side, terms: Terms) => number | boolean>> = {
  models: modelsLeft,
  'health-left': ({ card, hurt }) => card.health - hurt,
  'health-lost': ({ hurt }) => hurt,
  'damage-taken': ({ taken }) => taken,
  gone: isGone,
  'first-round': (_, { first }) => first,
  'last-round': (_, { rounds }) => rounds === 1,
};

const hurts = ({ strike, damage, turns }: StepText) => (strike ?? damage ?? turns) !== undefined;

/** A condition without the parts that hold only in the last round. */
const beforeTheLast = (condition = '') =>
  condition.split(' or ').filter((tests) => !tests.split(' and ').includes('last-round'));

export class Combat {
  readonly system: Playable;
  readonly fight: Fight;
  /** Those of the system's that can come up. */
  readonly steps: readonly StepText[];
  readonly #traits: readonly object[];
  readonly #isArmed: boolean;
  readonly #striking: readonly string[];
  readonly #read = new Map<object, readonly string[]>();
  readonly #ahead: ReadonlySet<string>[] = [];

  constructor(cards: readonly [Card, Card], fight: Fight) {
    const { system } = cards[0];
    [this.system, this.fight, this.#isArmed] = [system, fight, needsWeapons(system)];
    const holders = cards.flatMap(({ falling }) => [...new Set(falling)].flatMap((model) => [model, ...model.weapons]));
    this.#traits = [...new Set(holders.flatMap(({ traits }) => traits.all.flatMap(({ is }) => is.effects ?? [])))];
    const [a, b] = cards.map((card, side) => this.#viewOf(card, side === 0, NO_RESULTS)) as [View, View];
    const changes = this.#traits.filter((effect) => 'change' in effect);
    const mayHold = ({ when }: StepText) =>
      this.#changing(mentionedBy(system, [{ when }, ...changes])).length > 0 ||
      [new Facts(a, b, this), new Facts(b, a, this)].some((facts) => facts.holds(when));
    this.steps = system.round.filter((step) => step.when === undefined || mayHold(step));
    this.#striking = this.#changing(this.#mentioned(system.attack, system.damage));
  }

  #mentioned(...parts: readonly object[]): Set<string> {
    return mentionedBy(this.system, [...parts, ...this.#traits]);
  }

  #changing(mentioned: ReadonlySet<string>): string[] {
    const { state, round } = this.system;
    const leading = mentioned.has('ahead') ? ['damage-taken', 'gone'] : [];
    const names = [...Object.keys(CHANGING), ...Object.keys(state), ...round.flatMap(resultsOf)];
    return names.filter((name) => mentioned.has(name) || leading.includes(name));
  }

  #figuresOf(names: readonly string[], side: Side, terms: Terms): Figures {
    if (names.length === 0) return NO_RESULTS;
    const figures: Record<string, unknown> = {};
    for (const name of names) {
      if (Object.hasOwn(CHANGING, name)) figures[name] = CHANGING[name]!(side, terms);
      else figures[name] = (Object.hasOwn(side.results, name) ? side.results : side.marks)[name];
    }
    return figures;
  }

  /** Outside an attack, a unit is its last model to fall, with that model's first weapon. */
  #viewOf(card: Card, attacking: boolean, figures: Figures): View {
    const model = card.falling.at(-1)!;
    return { card, model, weapon: this.#isArmed ? model.weapons[0] : undefined, attacking, figures };
  }

  /** The changing names that a step reads, or the outcomes do. */
  readBy(part: StepText | Playable['outcomes']): readonly string[] {
    let names = this.#read.get(part);
    if (!names) {
      const { outcomes, damage } = this.system;
      const parts = part === outcomes ? Object.values(outcomes) : [part, damage];
      this.#read.set(part, (names = this.#changing(this.#mentioned(...parts))));
    }
    return names;
  }

  /** A side with these of its changing names. */
  viewWith(names: readonly string[], side: Side, terms: Terms): View {
    return this.#viewOf(side.card, side.attacking, this.#figuresOf(names, side, terms));
  }

  attackOf(side: Side, terms: Terms): Attack {
    const { card: by, attacking } = side;
    return {
      by,
      models: modelsLeft(side),
      attacking,
      fight: this.fight,
      figures: this.#figuresOf(this.#striking, side, terms),
    };
  }

  guardOf(side: Side, terms: Terms): Guard {
    const { card: on, hurt } = side;
    const figures = this.#figuresOf(this.#striking, side, terms);
    return {
      on,
      target: on.falling[on.fallen(hurt)]!,
      figures,
      hurt: this.system.damage.spill && !on.isMixed ? undefined : hurt,
    };
  }

  /** The names that this step, any later one or the outcome may read. */
  readFrom(at: number, isLast: boolean): ReadonlySet<string> {
    const known = this.#ahead[2 * at + Number(isLast)];
    if (known) return known;
    const { attack, damage, outcomes } = this.system;
    const ends = Object.values(outcomes).map(({ when }) => ({ when: isLast ? when : beforeTheLast(when) }));
    const steps = this.steps.slice(at);
    const parts = [...steps, ...ends, ...(steps.some(hurts) ? [attack, damage] : [])];
    return (this.#ahead[2 * at + Number(isLast)] = this.#mentioned(...parts));
  }

  /** Whether it matters, from this step on, just how much damage each side has taken. */
  countsDamage(at: number, isLast: boolean): boolean {
    const read = this.readFrom(at, isLast);
    return (
      read.has('damage-taken') || (read.has('ahead') && this.steps.some((step, place) => place >= at && hurts(step)))
    );
  }

  /** The same for the damage of this step, which may have to be added to that of an earlier one. */
  countsDamageOf(at: number, isLast: boolean): boolean {
    const isSecond = this.steps.findIndex(hurts) < at;
    return this.countsDamage(at + 1, isLast) || (isSecond && this.readFrom(at + 1, isLast).has('ahead'));
  }
}

const combats = oncePer((a: Card) => oncePer((b: Card) => oncePer((fight: Fight) => new Combat([a, b], fight))));

/** One for each fight, whatever state it is begun in, so that odds can tell equal states. */
export const combatOf = (attacker: Card, defender: Card, fight: Fight): Combat => combats(attacker)(defender)(fight);
