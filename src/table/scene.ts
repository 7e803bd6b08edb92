import type { Arc, Marker, TerrainLook } from '../engine/guides.ts';
import { positionOf } from '../engine/play/position.ts';
import type { Ruleset, Setting } from '../engine/ruleset.ts';
import { carrierOf } from '../engine/scenario/carried.ts';
import { DEFAULT_TURNS, type Score } from '../engine/scenario/mission.ts';
import { placedModels } from '../engine/scenario/placed.ts';
import { onTable, type Scenario, sidesOf } from '../engine/scenario/scenario.ts';
import { scoreboardOf } from '../engine/scoring.ts';
import { sitesOf } from '../engine/sites.ts';
import { warningsAbout } from '../report/warnings.ts';
import type { Base } from '../space/base.ts';
import { centroid, degreesOf, distance, minus, type Point } from '../space/point.ts';

/** One living model. */
export interface Figure {
  /** Its place in its unit, counted from 0, lost models included. */
  readonly model: number;
  readonly at: Point;
  readonly up: number;
  readonly facing: number;
  readonly base: Base;
  /** The name of a model that differs from the rest of its unit. */
  readonly member?: string;
}

export interface UnitView {
  readonly name: string;
  readonly side: string;
  /** How many models it began with. */
  readonly models: number;
  readonly figures: readonly Figure[];
  readonly markers: readonly Marker[];
  /** Its own arcs, if it has any. */
  readonly arcs?: readonly Arc[];
  /** It is inside another unit, and so its models are not drawn. */
  readonly isCarried?: true;
}

/** All on a table that can change. */
export interface Scene {
  readonly units: readonly UnitView[];
  readonly turn: number;
  readonly points?: Score;
  /** Who holds each objective. */
  readonly holders: readonly (string | undefined)[];
  /** What each side has in hand, as in "3 Power". */
  readonly stocks: Readonly<Record<string, readonly string[]>>;
}

export interface PieceView {
  readonly name: string;
  readonly kind: string;
  readonly look: TerrainLook;
  readonly help: string;
  readonly height: number;
  readonly outline: readonly Point[];
}

/** All on a table that stays put. */
export interface Layout {
  readonly game: string;
  readonly title: string;
  readonly map: Ruleset['map'];
  readonly size: Point | undefined;
  readonly sides: readonly string[];
  readonly turns: number;
  readonly terrain: readonly PieceView[];
  readonly objectives: readonly { readonly name: string; readonly at: Point; readonly within: number }[];
  readonly zones: Readonly<Record<string, readonly Point[]>>;
  readonly arcs: readonly Arc[];
  /** What must be said before any odds on this table. */
  readonly warnings: readonly string[];
}

/** For a game that does not say how its terrain is drawn. */
const USUAL_LOOKS = new Map<string, TerrainLook>([
  ['impassable', 'rock'],
  ['blocked', 'rock'],
  ['wall', 'wall'],
  ['obstacle', 'fence'],
  ['defensible', 'building'],
  ['decorative', 'scatter'],
]);

export function layoutOf(ruleset: Ruleset, scenario: Scenario): Layout {
  const { table, mission } = scenario;
  const kinds = new Map(Object.entries(ruleset.guides?.terrain ?? {}));
  return {
    game: ruleset.id,
    title: scenario.title ?? mission?.name ?? ruleset.name,
    map: ruleset.map,
    warnings: warningsAbout(scenario.units),
    size: table?.size,
    sides: sidesOf(scenario),
    turns: mission?.turns ?? DEFAULT_TURNS,
    terrain: (table?.terrain ?? []).map(({ name, kind, height, outline }) => {
      const { look = USUAL_LOOKS.get(kind) ?? 'rough', help = '' } = kinds.get(kind) ?? {};
      // Woods of no height would be a lie about sight.
      return { name, kind, look: look === 'woods' && height === 0 ? 'rough' : look, help, height, outline };
    }),
    objectives: sitesOf(scenario, ruleset.map).map(({ name, middle, within }) => ({ name, at: middle, within })),
    zones: mission?.deployment ?? {},
    arcs: ruleset.guides?.arcs ?? [],
  };
}

/** The units of a scenario as they are written, whether or not they may stand there. */
export function unitsOf(scenario: Pick<Scenario, 'units'>, markersOf?: (unit: string) => Marker[]): UnitView[] {
  const members = scenario.units.map((unit) =>
    unit.members.flatMap(({ name, count }) => Array<string>(count).fill(name)),
  );
  const figures = scenario.units.map((): Figure[] => []);
  for (const { unit, model, at, up, facing, base } of placedModels(scenario))
    figures[unit]!.push({ model, at, up, facing, base, member: members[unit]![model] });
  return scenario.units.map(({ name, side, models }, index) => ({
    name,
    side,
    models,
    figures: figures[index]!,
    markers: figures[index]!.length > 0 ? (markersOf?.(name) ?? []) : [],
  }));
}

/** Where facing means nothing, a model on a round base is shown facing the nearest enemy, as a player would stand it. */
export function posed({ guides, map, fields }: Ruleset, scenario: Scenario, views: UnitView[]): UnitView[] {
  const units = views.map((view, index): UnitView =>
    carrierOf(scenario.units[index], fields) ? { ...view, isCarried: true } : view,
  );
  if (guides?.arcs || map === 'hexes') return units;
  const middles = units.map(({ figures }) => centroid(figures.map(({ at }) => at)));
  return units.map((unit, index) => {
    const from = middles[index]!;
    const enemies = middles.filter((_, other) => units[other]!.side !== unit.side && units[other]!.figures.length > 0);
    if (enemies.length === 0 || unit.arcs) return unit;
    const facing = Math.round(
      degreesOf(
        minus(
          enemies.reduce((a, b) => (distance(from, a) <= distance(from, b) ? a : b)),
          from,
        ),
      ),
    );
    return {
      ...unit,
      figures: unit.figures.map((figure) => (figure.base.shape === 'round' ? { ...figure, facing } : figure)),
    };
  });
}

export function sceneOf(setting: Setting, world: unknown, scored?: Score): Scene {
  const { ruleset, scenario } = setting;
  const position = positionOf(setting, world, scored);
  const { guides } = ruleset;
  const units = unitsOf(position, (unit) => guides?.markers(world, unit) ?? []).map((unit) => {
    const arcs = guides?.ownArcs(world, unit.name) ?? [];
    return arcs.length > 0 ? { ...unit, arcs } : unit;
  });
  const score = scenario.mission && onTable(scenario) ? scoreboardOf(setting, world, scored) : undefined;
  return {
    units: posed(ruleset, position, units),
    turn: position.turn?.number ?? 1,
    points: score?.points,
    holders: score?.objectives.map(({ holder }) => holder) ?? [],
    stocks: Object.fromEntries(sidesOf(scenario).map((side) => [side, guides?.stocks(world, side) ?? []])),
  };
}
