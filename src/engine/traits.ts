import { parseDice } from '../dice/expression.ts';
import type { Effect, Faces } from '../dice/stage.ts';
import { oncePer } from './once.ts';
import type { TraitText, UnitText } from './scenario/scenario.ts';
import { bracketFault, figureIn, figureTaken } from './trait-brackets.ts';
import { type Amount, isOptional, type TableEffect, type TraitUses } from './trait-language.ts';
import { plainKey } from './wording.ts';

/** One thing that a trait does, such as bending a named roll. Built-in traits and users' own are written alike. */
export interface TraitEffect
  extends TableEffect, Pick<Effect, 'reroll' | 'fails' | 'succeeds' | 'explode' | 'outright'> {
  readonly roll?: readonly string[];
  /** `enemy` bends the rolls made against whoever has the trait. */
  readonly whose?: 'own' | 'enemy';
  /** Circumstances that must all hold, and ones that must not. */
  readonly when?: readonly string[];
  readonly unless?: readonly string[];
  /** A trait that the opponent must have. */
  readonly against?: string;
  readonly dice?: Amount;
  readonly 'reroll-one'?: 'success' | 'failure';
  readonly modify?: Amount;
  readonly cap?: Amount;
  readonly 'bonus-cap'?: Amount;
  readonly 'explode-once'?: Faces;
  /** A number, or dice such as `d3`. */
  readonly bonus?: number | string;
  readonly on?: Faces;
  readonly automatic?: Amount | 'all';
  readonly ignore?: Amount;
  readonly multiply?: string;
  readonly 'dice-times'?: Amount;
  readonly 'at-least'?: Amount;
  readonly 'at-most'?: Amount;
}

/** A trait, and what it does. */
export interface TraitRule extends TraitUses {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Left out for a user's own trait. */
  readonly rule?: string;
  readonly text?: string;
  /** What goes in its brackets, and what that is if they are left out. */
  readonly takes?: 'number' | 'dice';
  readonly default?: string;
  /** Anything else in its brackets makes another trait, which is not applied, and is no error. */
  readonly loose?: boolean;
  /** It may have any words in its brackets, such as whom it is for. */
  readonly worded?: boolean;
  /** Names that are too many to list. The first group, if there is one, is read as if it were in its brackets. */
  readonly pattern?: RegExp;
  /** Where its unit may begin a mission besides its own zone, so long as that is outside its enemies'; or over so many inches from them. */
  readonly deploys?: 'anywhere' | 'in-terrain' | { readonly enemies: number; readonly objectives: number };
  /** Every model has it, without saying so: a house rule for the whole game. */
  readonly everyone?: boolean;
  readonly effects?: readonly TraitEffect[];
  /** Why it has no bearing on moving or fighting, if it has none. It may then have anything in its brackets. */
  readonly 'no-bearing'?: string;
}

/** Special rules that have no bearing on moving or fighting, all for one reason, such as "it only gives orders". */
export const noBearing = (rule: string, reason: string, names: readonly string[]): TraitRule[] =>
  names.map((name) => ({ name, rule, 'no-bearing': reason }));

/** The rule id shown for a user's own trait. */
export const OWN_TRAIT = 'HOUSE-TRAIT';

/** A trait as a model or a weapon has it, with whatever is in its brackets. */
export interface Trait {
  readonly is: TraitRule;
  readonly value: string | undefined;
  /** An optional trait counts only once it is chosen. */
  readonly chosen?: true;
  /** The one effect that counts, where a unit has the trait only by being in its reach. */
  readonly lent?: TraitEffect;
}

export const traitName = (trait: TraitText): string => (typeof trait === 'string' ? trait : trait.name);

/** `Blast (2D3+1)` as its name and its figure. */
export function parseTrait(text: string): { name: string; value?: string } {
  const trimmed = text.trim();
  const open = trimmed.indexOf('(');
  if (open < 1 || !trimmed.endsWith(')')) return { name: trimmed };
  const [name, value] = [trimmed.slice(0, open).trim(), trimmed.slice(open + 1, -1).trim()];
  return value ? { name, value } : { name };
}

