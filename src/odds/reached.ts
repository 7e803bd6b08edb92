import type { Choice, Option } from '../engine/referee.ts';
import { same } from '../engine/same.ts';

/** What a run took at each of its forks. The first few were `played`, and so are single rolls and choices. */
export interface Path {
  readonly taken: readonly unknown[];
  readonly played: number;
}

export const FROM_THE_START: Path = { taken: [], played: 0 };

/** A run has come to a choice that is left to be best, and stops there. */
export class Reached {
  readonly choice: Choice;
  readonly #path: Path;

  constructor(choice: Choice, path: Path) {
    [this.choice, this.#path] = [choice, path];
  }

  /** The default policy's answer comes first. */
  get options(): readonly Option<unknown>[] {
    const [answer, offered] = [this.choice.pick(), this.choice.options?.() ?? []];
    const usual = offered.find((option) => same(option.answer, answer));
    return [usual ?? { answer, label: 'The default' }, ...offered.filter((option) => option !== usual)];
  }

  /** The path on which the run goes on, with this answer. */
  pathBy(answer: unknown): Path {
    return { ...this.#path, taken: [...this.#path.taken, answer] };
  }
}

/** Unwinds a part of the rules that was taken to have no such choice, so that it can be run as a step instead. */
export const CHOICE_WITHIN = new Error('A choice that is left to be best must be made in a step, not in an aftermath.');
