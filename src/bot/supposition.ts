import type { Choice } from '../engine/referee.ts';
import { same } from '../engine/same.ts';

/** An answer that another side is supposed to give to every choice of this name. */
export interface Reply {
  readonly name: string;
  readonly answer: unknown;
  readonly label: string;
}

/** The place of the tactic that the thinking side keeps to in every choice of this name. In others it takes the first. */
export interface ChosenTactic {
  readonly name?: string;
  readonly place: number;
  /** Whether the other sides take their first tactics, and not the default policies. */
  readonly isMatched?: boolean;
}

/** Answers by the default policies, but for one reply or tactic; and notes the first real choice that is not this side's. */
export class Supposition {
  #met: Choice | undefined;
  readonly #side: string;
  readonly #reply: Reply | undefined;
  readonly #tactic: ChosenTactic | undefined;

  constructor(side: string, reply: Reply | undefined, tactic?: ChosenTactic) {
    [this.#side, this.#reply, this.#tactic] = [side, reply, tactic];
  }

  answer<Answer>(choice: Choice<Answer>): Answer {
    const [tactic, isOwn] = [this.#tactic, choice.side === this.#side];
    const way =
      tactic &&
      (isOwn || tactic.isMatched) &&
      choice.tactics?.[isOwn && choice.name === tactic.name ? tactic.place : 0];
    if (way) return way();
    if (choice.routine || isOwn) return choice.pick();
    this.#met ??= choice;
    const reply = this.#reply?.name === choice.name ? this.#reply : undefined;
    const supposed = reply && choice.options?.().find(({ answer }) => same(answer, reply.answer));
    return supposed ? supposed.answer : choice.pick();
  }

  replies(): Reply[] {
    if (!this.#met?.options) return [];
    const [{ name }, usual] = [this.#met, this.#met.pick()];
    const others = this.#met.options().filter(({ answer }) => !same(answer, usual));
    return others.map(({ answer, label }) => ({ name, answer, label }));
  }
}