export function makeTrait({ name, value }: { name: string; value?: string | undefined }): string {
  return value === undefined ? name : `${name} (${value})`;
}

const bare = (name: string) => plainKey(name).replaceAll(/[-!'’]/g, '');

function keyOf(text: string): string {
  const { name, value } = parseTrait(text);
  return makeTrait({ name: bare(name), value: value?.toLowerCase() });
}

/** Traits under each of their names. A game's own are indexed once, however many questions are asked. */
const indexOf = oncePer(
  (rules: readonly TraitRule[]): ReadonlyMap<string, TraitRule> =>
    new Map(rules.flatMap((rule) => [rule.name, ...(rule.aliases ?? [])].map((name) => [keyOf(name), rule]))),
);

/** The few traits that a look-up by name does not settle. */
const unusualIn = oncePer((rules: readonly TraitRule[]) => ({
  families: rules.filter(({ name }) => name.includes('KIND')),
  common: rules.filter(({ everyone }) => everyone),
  patterned: rules.filter(({ pattern }) => pattern),
}));

/** Every trait that a unit, its members and their weapons are written with. */
export function traitsIn({ traits, weapons, members }: UnitText): TraitText[] {
  const armed = [...weapons, ...members.flatMap((member) => member.weapons ?? [])];
  return [...traits, ...members.flatMap((member) => member.traits), ...armed.flatMap((weapon) => weapon.traits)];
}

/** A trait such as `Anti-KIND` as it is for one that is written `Anti-Monster`; nothing, if it is no such trait. */
function ofKind(rule: TraitRule, written: string): TraitRule | undefined {
  const [start, end] = rule.name.split('KIND') as [string, string?];
  const kind = written.slice(start.length).trim();
  if (end === undefined || !kind || !plainKey(written).startsWith(plainKey(start))) return undefined;
  const effects = rule.effects?.map((effect) => (effect.against === 'KIND' ? { ...effect, against: kind } : effect));
  return { ...rule, name: start + kind + end, effects };
}

/** The traits that a game and a scenario define. A scenario's own come first, so that it can redefine one. */
export class TraitBook {
  readonly #rules: ReadonlyMap<string, TraitRule>;
  readonly #common: readonly TraitRule[];

  readonly #families: readonly TraitRule[];
  readonly #patterned: readonly TraitRule[];

  /** A name that a trait asks about, under "against", is a trait too, if only a label. `units` give the kinds. */
  constructor(builtIn: readonly TraitRule[], own: readonly TraitRule[] = [], units: readonly UnitText[] = []) {
    const [games, users] = [unusualIn(builtIn), unusualIn([...own])];
    this.#patterned = games.patterned;
    this.#families = [...users.families, ...games.families];
    const written = new Set(this.readsUnits ? units.flatMap(traitsIn).map(traitName) : []);
    const kinds = [...written].flatMap((text) => this.#ofKinds(text));
    const labels = [...own, ...kinds].flatMap(({ effects = [] }) =>
      effects.flatMap(({ against, to, near }) =>
        [against ?? [], to?.having ?? [], to?.lacking ?? [], near?.having ?? []].flat().map((name) => ({ name })),
      ),
    );
    this.#rules =
      own.length + kinds.length > 0
        ? new Map([labels, kinds, builtIn, [...own]].flatMap((rules) => [...indexOf(rules)]))
        : indexOf(builtIn);
    this.#common = [...games.common, ...users.common].filter((rule) => this.#rules.get(keyOf(rule.name)) === rule);
  }

  /** @internal Whether its `units` may make any difference to it. */
  get readsUnits(): boolean {
    return this.#families.length > 0;
  }

  #ofKinds(text: string): TraitRule[] {
    return this.#families.flatMap((rule) => ofKind(rule, parseTrait(text).name) ?? []).toReversed();
  }

  get names(): string[] {
    return [...new Set([...this.#rules.values()].map(({ name }) => name))];
  }

  find(text: TraitText): Trait | undefined {
    const named = this.#find(text, this.#rules);
    // Words in its brackets may make it another trait.
    const isPlain = named && !(named.is.rule && /\p{L}{3}/u.test(named.value ?? ''));
    const found = isPlain ? named : (this.#byPattern(traitName(text).trim()) ?? named);
    return found || this.#families.length === 0 ? found : this.#find(text, indexOf(this.#ofKinds(traitName(text))));
  }

  #byPattern(name: string): Trait | undefined {
    const is = this.#patterned.find(({ pattern }) => pattern!.test(name));
    return is && { is, value: is.pattern!.exec(name)![1] };
  }

  #find(text: TraitText, rules: ReadonlyMap<string, TraitRule>): Trait | undefined {
    const { name, value } = parseTrait(traitName(text));
    const is = rules.get(bare(name));
    // A definition of `Zap (short)` comes before one of `Zap`; a mere label does not.
    const whole = value === undefined ? undefined : rules.get(keyOf(traitName(text)));
    if (whole && (whole.effects || !is)) return { is: whole, value: undefined };
    if (!is) return undefined;
    // Words give X no figure, so that is another trait, yet to be defined.
    const worded = is.rule === undefined && value !== undefined && figureTaken(is) && !parseDice(figureIn(value));
    return worded || (is.loose && bracketFault(is, value ?? is.default))
      ? undefined
      : { is, value: value ?? is.default };
  }

  /** A model's traits: those written for it, and those that everyone has. */
  ofModel(texts: readonly TraitText[]): Traits {
    const { all } = this.resolve(texts);
    const common = this.#common.filter((is) => !all.some((had) => had.is === is));
    return new Traits([...all, ...common.map((is) => ({ is, value: is.default }))]);
  }

  resolve(texts: readonly TraitText[]): Traits {
    return new Traits(texts.flatMap((text) => this.find(text) ?? []));
  }
}

export const isInForce = ({ is, chosen, lent }: Trait) => !lent && (chosen ?? !isOptional(is));

/** The known traits of a model or a weapon. */
export class Traits {
  /** @internal */
  readonly all: readonly Trait[];

  /** @internal */
  constructor(all: readonly Trait[]) {
    this.all = all;
  }

  // A user's trait with a built-in name replaces it, so the built-in rule's code must not see it.
  #named(name: string): Trait | undefined {
    const { all } = this;
    // Odds ask this down every branch, and a plain loop is the quickest.
    for (let index = 0; index < all.length; index++) {
      const trait = all[index]!;
      if (trait.is.name === name && trait.is.rule !== undefined && isInForce(trait)) return trait;
    }
    return undefined;
  }

  /** These and another's together, such as a weapon's and its bearer's. */
  with(other: Traits): Traits {
    if (other.all.length === 0) return this;
    return this.all.length === 0 ? other : new Traits([...this.all, ...other.all]);
  }

  /** These and some others', each trait once, at its highest figure. */
  merged(others: readonly Traits[]): Traits {
    const best = new Map<Trait['is'], Trait>();
    for (const trait of [this, ...others].flatMap(({ all }) => all))
      if (!(Number(best.get(trait.is)?.value) >= Number(trait.value))) best.set(trait.is, trait);
    return new Traits([...best.values()]);
  }

  has(name: string): boolean {
    return this.#named(name) !== undefined;
  }

  /** As `has`, even of an optional trait that has not been chosen. */
  offers(name: string): boolean {
    return this.all.some(({ is, lent }) => is.name === name && is.rule !== undefined && !lent);
  }

  /** Whatever is in the brackets of these traits. */
  words(...names: string[]): string[] {
    return names.flatMap((name) => this.#named(name)?.value ?? []);
  }

  /** The figure in a trait's brackets, or 0 without the trait. */
  number(name: string): number {
    return Number(figureIn(this.#named(name)?.value ?? '0'));
  }
}

const callsOf = oncePer((_trait: Trait) => new Map<string, boolean>());

/** `Zap` is any Zap, and `Zap (short)` only that one. */
export function isCalled(trait: Trait, name: string): boolean {
  const [{ is, value }, known] = [trait, callsOf(trait)];
  if (!known.has(name))
    known.set(name, [parseTrait(is.name).name, makeTrait({ name: is.name, value })].map(keyOf).includes(keyOf(name)));
  return known.get(name)!;
}
