import { InputError, parseDice, type Position, type Unit as UnitOf, UnitCard, withUnits } from '../../toolkit.ts';
import type { Keys, Options } from './fields.ts';

/** What never changes about a unit. Its models' Wounds lie end to end, so that one figure says how hurt it is. */
export class Card extends UnitCard<Keys> {
  /** The models that it begins with, in the order that they fall (CG-DMG-2). */
  readonly falling = this.alive.toReversed().map((model) => this.models[model]!);
  /** Whether they differ in more than their weapons. */
  readonly isMixed = this.falling.some((model) => !model.isLike(this.falling[0]!));
  readonly #ends: number[] = [];
  readonly wounds = this.falling.reduce((sum, { stats }, index) => (this.#ends[index] = sum + stats.wounds), 0);
  readonly #left: (readonly number[])[] = [];

  /** How many models have fallen, once it has lost so many Wounds. */
  fallen(hurt: number): number {
    return this.#ends.findLastIndex((end) => end <= hurt) + 1;
  }

  /** The Wounds of its first so many models. */
  woundsOf(models: number): number {
    return this.#ends[Math.min(models, this.#ends.length) - 1] ?? 0;
  }

  /** The models that are left once so many have fallen. It is one list each time, which odds need read only once. */
  leftAfter(fallen: number): readonly number[] {
    return (this.#left[fallen] ??= this.alive.slice(0, this.alive.length - fallen));
  }
}

export type World = Position<Card>;
export type Unit = UnitOf<Card>;
export type Profile = Card['models'][number];

/** A unit as a fight holds it. `hurt` is all the Wounds that it has lost. */
export interface Health {
  readonly card: Card;
  readonly hurt: number;
  readonly fled: boolean;
}

export function healthOf({ card, alive, marks: { damage, fled } }: Unit): Health {
  return { card, hurt: card.woundsOf(card.alive.length - alive.length) + damage, fled };
}

export const isGone = ({ card, hurt, fled }: Health): boolean => fled || hurt >= card.wounds;

export function withHealth(world: World, ...changed: readonly Health[]): World {
  const units = changed.map(({ card, hurt, fled }) => {
    const fallen = card.fallen(hurt);
    return { card, alive: card.leftAfter(fallen), marks: { damage: hurt - card.woundsOf(fallen), fled } };
  });
  return withUnits(world, ...units);
}

function checkRolls({ rolls }: Options) {
  return rolls.flatMap((listed, index) => {
    const { handfuls, plus } = parseDice(listed.dice ?? 'd6')!;
    const morale = listed.roll === 'morale';
    const faults = [
      rolls.findIndex(({ roll }) => roll === listed.roll) < index && `${listed.roll} is listed twice`,
      morale && index < rolls.length - 1 && 'morale comes last',
      morale && listed.needs !== 'stat' && typeof listed.needs === 'string' && 'morale needs "stat" or a number',
      morale && handfuls.length === 0 && 'expected dice, such as 2d6',
      !morale && listed.margin && 'only morale has a margin',
      !morale && (handfuls.length !== 1 || handfuls[0]!.count > 1 || plus !== 0) && 'expected one die, such as d10',
    ];
    return faults.flatMap((message) => (message ? [{ path: ['options', 'rolls', index], message }] : []));
  });
}

function checkDamage({ card, alive, marks }: Unit) {
  const wounds = card.models[alive.at(-1) ?? -1]?.stats.wounds ?? 1;
  const message = `expected less than the model's Wounds, ${wounds}`;
  return marks.damage < wounds ? [] : [{ path: ['units', card.index, 'state', 'damage'], message }];
}

/** Throws if the game's rolls, or any unit's damage, cannot be. */
export function deploy(world: World): World {
  const problems = [...checkRolls(world.units[0]!.card.options), ...world.units.flatMap(checkDamage)];
  if (problems.length > 0) throw new InputError(problems);
  return world;
}

export function checkMarks(world: World, unit: Unit): World {
  const problems = checkDamage(unit);
  if (problems.length > 0) throw new InputError(problems);
  return world;
}
