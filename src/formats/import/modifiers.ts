import { type Standing, timesOf } from './conditions.ts';
import { type Note, Unreadable } from './selection.ts';
import type { Tag } from './tree.ts';

const MOST_TEXT = 100_000;

const ARITHMETIC = new Map<string, (value: number, by: number, times: number) => number>([
  ['increment', (value, by, times) => value + by * times],
  ['decrement', (value, by, times) => value - by * times],
  ['multiply', (value, by, times) => value * by ** times],
  ['divide', (value, by, times) => value / by ** times],
  ['floor', (value, by) => Math.max(value, by)],
  ['ceil', (value, by) => Math.min(value, by)],
]);

/** The value after one modifier, or nothing if it makes no sense here. Arithmetic keeps what is round the figure: 4+ becomes 3+. */
function changed(value: string, modifier: Tag, times: number): string | undefined {
  const [type, by] = [modifier.get('type'), modifier.get('value')];
  const join = modifier.get('join') && `${modifier.get('join')} `;
  if (type === 'set') return by;
  if (type === 'append') return /^-?$/.test(value) ? by.replace(/^, */, '') : `${value}${join || ' '}${by}`;
  if (type === 'prepend') return /^-?$/.test(value) ? by : `${by}${join || ' '}${value}`;
  if (type === 'replace' && modifier.get('arg')) return value.replace(modifier.get('arg'), () => by);
  const [, figure, rest = ''] = /^(-?\d+(?:\.\d+)?)(\D*|d\d+)$/i.exec(/^-?$/.test(value) ? '0' : value) ?? [];
  const result = ARITHMETIC.get(type)?.(Number(figure), by ? Number(by) : Number.NaN, times);
  return Number.isFinite(result) ? `${Number(result!.toFixed(6))}${rest}` : undefined;
}

/** The modifiers of an entry, a profile or a rule, and then those of the links that led to it. */
export class Modifiers {
  readonly #all: { readonly modifier: Tag; readonly groups: readonly Tag[] }[] = [];
  readonly #self: Standing;
  readonly #note: Note | undefined;

  /** Without `note`, what cannot be applied is passed over, as list-building checks are. */
  constructor(owners: readonly Tag[], self: Standing, note?: Note) {
    [this.#self, this.#note] = [self, note];
    const gather = (owner: Tag, groups: readonly Tag[]) => {
      for (const modifier of owner.list('modifiers')) this.#all.push({ modifier, groups });
      for (const group of owner.list('modifierGroups')) gather(group, [...groups, group]);
    };
    for (const owner of owners) gather(owner, []);
  }

  /** Those on this field whose conditions hold. */
  on(field: string, label = field): { modifier: Tag; times: number }[] {
    return this.#all.flatMap(({ modifier, groups }) => {
      if (modifier.get('field') !== field || modifier.get('affects')) return [];
      const each = [...groups, modifier].map((tag) => timesOf(tag, this.#self));
      if (each.includes(0)) return [];
      if (!each.includes(undefined)) return [{ modifier, times: each.reduce<number>((all, times) => all * times!, 1) }];
      this.#note?.(`a modifier to ${label} depends on the rest of the list, so it was not applied`, modifier.place);
      return [];
    });
  }

  /** Reports those that are aimed at other selections, which only New Recruit follows. */
  noteAimed(): void {
    for (const { modifier } of this.#all)
      if (modifier.get('affects') && timesOf(modifier, this.#self) !== 0)
        this.#note?.('a modifier that is aimed at other selections was not applied', modifier.place);
  }

  apply(field: string, value: string, label = field): string {
    return this.on(field, label).reduce((before, { modifier, times }) => {
      const after = changed(before, modifier, times);
      if (after !== undefined && after.length <= MOST_TEXT) return after;
      if (!this.#note) return before;
      const what = `${modifier.get('type')} ${modifier.get('value')}`.slice(0, 60);
      throw new Unreadable(`${label}: cannot apply the modifier "${what}" to "${before.slice(0, 60)}"`, modifier.place);
    }, value);
  }
}
