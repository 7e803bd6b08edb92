import type { Budget } from './budget.ts';
import { totalChances } from './chances.ts';
import { always, exploding, repeat } from './distribution.ts';
import { addJoint, chanceOf, type Joint, Mixture } from './joint.ts';
import { plainWorth, type Progress } from './pool.ts';
import { type Faces, finalFaces, forAddedDice, readings, singledOut, type Stage } from './stage.ts';

/** Counts are packed into one number, so that adding the numbers adds the counts. Each is less than this. */
export const SPAN = 0x2_0000;

const NONE: Joint = new Map([[0, always(0)]]);

type Throw = readonly [stops: Joint, explodes: Joint];

/** The chances of any number of dice at one stage: of plain successes, under their outright and watched ones packed. */
export class StageDice {
  readonly #fresh: Joint;
  readonly #again: Joint;
  /** What a throw comes to if it adds no die, and if it does; where added dice may add more without end. */
  readonly #endless: Throw | undefined;
  readonly #budget: Budget;
  /** The dice that these add. */
  readonly #added: StageDice;
  /** The faces that may be singled out for a re-roll, and what a die that keeps each face comes to. */
  readonly #singled: readonly Faces[];
  readonly #keeping: (faces: Faces, chance: number) => Joint;
  readonly #sides: number;
  #latest = { count: 0, sum: NONE };

  constructor(stage: Stage, watching: Faces | undefined, budget: Budget) {
    this.#budget = budget;
    const read = readings(stage);
    const part = (chances: readonly number[], explodes: boolean) => {
      const faces = new Mixture(budget);
      read.forEach((reading, index) => {
        const others = reading.outright + (watching?.includes(index + 1) ? SPAN : 0);
        if (reading.explodes === explodes)
          faces.add(others, totalChances(plainWorth(reading), budget), chances[index]!);
      });
      return faces.joint();
    };
    const [standing, even] = [finalFaces(read), read.map(() => 1 / read.length)];
    const added = forAddedDice(stage);
    this.#added = added === stage ? this : new StageDice(added, watching, budget);
    const withAdded = (chances: readonly number[]) =>
      new Mixture(budget).addAll(part(chances, false)).addSum(this.#added.#fresh, part(chances, true)).joint();
    const isEndless = added === stage && read.some(({ explodes }) => explodes);
    this.#endless = isEndless ? [part(standing, false), part(standing, true)] : undefined;
    if (this.#endless) this.#fresh = withExplosions(this.#endless, 1, budget);
    else this.#fresh = added === stage ? part(standing, false) : withAdded(standing);
    this.#again = read.some(({ reroll }) => reroll) ? withAdded(even) : this.#fresh;
    [this.#singled, this.#sides] = [singledOut(stage), stage.sides];
    this.#keeping = (faces, chance) => {
      const again = faces.filter((face) => read[face - 1]!.reroll).length / read.length;
      return withAdded(
        read.map(({ reroll }, index) => chance * (again + Number(!reroll && faces.includes(index + 1)))),
      );
    };
  }

  /** A first throw, gone through die by die while holding aside those that would be singled out so far. */
  #withSingled(count: number): Joint {
    const [budget, singled, chance] = [this.#budget, this.#singled, 1 / this.#sides];
    const all = Array.from({ length: this.#sides }, (_, index) => index + 1);
    const kept = all.map((face) => this.#keeping([face], chance));
    let held = new Map<string, Joint>([[singled.map(() => 0).join(), NONE]]);
    for (let left = count; left > 0; left--) {
      const next = new Map<string, Mixture>();
      const under = (faces: Faces) =>
        next.get(faces.join()) ?? next.set(faces.join(), new Mixture(budget)).get(faces.join())!;
      for (const [key, sum] of held) {
        const aside = key.split(',').map(Number);
        for (const face of all) {
          const slot = singled.findIndex((order) => order.includes(face));
          const [order = [], before = 0] = [singled[slot], aside[slot]];
          if (slot < 0 || (before > 0 && order.indexOf(before) <= order.indexOf(face)))
            under(aside).addSum(sum, kept[face - 1]!);
          else if (before > 0) under(aside.with(slot, face)).addSum(sum, kept[before - 1]!);
          else under(aside.with(slot, face)).addAll(addJoint(sum, this.#again, budget), chance);
        }
      }
      held = new Map(Array.from(next, ([key, sums]) => [key, sums.joint()]));
    }
    return [...held.values()].reduce((sums, each) => sums.addAll(each), new Mixture(budget)).joint();
  }

  /** It is quickest when asked about the fewest fresh dice first. */
  throw({ fresh, again, bonusDice, throws = 0 }: Progress): Joint {
    const [freshDice, againDice, budget] = [
      throws > 0 ? this.#added : this,
      throws > 1 ? this.#added : this,
      this.#budget,
    ];
    const first = throws === 0 && this.#singled.length > 0 ? this.#withSingled(fresh) : freshDice.#sumOf(fresh);
    const sum = withMore(first, againDice.#again, again, budget);
    if (bonusDice.length === 0) return sum;
    return addJoint(sum, new Map([[0, totalChances({ handfuls: bonusDice, plus: 0 }, budget)]]), budget);
  }

  #sumOf(count: number): Joint {
    if (count === this.#latest.count) return this.#latest.sum;
    const from = this.#latest.count <= count ? this.#latest : { count: 0, sum: NONE };
    const sum =
      this.#endless && this.#fresh.size > 1
        ? withExplosions(this.#endless, count, this.#budget)
        : withMore(from.sum, this.#fresh, count - from.count, this.#budget);
    this.#latest = { count, sum };
    return sum;
  }
}

/** So many dice end with as many throws that stop, whatever the number that explode. */
function withExplosions([stops, explodes]: Throw, count: number, budget: Budget): Joint {
  const given = (part: Joint) => new Mixture(budget).addAll(part, 1 / chanceOf(part)).joint();
  const ofOne = exploding({ from: 0, chances: [chanceOf(stops)] }, { from: 1, chances: [chanceOf(explodes)] }, budget);
  const [{ from, chances }, oneMore, all] = [repeat(ofOne, count, budget), given(explodes), new Mixture(budget)];
  let sum = withMore(withMore(NONE, given(stops), count, budget), oneMore, from, budget);
  for (const chance of chances) {
    all.addAll(sum, chance);
    sum = addJoint(sum, oneMore, budget);
  }
  return all.joint();
}

/** Dice that differ in one count are doubled. Those that differ in more spread so widely that one at a time is quicker. */
function withMore(before: Joint, die: Joint, count: number, budget: Budget): Joint {
  if (count > 1 && die.size === 1) {
    const [others, plain] = [...die][0]!;
    return addJoint(before, new Map([[others * count, repeat(plain, count, budget)]]), budget);
  }
  let sum = before;
  for (let left = count; left > 0; left--) {
    const { spent } = budget;
    sum = addJoint(sum, die, budget);
    budget.foresee((left - 1) * (budget.spent - spent));
  }
  return sum;
}
