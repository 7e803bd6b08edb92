import type { Choice } from '../engine/referee.ts';
import { same } from '../engine/same.ts';

/** An answer that another side is supposed to give to every choice of this name. */
export interface Reply {
  readonly name: string;
  readonly answer: unknown;
  readonly label: string;
}

/** Answers by the default policies, but for one reply; and notes the first real choice that is not this side's. */
export class Supposition {
  #met: Choice | undefined;
  readonly #side: string;
  readonly #reply: Reply | undefined;

  constructor(side: string, reply: Reply | undefined) {
    [this.#side, this.#reply] = [side, reply];
  }

  answer<Answer>(choice: Choice<Answer>): Answer {
    if (choice.routine || choice.side === this.#side) return choice.pick();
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
