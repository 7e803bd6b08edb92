import { positionOf } from './play/position.ts';
import type { Referee } from './referee.ts';
import type { Setting } from './ruleset.ts';
import { BY_THE_MISSION, DEFAULT_TURNS, type Score, scoresAfter } from './scenario/mission.ts';
import { placedModels } from './scenario/placed.ts';
import { sidesOf } from './scenario/scenario.ts';
import { holderOf, type Site, sitesOf } from './sites.ts';
import { end, go, type Next } from './steps.ts';
import { listed, plural } from './wording.ts';

export interface Scoreboard {
  readonly points: Score;
  readonly objectives: readonly { readonly name: string; readonly holder: string | undefined }[];
}

function holders<World>(setting: Setting<World>, world: World): [Site, string | undefined][] {
  const { ruleset, scenario } = setting;
  const sites = sitesOf(scenario, ruleset.map);
  if (sites.length === 0) return [];
  const holds = scenario.units.map((_, unit) => ruleset.battle.condition(world, unit).holds);
  const models = placedModels(positionOf(setting, world)).filter(({ unit }) => holds[unit]);
  return sites.map((site) => {
    const counts = new Map<string, number>();
    for (const { unit, at, shape } of models) {
      const { side } = scenario.units[unit]!;
      if (site.shortfall(at, shape) === 0) counts.set(side, (counts.get(side) ?? 0) + 1);
    }
    return [site, holderOf(counts)];
  });
}

/** Points for objectives so far, and for each enemy unit that is gone. */
function pointsOf<World>(
  { ruleset, scenario }: Setting<World>,
  world: World,
  scored = scenario.mission?.scored,
): Score {
  const { units } = ruleset.snapshot(world);
  const gone = scenario.units.filter((unit, index) => units[index]!.lost.length === unit.models);
  const each = scenario.mission?.scoring['per-unit-destroyed'] ?? 0;
  const banked = new Map(Object.entries(scored ?? {}));
  const total = (side: string) => (banked.get(side) ?? 0) + each * gone.filter((unit) => unit.side !== side).length;
  return Object.fromEntries(sidesOf(scenario).map((side) => [side, total(side)]));
}

export function scoreboardOf<World>(setting: Setting<World>, world: World, scored?: Score): Scoreboard {
  const objectives = holders(setting, world).map(([{ name }, holder]) => ({ name, holder }));
  return { points: pointsOf(setting, world, scored), objectives };
}

function announce<World>(ref: Referee, { world, lines }: { world: World; lines: readonly string[] }): Next<World> {
  for (const line of lines) ref.note(BY_THE_MISSION, () => line);
  return end(world);
}

interface Account {
  readonly turn?: number;
  readonly scored?: Score;
}

/** Scores the turn that has just ended, if one has. */
export function closeTurn<World>(
  setting: Setting<World>,
  world: World,
  account: Account,
): (Account & { readonly next: Next<World> }) | undefined {
  const { ruleset, scenario } = setting;
  const { mission } = scenario;
  if (!mission) return undefined;
  const turn = account.turn ?? ruleset.snapshot(setting.world).turn.number;
  if (ruleset.snapshot(world).turn.number <= turn) return undefined;
  const banked = new Map(Object.entries(account.scored ?? mission.scored ?? {}));
  const lines = (scoresAfter(mission, turn) ? holders(setting, world) : []).map(([{ name, objective }, side]) => {
    if (side === undefined) return `${name}: held by nobody`;
    if ((objective.for ?? side) !== side) return `${name}: held by ${side}, for no points`;
    banked.set(side, (banked.get(side) ?? 0) + objective.points);
    return `${name}: held by ${side}, for ${plural(objective.points, 'point')}`;
  });
  const scored = Object.fromEntries(banked);
  const points = Object.entries(pointsOf(setting, world, scored)).map(([side, total]) => `${side} ${total}`);
  lines.push(`Points after turn ${turn} of ${mission.turns}: ${listed(points)}`);
  return { turn: turn + 1, scored, next: go(announce<World>, { world, lines }) };
}

/** How a whole game has ended, if it has: `red-wins`, or `draw`. The last side on the table wins, whatever the score. */
export function resultOf<World>(setting: Setting<World>, world: World, scored?: Score): string | undefined {
  const { ruleset, scenario } = setting;
  const { units, turn } = ruleset.snapshot(world);
  const standing = sidesOf({ units: scenario.units.filter((unit, index) => units[index]!.lost.length < unit.models) });
  if (standing.length <= 1) return standing.length === 1 ? `${standing[0]}-wins` : 'draw';
  if (turn.number <= (scenario.mission?.turns ?? DEFAULT_TURNS)) return undefined;
  const points = Object.entries(pointsOf(setting, world, scored)).filter(([side]) => standing.includes(side));
  const leader = holderOf(new Map(points));
  return leader === undefined ? 'draw' : `${leader}-wins`;
}
