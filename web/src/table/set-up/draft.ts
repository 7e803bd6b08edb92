import { gameNamed, type Scenario } from 'affray';
import {
  boxRound,
  carrierOf,
  plus,
  type Point,
  readScenario,
  rounded,
  type Thing,
  tryEquipping,
  type UnitText,
} from '#ui';
import { unusedName } from '../../forms/values.ts';
import type { StoredHouseRules } from '../../store/records.ts';
import { drawnUp, regrouped } from './drawing-up.ts';

// A draft has a scenario's shape, but may break its rules for as long as it is being worked on.

export type Piece = NonNullable<Scenario['table']>['terrain'][number];
type Mission = NonNullable<Scenario['mission']>;

export const BARE_MISSION: Mission = {
  turns: 6,
  objectives: [],
  scoring: { objectives: 'each-turn', 'from-turn': 1, 'per-unit-destroyed': 1 },
};

export function emptyTable(game: string, map: string, houseRules?: StoredHouseRules): Scenario {
  const { options = {}, traits = [] } = houseRules ?? {};
  const size: Point = map === 'hexes' ? [24, 18] : [48, 48];
  return {
    version: 1,
    game,
    title: 'A new table',
    options,
    traits,
    table: { size, terrain: [] },
    units: [],
    mission: BARE_MISSION,
  };
}

export const terrainOf = (draft: Scenario): readonly Piece[] => draft.table?.terrain ?? [];
const withTerrain = (draft: Scenario, terrain: readonly Piece[]): Scenario => ({
  ...draft,
  table: { ...draft.table, terrain },
});
export const withMission = (draft: Scenario, changes: Partial<Mission>): Scenario => ({
  ...draft,
  mission: { ...(draft.mission ?? BARE_MISSION), ...changes },
});

/** A scenario to work on. One that had no table gets one, with its units drawn up on it. */
export function draftFrom(scenario: Scenario): Scenario {
  // Actions without a mission are a question about the table as it was given.
  const { actions: _actions, ...unscripted } = scenario;
  if (scenario.units.some(({ at }) => at)) return scenario.mission ? scenario : unscripted;
  const { game, title = 'A new table', options, traits } = scenario;
  const empty = { ...emptyTable(game, gameNamed(game).map), title, options, traits };
  return scenario.units.reduce<Scenario>((draft, unit) => withUnit(draft, unit, unit.side), empty);
}

/** The unit as its game reads it, which may be as several. Throws if the game cannot. */
function readUnit({ game, options, traits }: Scenario, unit: UnitText, side: string): readonly UnitText[] {
  const { at: _at, facing: _facing, lost: _lost, state: _state, ...profile } = unit;
  return readScenario({ game, options, traits, units: [{ ...profile, side }] }, [gameNamed(game)]).written.units;
}

export function withUnit(draft: Scenario, unit: UnitText, side: string): Scenario {
  return readUnit(draft, unit, side).reduce(
    (now, each) => ({
      ...now,
      units: [...now.units, drawnUp(now, { ...each, name: unusedName(each.name, now.units) })],
    }),
    draft,
  );
}

/** A unit that has been edited. If its size or its bases have changed, its models are found room where it stands. */
export function withEdited(draft: Scenario, index: number, unit: UnitText): Scenario {
  const isSound = typeof tryEquipping(unit, gameNamed(draft.game).fields) !== 'string';
  return withUnits(draft, draft.units.with(index, isSound ? regrouped(draft, index, unit) : unit));
}

export function withPiece(draft: Scenario, index: number, piece: Piece): Scenario {
  const before = terrainOf(draft)[index];
  const changed = withTerrain(draft, before ? terrainOf(draft).with(index, piece) : [...terrainOf(draft), piece]);
  if (!draft.mission || !before) return changed;
  return withMission(changed, {
    objectives: draft.mission.objectives.map((each) =>
      each.terrain === before.name ? { ...each, terrain: piece.name } : each,
    ),
  });
}

export function moved(draft: Scenario, { kind, index, part }: Thing, by: Point): Scenario {
  const shift = (at: Point, each = part) => ((part ?? each) === each ? rounded(plus(at, by)) : at);
  if (kind === 'unit') {
    const unit = draft.units[index]!;
    const at = unit.at!.map(([x, y, ...up], model) => [...shift([x, y], model), ...up] as const);
    const { fields } = gameNamed(draft.game);
    const units = draft.units.map((each) =>
      carrierOf(each, fields) === unit.name ? { ...each, at: each.at!.map(() => at[0]!) } : each,
    );
    return { ...draft, units: units.with(index, { ...unit, at }) };
  }
  if (kind === 'piece') {
    const piece = terrainOf(draft)[index]!;
    return withPiece(draft, index, { ...piece, outline: piece.outline.map((corner, each) => shift(corner, each)) });
  }
  const { objectives } = draft.mission!;
  return withMission(draft, {
    objectives: objectives.with(index, { ...objectives[index]!, at: shift(objectives[index]!.at!) }),
  });
}

/** Wheels a unit, or a piece on a table in inches, about its middle. */
export function wheeled(draft: Scenario, { kind, index, part }: Thing, degrees: number, hexes: boolean): Scenario {
  const about = (points: readonly Point[]) => {
    const { x, y, width, height } = boxRound(points);
    const [cx, cy, cos, sin] = [
      x + width / 2,
      y + height / 2,
      Math.cos((degrees * Math.PI) / 180),
      Math.sin((degrees * Math.PI) / 180),
    ];
    const tidy = (inches: number) => Math.round(inches * 1000) / 1000 + 0;
    return points.map(([px, py]): Point => [
      tidy(cx + (px - cx) * cos - (py - cy) * sin),
      tidy(cy + (px - cx) * sin + (py - cy) * cos),
    ]);
  };
  const [piece, unit] = [terrainOf(draft)[index]!, draft.units[index]!];
  if (kind !== 'unit')
    return kind === 'piece' && !hexes ? withPiece(draft, index, { ...piece, outline: about(piece.outline) }) : draft;
  const facings = unit.at!.map(
    (_, model) =>
      ((unit.facing?.[model] ?? unit.facing?.[0] ?? 0) + ((part ?? model) === model ? degrees + 360 : 0)) % 360,
  );
  const at = hexes || part !== undefined ? unit.at : about(unit.at!.map(([x, y]) => [x, y]));
  return {
    ...draft,
    units: draft.units.with(index, {
      ...unit,
      at,
      facing: new Set(facings).size === 1 ? facings.slice(0, 1) : facings,
    }),
  };
}

/** Takes a thing off the table, along with whatever named it. */
export function without(draft: Scenario, { kind, index }: Thing): Scenario {
  if (kind === 'objective') return withMission(draft, { objectives: draft.mission!.objectives.toSpliced(index, 1) });
  if (kind === 'unit') return withUnits(draft, draft.units.toSpliced(index, 1));
  const cleared = withTerrain(draft, terrainOf(draft).toSpliced(index, 1));
  const names = new Set(terrainOf(cleared).map(({ name }) => name));
  return draft.mission
    ? withMission(cleared, {
        objectives: draft.mission.objectives.filter(({ terrain }) => terrain === undefined || names.has(terrain)),
      })
    : cleared;
}

/** A question or a script is dropped once a unit that it may name has gone, or changed its name or its side. */
function withUnits(draft: Scenario, units: readonly UnitText[]): Scenario {
  const { fight: _fight, actions: _actions, ...rest } = draft;
  const isKept = ({ name, side }: UnitText) => units.some((unit) => unit.name === name && unit.side === side);
  return { ...(draft.units.every(isKept) ? draft : rest), units };
}
