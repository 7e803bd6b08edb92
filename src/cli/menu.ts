import { InputError } from '../engine/errors.ts';
import type { WaitingForChoice } from '../engine/play/waiting.ts';
import type { Option } from '../engine/referee.ts';
import type { Action } from '../engine/scenario/scenario.ts';
import { plainKey, quoted } from '../engine/wording.ts';
import { yamlOf } from './typing.ts';

/** An answer to give, or another page of the menu to show. */
type Pick = { readonly answer: unknown } | { readonly unit: string | undefined };

interface Item {
  readonly label: string;
  /** What may be typed in place of its number. */
  readonly names: readonly string[];
  readonly pick: Pick;
}

const itemOf = ({ answer, label }: Option<unknown>, shown = label): Item => ({
  label: shown,
  names: [label, shown, ...(typeof answer === 'string' ? [answer] : [])],
  pick: { answer },
});

const BACK: Item = { label: 'Back to the units', names: ['back'], pick: { unit: undefined } };

/** A choice as numbered lines. A side's actions are too many for one list, so the unit is asked for first. */
export class Menu {
  readonly #waiting: WaitingForChoice;
  readonly #unit: string | undefined;
  readonly #items: readonly Item[];

  constructor(waiting: WaitingForChoice, byUnit: boolean, picked?: string) {
    this.#waiting = waiting;
    const actions = byUnit && waiting.name === 'action' ? (waiting.options() as readonly Option<Action>[]) : [];
    const units = [...new Set(actions.map(({ answer }) => answer.unit))];
    const unit = (this.#unit = units.find((each) => each === picked || units.length === 1));
    if (unit !== undefined) {
      const its = actions.filter(({ answer }) => answer.unit === unit);
      const items = its.map((option) => itemOf(option, option.label.replace(`${unit}: `, '')));
      this.#items = units.length > 1 ? [...items, BACK] : items;
    } else if (units.length > 0)
      this.#items = units
        .toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))
        .map((each) => ({ label: each, names: [each], pick: { unit: each } }));
    else this.#items = waiting.options().map((option) => itemOf(option));
  }

  toString(): string {
    const { side, text } = this.#waiting;
    const first = this.#items.some(({ pick }) => 'unit' in pick) ? 'Which unit acts?' : text;
    const question = this.#unit === undefined ? first : `An action for ${this.#unit}:`;
    const lines = this.#items.map(({ label }, index) => `  ${index + 1}. ${label}`);
    return [`${side} to choose. ${question}`, ...lines].join('\n');
  }

  /** An action's whole name, as in "Reavers: do no more", will do on any page. */
  named(line: string): Pick | undefined {
    const items = [...this.#items, ...this.#waiting.options().map((option) => itemOf(option))];
    return items.find(({ names }) => names.some((name) => plainKey(name) === plainKey(line)))?.pick;
  }

  /** What a line picks. An empty one takes the default, which for a unit that has been picked is its first action. */
  read(line: string): Pick | undefined {
    if (line === '') return this.#unit !== undefined && this.#items.includes(BACK) ? this.#items[0]!.pick : undefined;
    const isNumber = /^\d+$/.test(line);
    const pick = (isNumber ? this.#items[Number(line) - 1]?.pick : undefined) ?? this.named(line);
    if (pick) return pick;
    const answer = isNumber ? undefined : yamlOf(line);
    const isOffered = answer !== undefined && this.#waiting.options().some((each) => each.answer === answer);
    if (isOffered || (typeof answer === 'object' && answer !== null)) return { answer };
    throw new InputError(
      `a choice is waiting: expected an option from 1 to ${this.#items.length}, or its name, not ${quoted(line)}`,
    );
  }
}
