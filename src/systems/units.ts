import { InputError } from '../engine/errors.ts';
import { type CardParts, type Profile, UnitCard } from '../engine/muster.ts';
import { type Position, type Unit as UnitOf, withUnits } from '../engine/position/position.ts';
import type { Playable } from './language/system.ts';

/** So many models that are alike. */
export interface Rank {
  readonly model: Profile;
  readonly count: number;
}

/** What never changes about a unit. Its models' health lies end to end, so that one figure says how hurt it is. */
export class Card extends UnitCard {
  readonly system: Playable;
  /** The models that it begins with, in the order that they fall. */
  readonly falling = this.alive.toReversed().map((model) => this.models[model]!);
  /** Whether they differ in more than their weapons. */
  readonly isMixed = this.falling.some((model) => !model.isLike(this.falling[0]!));
  /** The points that would remove them all. */
  readonly health: number;
  readonly #lacking: Profile | undefined;
  readonly #ends: number[] = [];
  readonly #left: (readonly number[])[] = [];
  readonly #ranks: (readonly Rank[])[] = [];

  constructor(parts: CardParts, system: Playable) {
    super(parts);
    this.system = system;
    const { health } = system.damage;
    this.#lacking = this.falling.find(({ stats }) => typeof health === 'string' && stats[health] === undefined);
    this.health = this.falling.reduce((sum, model, index) => (this.#ends[index] = sum + this.healthOf(model)), 0);
  }

  /** A model that lacks the stat counts 1 until it is hurt, when `needHealth` asks for it. */
  healthOf({ stats }: Profile): number {
    const { health = Infinity } = this.system.damage;
    return typeof health === 'number' ? health : ((stats[health] as number | undefined) ?? 1);
  }

  needHealth(): void {
    this.#lacking?.need(this.system.damage.health as string);
  }

  /** How many models have fallen, once it has lost so many points. */
  fallen(hurt: number): number {
    let [low, high] = [0, this.#ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#ends[middle]! <= hurt) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The points that remove its first so many models. */
  pointsFor(models: number): number {
    return this.#ends[Math.min(models, this.#ends.length) - 1] ?? 0;
  }

  /** The points that it has lost after a blow, of which what one model does not need is lost unless it spills. */
  after(hurt: number, damage: number, spills: boolean): number {
    return Math.min(hurt + damage, spills ? this.health : this.pointsFor(this.fallen(hurt) + 1));
  }

  // These two give one list each time, which odds need read only once.

  /** The models that are left once so many have fallen. */
  leftAfter(fallen: number): readonly number[] {
    return (this.#left[fallen] ??= this.alive.slice(0, this.alive.length - fallen));
  }

  /** So many of its models, from the last that would fall. */
  ranksOf(models: number): readonly Rank[] {
    if (this.#ranks[models]) return this.#ranks[models];
    const counts = new Map<Profile, number>();
    for (const model of this.falling.toReversed().slice(0, models)) counts.set(model, (counts.get(model) ?? 0) + 1);
    return (this.#ranks[models] = Array.from(counts, ([model, count]) => ({ model, count })));
  }
}

export type World = Position<Card>;
export type Unit = UnitOf<Card>;

/** A unit as a fight holds it. `hurt` is all the points that it has lost, and so its marks have no `damage`. */
export interface Health {
  readonly card: Card;
  readonly hurt: number;
  readonly marks: Unit['marks'];
}

export const hurtOf = ({ card, alive, marks }: Unit): number =>
  card.pointsFor(card.alive.length - alive.length) + (marks['damage'] as number);

export const healthOf = (unit: Unit): Health => ({
  card: unit.card,
  hurt: hurtOf(unit),
  marks: { ...unit.marks, damage: 0 },
});

export const isGone = ({ card, hurt, marks }: Health): boolean => hurt >= card.health || marks['fled'] === true;

export const modelsLeft = ({ card, hurt }: Health): number => card.falling.length - card.fallen(hurt);

export function withHealth(world: World, ...changed: readonly Health[]): World {
  const units = changed.map(({ card, hurt, marks }) => {
    const fallen = card.fallen(hurt);
    return { card, alive: card.leftAfter(fallen), marks: { ...marks, damage: hurt - card.pointsFor(fallen) } };
  });
  return withUnits(world, ...units);
}

/** Throws if any of these units has more damage than could be. */
export function checkDamage(world: World, ...units: readonly Unit[]): World {
  const problems = units.flatMap(({ card, alive, marks }) => {
    const model = card.models[alive.at(-1) ?? -1];
    const health = model ? card.healthOf(model) : 1;
    const message = `expected less than the points that remove the model, ${health}`;
    return (marks['damage'] as number) < health ? [] : [{ path: ['units', card.index, 'state', 'damage'], message }];
  });
  if (problems.length > 0) throw new InputError(problems);
  return world;
}
