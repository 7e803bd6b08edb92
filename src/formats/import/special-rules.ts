import type { TraitText } from '../../engine/scenario/scenario.ts';
import { isOptional } from '../../engine/trait-language.ts';
import { makeTrait, parseTrait, TraitBook, traitName } from '../../engine/traits.ts';
import { nameKey, quoted } from '../../engine/wording.ts';
import { traitFault } from '../unit-checks.ts';
import type { Reader } from './cells.ts';
import { type Note, type SpecialRule, Unreadable } from './selection.ts';
import { tidy } from './tree.ts';

/** Turns special rules into traits. Those that the game does not know keep their text, and show as not applied. */
export class SpecialRules {
  readonly #reader: Reader;
  readonly #book: TraitBook;

  constructor(reader: Reader) {
    this.#reader = reader;
    this.#book = new TraitBook(reader.ruleset.traits);
  }

  namesFor(written: string): readonly string[] {
    const name = tidy(written).replaceAll('( ', '(').replaceAll(' )', ')');
    return this.#reader.dialect.rule?.(name) ?? [name];
  }

  read({ name: written, text }: SpecialRule, place: string, note: Note): TraitText[] {
    return this.namesFor(written).map((name) => {
      const kept = (as: string) => (text ? { name: as, text } : as);
      const known = this.#book.find(name);
      if (!known || known.is['no-bearing'] || known.is.pattern?.test(name)) return kept(name);
      const { value } = parseTrait(name);
      const fault = traitFault(name, this.#book);
      if (!fault) return makeTrait({ name: known.is.name, value: known.value && value });
      // Words in the brackets qualify the rule, and X leaves its figure to its text. Anything else is a bad figure.
      if (known.is.takes && value !== undefined && !/^[xn]$|\p{L}{3}/iu.test(value))
        throw new Unreadable(`${quoted(name)}: ${fault}`, place);
      note(`${quoted(name)} is kept but not applied: ${fault}`, place);
      return kept(this.apart(name));
    });
  }

  /** A name that the game will not take for one of its own traits, unless for one that counts only when it is used. */
  apart(written: string): string {
    const [{ name, value = 'no figure' }, known] = [parseTrait(written), this.#book.find(written)];
    return known && !isOptional(known.is) ? `${name} [${value}]` : written;
  }

  /** Each trait once. A figure such as "+1" adds to the trait's own, and of two plain figures the higher stands. */
  merged(traits: readonly TraitText[]): TraitText[] {
    const kept = new Map<string, TraitText>();
    const adds = (trait: TraitText) => Number(parseTrait(traitName(trait)).value?.startsWith('+') ?? false);
    for (const trait of traits.toSorted((a, b) => adds(a) - adds(b))) {
      const known = this.#book.find(trait);
      const key = known && !known.is['no-bearing'] ? known.is.name : nameKey(traitName(trait));
      const before = kept.get(key);
      const [had, has] = [Number(before ? this.#book.find(before)?.value : 0), Number(known?.value)];
      if (known?.is.takes && Number.isInteger(had + has) && (adds(trait) || (before && has > had)))
        kept.set(key, makeTrait({ name: key, value: String(adds(trait) ? had + has : has) }));
      else if (!before || (typeof before === 'string' && typeof trait !== 'string')) kept.set(key, trait);
    }
    return [...kept.values()];
  }
}
