import type { TraitUse } from '../engine/trait-use.ts';

/** All that some odds have rested on, down any branch or in any trial. */
export class Citations {
  readonly rules = new Set<string>();
  readonly policies = new Set<string>();
  readonly #traits = new Map<string, TraitUse>();

  addTrait(use: TraitUse): void {
    const key = JSON.stringify([use.by.side, use.effect]);
    if (use.applied || !this.#traits.has(key)) this.#traits.set(key, use);
  }

  addRulesOf({ rules }: Citations): void {
    for (const rule of rules) this.rules.add(rule);
  }

  /** The effects that came to a roll, and never to one that they could bend. */
  get passedOver(): TraitUse[] {
    return [...this.#traits.values()].filter(({ applied }) => !applied);
  }
}
