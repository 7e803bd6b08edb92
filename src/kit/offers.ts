import { ifPossible, type Refusal, refusalOf } from '../engine/errors.ts';
import type { Pace } from '../engine/guides.ts';
import { positionOf } from '../engine/play/position.ts';
import type { Setting } from '../engine/ruleset.ts';
import { type Placed, placedModels } from '../engine/scenario/placed.ts';
import { fightFrom } from '../engine/scenario/scenario-fields.ts';
import type { Action, Scenario, Spot } from '../engine/scenario/scenario.ts';
import { trail } from '../space/geometry/trail.ts';
import { hexDistance, neighbour, onMap } from '../space/hex.ts';
import { heading, ORIGIN, stepped } from '../space/point.ts';
import { area, footprint, isWithin, onTable } from '../space/shape.ts';

/** Nothing that is further than this from a path can bear on it. */
const WIDE_BERTH = 1.5;

/** A unit sent straight on in formation, and whether anything at all is near its way. */
function straight(position: Scenario, isHexes: boolean, own: readonly Placed[], degrees: number, length: number) {
  const { size, terrain = [] } = position.table ?? {};
  const others = placedModels(position).filter(({ unit }) => unit !== own[0]!.unit);
  if (isHexes) {
    const path = Array.from({ length }, (_, step) => neighbour(own[0]!.at, own[0]!.facing / 60, step + 1));
    const things = [...others.map(({ at }) => at), ...terrain.flatMap(({ outline }) => outline)];
    const isOpen = [own[0]!.at, ...path].every(
      (hex) => onMap(hex, size) && things.every((at) => hexDistance(hex, at) > 1),
    );
    return { paths: [path], isOpen };
  }
  const things = [...others.map(({ shape }) => shape), ...terrain.map(({ outline }) => area(outline))];
  const paths = own.map(({ at }): Spot[] => [stepped(at, heading(degrees), length)]);
  const isOpen = own.every(({ base, at, facing }) => {
    const ground = trail(footprint(base, ORIGIN, facing), at, stepped(at, heading(degrees), length));
    return (!size || onTable(ground, size)) && !things.some((shape) => isWithin(ground, shape, WIDE_BERTH));
  });
  return { paths, isOpen };
}

/** What is wrong with one ring that a board draws: open ground inside it is refused, or ground beyond it is not. */
function paceFault(setting: Setting, world: unknown, position: Scenario, own: readonly Placed[], pace: Pace) {
  const { battle, map } = setting.ruleset;
  const going = (degrees: number, length: number) => {
    const { paths, isOpen } = straight(position, map === 'hexes', own, degrees, length);
    return { isOpen, refusal: refusalOf(() => battle.act(world, { ...pace.action!, paths })) };
  };
  const [least, most] = [Math.min(...pace.distances), Math.max(...pace.distances)];
  for (const degrees of map === 'hexes' ? [0] : [0, 90, 180, 270]) {
    const [inside, beyond] = [going(degrees, least), going(degrees, most + 1)];
    // A unit that must close up, or get clear, is refused for where its models end and not for how far they go.
    const isForPlace = (refusal: Refusal) =>
      going(degrees, least / 2).refusal?.rule === refusal.rule && refusal.measurement;
    if (inside.isOpen && least > 0 && inside.refusal && !isForPlace(inside.refusal))
      return `${pace.label} is drawn as reaching ${least}, but ${inside.refusal.message}`;
    if (beyond.isOpen && !beyond.refusal) return `${pace.label} is drawn as reaching ${most}, but goes further`;
  }
  return undefined;
}

/** What is wrong with all that is offered to the side that is to act: its options, its rings, and the odds of its charges. */
export function offersFault(setting: Setting, world: unknown, offered: readonly Action[]): string | undefined {
  const { battle, guides, question } = setting.ruleset;
  const position = positionOf(setting, world);
  const models = placedModels(position);
  for (const action of offered) {
    const refusal = refusalOf(() => battle.act(world, action));
    if (refusal) return `${JSON.stringify(action)} is offered, but ${refusal.message}`;
  }
  for (const name of new Set(offered.map(({ unit }) => unit))) {
    const index = position.units.findIndex((unit) => unit.name === name);
    const own = models.filter(({ unit }) => unit === index);
    // One that is offered only something that costs no action, having had its go, is drawn as it would be afresh.
    if (!guides || own.length === 0 || battle.standing(world, index).ready === false) continue;
    for (const pace of guides.leeway(world, name).paces) {
      const isItsGo =
        pace.action && offered.some((action) => action.unit === name && battle.takes[action.do]?.length !== 0);
      const fault = isItsGo && ifPossible(() => paceFault(setting, world, position, own, pace));
      if (fault) return `for ${name}, ${fault}`;
    }
    for (const enemy of position.units.filter(({ side }) => side !== position.units[index]!.side)) {
      const fight = ifPossible(() => guides.charge(world, name, enemy.name));
      const refusal = fight && refusalOf(() => question.begin(world, fightFrom(setting.ruleset, fight), []));
      if (refusal) return `odds are shown for ${name} against ${enemy.name}, but ${refusal.message}`;
    }
  }
  return undefined;
}
