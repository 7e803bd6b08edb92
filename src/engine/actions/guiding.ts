import { pathCost } from '../../space/course.ts';
import { CONTACT, pathLength, within } from '../../space/point.ts';
import type { Shape } from '../../space/shape.ts';
import { outlineRound } from '../../space/units/way-out.ts';
import { ifPossible } from '../errors.ts';
import type { Arc, Drag, Guides, Leeway, Marker, Models } from '../guides.ts';
import type { Stand } from '../position/board.ts';
import { flat } from '../position/move.ts';
import {
  type ActionIn,
  type CardIn,
  isDestroyed,
  type KeysIn,
  type Position,
  type UnitIn,
  unitNamed,
} from '../position/position.ts';
import type { Option } from '../referee.ts';
import type { Fields } from '../scenario/fields.ts';
import type { Fight } from '../scenario/scenario.ts';
import { inchesOf, plural } from '../wording.ts';
import { moveOf } from './moving.ts';
import {
  distancesOf,
  labelAgainst,
  nearestFirst,
  type OpenAction,
  openActions,
  reachesOf,
  shutActions,
} from './open-actions.ts';
import type { Order } from './rows.ts';
import type { ActionTable } from './table.ts';

/** How a board shows a game. None of it bears on what is legal. */
export interface Look<World extends Position> extends Partial<
  Pick<Guides<World, KeysIn<World>>, 'terrain' | 'choices' | 'motions'>
> {
  /** Give these only if facing matters. */
  readonly arcs?: readonly Arc[];
  /** The arcs of a unit whose facing matters, where that of others does not. */
  ownArcs?(unit: UnitIn<World>): readonly Arc[];
  /** Markers besides those that its marks declare. */
  markers?(world: World, unit: UnitIn<World>): Marker[];
  /**
   * The rings to draw for a move whose row does not say what it goes `through`; and the piece that the unit is `inside`,
   * if its moves are measured from the edge of that.
   */
  limits?(world: World, unit: UnitIn<World>): Omit<Leeway, 'paces'> & { readonly inside?: Shape };
  /** The world with a unit put down at the end of a drag, where that does more than move it. */
  dropped?(world: World, drag: Drag): World;
  /** The enemies that a unit which has been put down has met; those that it touches, if left out. */
  met?(world: World, unit: UnitIn<World>, drag: Drag): readonly CardIn<World>[];
  /** The enemies that it has gone by, where an action may be aimed at one in passing. */
  passed?(world: World, unit: UnitIn<World>, drag: Drag): readonly CardIn<World>[];
  /** Whether a drag is worth offering as this action, with its unit put down. All are, if left out. */
  offers?(order: Order<World>): boolean;
  /** The models of both sides that would then fight; those that touch, if left out. */
  fighters?(world: World, unit: UnitIn<World>): readonly Stand<CardIn<World>>[];
  /** The question to show odds of, where no one action attacks an enemy: it takes two, or the fight is already joined. */
  combinedAttack?(world: World, unit: UnitIn<World>, enemy: UnitIn<World>): Partial<Fight<KeysIn<World>>> | undefined;
  /** The question to show odds of, given that of the first action that reaches, where a player would do better. */
  bestAttack?(world: World, fight: Partial<Fight<KeysIn<World>>>): Partial<Fight<KeysIn<World>>> | undefined;
  /** How well a unit sees an enemy. */
  sight?(world: World, unit: UnitIn<World>, enemy: UnitIn<World>): 'clear' | 'partial' | 'blocked';
}

function markersOf(fields: Fields, marks: Readonly<Record<string, unknown>>): Marker[] {
  return Object.entries(fields).flatMap(([key, { marker }]): Marker[] => {
    const value = marks[key];
    if (!marker || !value || (Array.isArray(value) && value.length === 0)) return [];
    return [typeof value === 'number' ? { ...marker, label: plural(value, marker.label), count: value } : marker];
  });
}

/** The question that an action amounts to, if it is an attack. */
export function fightOf<World extends Position>(table: ActionTable<World>, world: World, action: ActionIn<World>) {
  const [row, order] = [table.rows[action.do]!, table.order(world, action)];
  const keys = row.fight?.(order);
  const names = { attacker: action.unit, ...(order.enemy && { defender: order.enemy.card.name }) };
  const fight = keys && ({ ...names, ...keys } as Partial<Fight<KeysIn<World>>>);
  return fight && (!row.target || 'defender' in fight) ? fight : undefined;
}

