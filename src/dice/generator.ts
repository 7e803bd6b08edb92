import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Handful } from './expression.ts';

export const HIGHEST_SEED = 0xffff_ffff;

const GOLDEN = 0x9e37_79b1;

/** Mixes 32 bits, one to one. */
function stirred(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85eb_ca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2_ae35);
  return mixed ^ (mixed >>> 16);
}

/** Seeded dice. The same seed gives the same faces in every JavaScript engine. */
export class DiceCup {
  readonly #generator;

  constructor(seed: number) {
    // The generator is linear, so neighbouring seeds give related faces, even after a jump, unless they are stirred.
    this.#generator = xoroshiro128plusFromState([1, 2, 3, 4].map((word) => stirred(seed + Math.imul(word, GOLDEN))));
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return uniformInt(this.#generator, 0, count - 1);
  }

  throw({ count, sides, faces }: Handful): number[] {
    const thrown: number[] = [];
    for (let die = 0; die < count; die++) {
      const side = this.below(sides);
      thrown.push(faces?.[side] ?? side + 1);
    }
    return thrown;
  }
}

/** The seed of the nth trial of a run, so that any one trial can be replayed by itself. */
export function trialSeed(seed: number, trial: number): number {
  return (stirred(seed) + Math.imul(trial, 0x632b_e5ab)) >>> 0;
}
