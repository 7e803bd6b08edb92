import { oncePer } from '../../engine/once.ts';
import type { Setting, Standing } from '../../engine/ruleset.ts';
import { basesOf } from '../../engine/scenario/placed.ts';
import { sidesOf } from '../../engine/scenario/scenario.ts';
import { measureOn, type Site, sitesOf } from '../../engine/sites.ts';
import { centroid, type Point } from '../../space/point.ts';
import { disc } from '../../space/shape.ts';
import { Duels } from './duels.ts';
import { Guards } from './guards.ts';

/** A unit, measured for the evaluation. */
export interface Piece {
  readonly unit: number;
  readonly side: string;
  readonly standing: Standing;
  readonly models: number;
  readonly middle: Point;
  /** About how far its edge is from its middle. */
  readonly spread: number;
  /** For each objective: how many of its models are there, and how far the others are from it on average. */
  readonly there: readonly number[];
  readonly away: readonly number[];
}

export type Board = readonly Piece[];

/** Enough enemies to judge a unit's worth by. */
const MOST_COMPARED = 12;

const latest = oncePer((_ruleset: object) => new Map<number, { key: string; odds: object }>());

/** Where units stand has no bearing on these, so they are kept for the same armies once deployed, or with sides swapped. */
function oddsFor<World>(setting: Setting<World>, strength: number): Pick<GameFacts<World>, 'duels' | 'guards'> {
  const { ruleset, scenario, world } = setting;
  const units = scenario.units.map(({ at: _at, facing: _facing, ...unit }) => unit);
  const [kept, key] = [latest(ruleset), JSON.stringify([scenario.options, scenario.traits, units])];
  if (kept.get(strength)?.key !== key) {
    const duels = new Duels(setting, (unit) => ruleset.battle.standing(world, unit).threats, strength);
    kept.set(strength, { key, odds: { duels, guards: new Guards(setting, duels) } });
  }
  return kept.get(strength)!.odds as Pick<GameFacts<World>, 'duels' | 'guards'>;
}

/** What stays the same for a whole game. It depends on the scenario and the strength alone, so keeping it changes no decision. */
export class GameFacts<World> {
  readonly setting: Setting<World>;
  readonly standing: (world: World, unit: number) => Standing;
  readonly sites: readonly Site[];
  readonly apart: (a: Point, b: Point) => number;
  readonly duels: Duels<World>;
  readonly guards: Guards<World>;
  /** Each unit's worth, where an average side is worth 1. */
  readonly worth: readonly number[];
  /** The models in an average unit. */
  readonly crowd: number;
  readonly #places: ReadonlyMap<string, number>;
  readonly #radii: readonly number[];

  constructor(setting: Setting<World>, strength: number) {
    const { ruleset, scenario } = (this.setting = setting);
    const { units } = scenario;
    this.standing = (each, unit) => ruleset.battle.standing(each, unit);
    this.sites = sitesOf(scenario, ruleset.map);
    this.apart = measureOn(ruleset.map);
    this.crowd = units.reduce((sum, { models }) => sum + models, 0) / units.length;
    this.#places = new Map(units.map(({ name }, index) => [name, index]));
    this.#radii = units.map((unit) => {
      const base = basesOf(unit).at(-1)!;
      return ruleset.map === 'hexes'
        ? 0
        : (base.shape === 'round' ? base.diameter : Math.min(base.width, base.depth)) / 2;
    });
    ({ duels: this.duels, guards: this.guards } = oddsFor(setting, strength));
    const priced = units.every(({ points = 0 }) => points > 0);
    const worths = units.map(({ points }, unit) => (priced ? points! : this.#mettle(unit)));
    const each = worths.reduce((a, b) => a + b, 0) / sidesOf(scenario).length;
    this.worth = worths.map((worth) => worth / each);
  }

  /** Lanchester's measure: the root of how hard a unit hits, times how long it lasts. */
  #mettle(unit: number): number {
    const { scenario, world } = this.setting;
    const most = (a: number, b: number) =>
      Math.max(0, ...this.standing(world, a).threats.map((threat) => this.duels.between(a, b, threat).harm));
    const enemies = [...scenario.units.keys()].filter(
      (each) => scenario.units[each]!.side !== scenario.units[unit]!.side,
    );
    let [deals, takes] = [0.05, 0.05];
    for (const enemy of enemies.slice(0, MOST_COMPARED)) {
      deals += most(unit, enemy) + 0.05;
      takes += most(enemy, unit) + 0.05;
    }
    return Math.sqrt(deals / takes);
  }

  placeOf(name: string | undefined): number | undefined {
    return name === undefined ? undefined : this.#places.get(name);
  }

  piece(unit: number, standing: Standing): Piece {
    const { at } = standing;
    const [middle, radius] = [centroid(at), this.#radii[unit]!];
    const spread = radius + at.reduce((sum, spot) => sum + this.apart(spot, middle), 0) / (2 * Math.max(1, at.length));
    const [there, away]: [number[], number[]] = [[], []];
    for (const site of this.sites) {
      let [count, sum] = [0, 0];
      for (const spot of at) {
        const shortfall = site.shortfall(spot, disc(spot, radius));
        if (shortfall === 0) count++;
        sum += shortfall;
      }
      there.push(count);
      away.push(sum / Math.max(1, at.length));
    }
    return {
      unit,
      side: this.setting.scenario.units[unit]!.side,
      standing,
      models: at.length,
      middle,
      spread,
      there,
      away,
    };
  }

  board(world: World): Board {
    return this.setting.scenario.units.map((_, unit) => this.piece(unit, this.standing(world, unit)));
  }

  /** About the distance between two units' nearest edges. */
  gap(a: Piece, b: Piece): number {
    return Math.max(0, this.apart(a.middle, b.middle) - a.spread - b.spread);
  }
}

const known = oncePer((_setting: object) => new Map<number, object>());

/** Only duels that must be sampled gain by a higher strength. */
export function factsOf<World>(setting: Setting<World>, strength: number): GameFacts<World> {
  const [kept, used] = [known(setting), setting.ruleset.question.mustSample ? strength : 1];
  if (!kept.has(used)) kept.set(used, new GameFacts(setting, used));
  return kept.get(used) as GameFacts<World>;
}