/** What a board that knows no rules is told, all of it from the table of actions. */
export function guidesFrom<World extends Position>(
  table: ActionTable<World>,
  look: Look<World>,
): Guides<World, KeysIn<World>> {
  const dropped = (world: World, drag: Drag): World =>
    look.dropped?.(world, drag) ?? {
      ...world,
      board: world.board!.moved(unitNamed(world, drag.unit).card, drag.paths, drag.facing),
    };

  function actionsOf(world: World, unit: UnitIn<World>, kind: 'move' | 'target') {
    const open = openActions(table, world, unit, (row) => row[kind]);
    return { open, shut: shutActions(table, world, unit, (row) => row[kind], open) };
  }

  function spentBy({ row, order }: OpenAction<World>, { paths }: Drag): number[] {
    const board = order.world.board!;
    const slow = row.move!.through && moveOf(row, order).terms.slow;
    return board.of(order.unit.card).map((stand, index) => {
      const path = paths[index] ?? [];
      if (row.move!.spent) return row.move!.spent(stand, path, order);
      if (board.table.map === 'hexes') return path.length;
      return slow ? pathCost(stand.mover(0), flat(path), slow) : pathLength(stand.at, flat(path));
    });
  }

  const option = (each: OpenAction<World>, keys: object, target?: string): Option<ActionIn<World>> => ({
    label: target === undefined ? each.name : labelAgainst(each, target),
    answer: { ...each.order.action, ...keys, ...(target !== undefined && { target }) },
  });

  /** A unit that is dropped on an enemy has tried whatever would reach it: to close with it, or else to shoot. */
  function attacks(world: World, unit: UnitIn<World>, enemy: string): Option<ActionIn<World>>[] {
    const [{ open, shut }, gap] = [actionsOf(world, unit, 'target'), table.gap(world, unit, unitNamed(world, enemy))];
    const reach = (each: OpenAction<World>) => Math.max(-1, ...reachesOf(each));
    const reaches = (each: OpenAction<World>) => within(gap, reach(each) + CONTACT);
    const closes = ({ row }: OpenAction<World>) => !row.target!.ranged;
    const barred = shut.filter((each) => closes(each) && reach(each) < Infinity).sort((a, b) => reach(a) - reach(b));
    const likeliest = new Set([
      ...[...open.filter(closes), ...barred, ...open].filter(reaches),
      ...open.filter(closes),
      ...open.filter((each) => reach(each) > 0),
      ...barred.filter(({ row }) => row.move),
      ...open,
      ...shut,
    ]);
    return Array.from(likeliest, (each) => ({
      ...option(each, {}, enemy),
      ...(each.row.move && !reaches(each) && { label: `${each.name} towards ${enemy}` }),
    }));
  }

  /** The shortest move that covers the ground, and an open one before one that is shut; and then the longest. */
  function likeliestMoves(world: World, unit: UnitIn<World>, drag: Drag): OpenAction<World>[][] {
    const { open, shut } = actionsOf(world, unit, 'move');
    // A turn on the spot is the same whichever way an action is taken.
    const ways = drag.paths.some((path) => path.length > 0)
      ? open
      : open.flatMap((each, index) => (open[index - 1]?.row === each.row ? [] : [{ ...each, name: each.row.name }]));
    const groups = [ways, shut].map((moves) => {
      const measured = moves.map((each) => {
        const distances = distancesOf(each);
        const covers = spentBy(each, drag).every((inches, model) => within(inches, distances[model]!));
        return { each, covers, rank: Math.max(...distances) * (covers ? 1 : -1) };
      });
      return measured.sort((a, b) => a.rank - b.rank);
    });
    return [true, false].flatMap((wanted) =>
      groups.map((group) => group.flatMap(({ each, covers }) => (covers === wanted ? [each] : []))),
    );
  }

  function meanings(world: World, drag: Drag): Option<ActionIn<World>>[] {
    const [unit, { paths, onto }] = [unitNamed(world, drag.unit), drag];
    if (onto !== undefined) return attacks(world, unit, onto);
    const after = dropped(world, drag);
    const [there, [first]] = [after.units[unit.card.index]!, after.board!.of(unit.card)];
    const met = look.met?.(after, there, drag) ?? after.board!.inContactWith(unit.card);
    const facing = drag.facing !== undefined || look.dropped ? first?.facing : undefined;
    const way = ({ order }: OpenAction<World>) => ({
      paths,
      ...(facing !== undefined && table.keysOf(order.action.do).includes('facing') && { facing }),
    });
    const needsTarget = ({ row }: OpenAction<World>) => row.target !== undefined && !row.target.optional;
    const seen = nearestFirst(table, after, there).map(({ enemy }) => enemy.card.name);
    const passed = (look.passed?.(after, there, drag) ?? []).filter((card) => !met.includes(card));
    const optionsAmong = (moves: readonly OpenAction<World>[]) => {
      const closing = moves.filter(({ row }) => row.target && !row.target.ranged);
      return [
        ...[...closing.filter(needsTarget), ...closing.filter((each) => !needsTarget(each))].flatMap((each) =>
          met.map(({ name }) => option(each, way(each), name)),
        ),
        ...moves.flatMap((each) => [
          ...(each.row.target?.ranged ? seen.map((name) => option(each, way(each), name)) : []),
          ...(needsTarget(each) || (met.length > 0 && closing.includes(each)) ? [] : [option(each, way(each))]),
        ]),
        ...passed.flatMap(({ name }) => closing.map((each) => option(each, way(each), name))),
      ];
    };
    return likeliestMoves(world, unit, drag)
      .flatMap(optionsAmong)
      .filter(({ answer }) => look.offers?.(table.order(after, answer)) ?? true);
  }

  function leeway(world: World, mover: string): Leeway {
    const unit = unitNamed(world, mover);
    const open = isDestroyed(unit) ? [] : openActions(table, world, unit, (row) => row.move);
    const { inside, ...limits } = look.limits?.(world, unit) ?? {};
    const paces = new Map<string, Leeway['paces'][number]>();
    for (const each of open) {
      const [distances, { action }] = [distancesOf(each), each.order];
      const alike = paces.get(distances.join());
      const walks = !each.row.target || each.row.target.optional;
      // A way such as "passing" is no name by itself.
      const name = each.name.startsWith(each.row.name) ? each.name : each.row.name;
      const label = [...new Set([...(alike?.label.split(' or ') ?? []), name])].join(' or ');
      const outlines = inside && { outlines: distances.map((inches) => outlineRound(inside, inches)) };
      paces.set(distances.join(), {
        label,
        distances,
        ...outlines,
        action: alike?.action ?? (walks ? action : undefined),
      });
    }
    const { keepAway, coherency } = open.find(({ row }) => row.move!.through)?.row.move!.through ?? {};
    return {
      paces: [...paces.values()].sort((a, b) => Math.max(...a.distances) - Math.max(...b.distances)),
      ...(keepAway && { keepAway: { distance: keepAway, label: `Stay over ${inchesOf(keepAway)} from an enemy` } }),
      ...(coherency !== undefined && { coherency: { inches: coherency, chain: false } }),
      ...limits,
    };
  }

  function charge(world: World, name: string, target: string) {
    const [unit, enemy] = [unitNamed(world, name), unitNamed(world, target)];
    if (isDestroyed(unit) || isDestroyed(enemy)) return undefined;
    const gap = table.gap(world, unit, enemy);
    for (const each of openActions(table, world, unit, (row) => row.fight && row.target && !row.target.ranged)) {
      const action = { ...each.order.action, target };
      const isInReach = reachesOf(each).some((reach) => within(gap, reach + CONTACT));
      const fight = isInReach && ifPossible(() => table.begin(world, action)) && fightOf(table, world, action);
      if (fight) return look.bestAttack ? look.bestAttack(world, fight) : fight;
    }
    return look.combinedAttack?.(world, unit, enemy);
  }

  function fighters(world: World, drag: Drag): Models[] {
    const after = dropped(world, drag);
    const [unit, board] = [unitNamed(after, drag.unit), after.board!];
    const touching = () =>
      board.of(unit.card).flatMap((stand) => board.touching(stand).flatMap((other) => [stand, other]));
    const stands = [...new Set(look.fighters?.(after, unit) ?? touching())];
    return [...new Set(stands.map(({ of }) => of.unit))].map((card) => ({
      unit: card.name,
      models: stands.flatMap(({ of }) => (of.unit === card ? [of.index] : [])).sort((a, b) => a - b),
    }));
  }

  return {
    meanings,
    leeway,
    charge,
    fighters,
    spent(world, drag) {
      const { open, shut } = actionsOf(world, unitNamed(world, drag.unit), 'move');
      const each = open[0] ?? shut[0];
      return each ? spentBy(each, drag) : [];
    },
    ...(look.sight && {
      sight(world, drag, enemy) {
        const after = dropped(world, drag);
        return look.sight!(after, unitNamed(after, drag.unit), unitNamed(after, enemy));
      },
    }),
    markers(world, name) {
      const unit = unitNamed(world, name);
      return isDestroyed(unit)
        ? []
        : [...markersOf(unit.card.fields.state, unit.marks), ...(look.markers?.(world, unit) ?? [])];
    },
    stocks: (world, side) =>
      Object.entries(world.units[0]!.card.fields.side).flatMap(([key, { marker }]) => {
        const value = world.sides[side]![key];
        if (!marker || value === undefined || value === false) return [];
        return [typeof value === 'number' ? `${value} ${marker.label}` : marker.label];
      }),
    arcs: look.arcs,
    ownArcs: (world, name) => look.ownArcs?.(unitNamed(world, name)) ?? [],
    terrain: look.terrain ?? {},
    choices: look.choices,
    motions: look.motions ?? {},
  };
}
