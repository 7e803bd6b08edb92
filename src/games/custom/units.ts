import { parseDice } from '../../dice/expression.ts';
import { InputError, type Problem } from '../../engine/errors.ts';
import { muster, type UnitCard, type Profile } from '../../engine/muster.ts';
import type { Snapshot } from '../../engine/ruleset.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import type { Keys, Options } from './fields.ts';

export type Model = Profile<Keys>;

/** What never changes about a unit. Its models' Wounds lie end to end, so that one figure says how hurt it is. */
export class Band {
  readonly index: number;
  readonly name: string;
  readonly side: string;
  readonly options: Options;
  /** In the order that they fall (CG-DMG-2). */
  readonly models: readonly Model[];
  /** Whether they differ in more than their weapons. */
  readonly isMixed: boolean;
  readonly wounds: number;
  readonly #numbers: readonly number[];
  readonly #lostBefore: readonly number[];
  readonly #ends: number[] = [];

  constructor({ index, name, side, models, alive, text }: UnitCard<Keys>, options: Options) {
    [this.index, this.name, this.side, this.options] = [index, name, side, options];
    this.#numbers = alive.toReversed();
    this.#lostBefore = text.lost ?? [];
    this.models = this.#numbers.map((model) => models[model]!);
    this.isMixed = this.models.some((model) => !model.isLike(this.models[0]!));
    let wounds = 0;
    for (const { stats } of this.models) this.#ends.push((wounds += stats.wounds));
    this.wounds = wounds;
  }

  /** How many models have fallen, once it has lost so many Wounds. */
  fallen(hurt: number): number {
    return this.#ends.findLastIndex((end) => end <= hurt) + 1;
  }

  /** The Wounds of its first so many models. */
  woundsOf(models: number): number {
    return this.#ends[Math.min(models, this.#ends.length) - 1] ?? 0;
  }

  lost(hurt: number): number[] {
    const since = this.#numbers.slice(0, this.fallen(hurt)).map((model) => model + 1);
    return [...this.#lostBefore, ...since].toSorted((a, b) => a - b);
  }
}

export interface Unit {
  readonly band: Band;
  /** All the Wounds that it has lost. */
  readonly hurt: number;
  readonly fled: boolean;
}

export interface World {
  readonly units: readonly Unit[];
}

export const isGone = ({ band, hurt, fled }: Unit): boolean => fled || hurt >= band.wounds;

export const unitNamed = ({ units }: World, name: string): Unit => units.find(({ band }) => band.name === name)!;

export function withUnits(world: World, ...changed: readonly Unit[]): World {
  const units = [...world.units];
  for (const { band, hurt, fled } of changed) units[band.index] = { band, hurt, fled };
  return { units };
}

function checkRolls({ rolls }: Options): Problem[] {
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

function checkDamage(band: Band, fallen: number, damage: number): Problem[] {
  const wounds = band.models[fallen]?.stats.wounds ?? 1;
  const message = `expected less than the model's Wounds, ${wounds}`;
  return damage < wounds ? [] : [{ path: ['units', band.index, 'state', 'damage'], message }];
}

export function setUp(scenario: Scenario<Keys>): World {
  const units = muster(scenario, [], () => 'weapon').map((unit) => {
    const { damage, fled = false } = unit.text.state;
    return { band: new Band(unit, scenario.options), hurt: damage, fled };
  });
  const problems = [...checkRolls(scenario.options), ...units.flatMap(({ band, hurt }) => checkDamage(band, 0, hurt))];
  if (problems.length > 0) throw new InputError(problems);
  return { units };
}

export function snapshot({ units }: World): Snapshot<Keys> {
  return {
    units: units.map(({ band, hurt, fled }) => ({
      lost: band.lost(hurt),
      state: { damage: hurt - band.woundsOf(band.fallen(hurt)), ...(fled && { fled }) },
    })),
    turn: { number: 1 },
  };
}

export function amend(world: World, name: string, state: { damage?: number; fled?: boolean }): World {
  const { band, hurt, fled } = unitNamed(world, name);
  const fallen = band.fallen(hurt);
  const problems = checkDamage(band, fallen, state.damage ?? 0);
  if (problems.length > 0) throw new InputError(problems);
  const now = state.damage === undefined ? hurt : band.woundsOf(fallen) + state.damage;
  return withUnits(world, { band, hurt: now, fled: state.fled ?? fled });
}
