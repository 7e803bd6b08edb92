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
import { distancesOf, labelAgainst, nearestFirst, type OpenAction, openActions, reachesOf } from './open-actions.ts';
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

  /** The open actions of a kind; or, so that a player is told why not, the ones that are shut. */
  function actionsOf(world: World, unit: UnitIn<World>, kind: 'move' | 'target'): OpenAction<World>[] {
    const open = openActions(table, world, unit, (row) => row[kind]);
    if (open.length > 0) return open;
    const rows = Object.entries(table.rows).filter(([, row]) => row[kind]);
    return rows.map(([key, row]) => ({
      name: row.name,
      row,
      order: table.order(world, { unit: unit.card.name, do: key } as ActionIn<World>),
    }));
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

  function meanings(world: World, drag: Drag): Option<ActionIn<World>>[] {
    const [unit, { paths, onto }] = [unitNamed(world, drag.unit), drag];
    const option = (each: OpenAction<World>, keys: object, target?: string) => ({
      label: target === undefined ? each.name : labelAgainst(each, target),
      answer: { ...each.order.action, ...keys, ...(target !== undefined && { target }) },
    });
    if (onto !== undefined) {
      const isRanged = ({ row }: OpenAction<World>) => Number(row.target!.ranged ?? false);
      return actionsOf(world, unit, 'target')
        .sort((a, b) => isRanged(a) - isRanged(b))
        .map((each) => option(each, {}, onto));
    }
    const after = dropped(world, drag);
    const [there, [first]] = [after.units[unit.card.index]!, after.board!.of(unit.card)];
    const met = look.met?.(after, there, drag) ?? after.board!.inContactWith(unit.card);
    const facing = drag.facing !== undefined || look.dropped ? first?.facing : undefined;
    // The shortest move that covers the ground comes first; and where none does, the longest.
    const rank = (each: OpenAction<World>) => {
      const [distances, spent] = [distancesOf(each), spentBy(each, drag)];
      const most = Math.max(...distances);
      return spent.every((inches, model) => within(inches, distances[model]!)) ? most : 1e6 - most;
    };
    const ranked = actionsOf(world, unit, 'move').sort((a, b) => rank(a) - rank(b));
    // A turn on the spot is the same whichever way an action is taken.
    const moves = paths.some((path) => path.length > 0)
      ? ranked
      : ranked.flatMap((each, index) =>
          ranked.findIndex(({ row }) => row === each.row) === index ? [{ ...each, name: each.row.name }] : [],
        );
    const way = ({ order }: OpenAction<World>) => ({
      paths,
      ...(facing !== undefined && table.keysOf(order.action.do).includes('facing') && { facing }),
    });
    const closing = moves.filter(({ row }) => row.target && !row.target.ranged);
    const needsTarget = ({ row }: OpenAction<World>) => row.target !== undefined && !row.target.optional;
    const seen = nearestFirst(table, after, there).map(({ enemy }) => enemy.card.name);
    return [
      ...[...closing.filter(needsTarget), ...closing.filter((each) => !needsTarget(each))].flatMap((each) =>
        met.map(({ name }) => option(each, way(each), name)),
      ),
      ...moves.flatMap((each) => [
        ...(each.row.target?.ranged ? seen.map((name) => option(each, way(each), name)) : []),
        ...(needsTarget(each) || (met.length > 0 && closing.includes(each)) ? [] : [option(each, way(each))]),
      ]),
      ...(look.passed?.(after, there, drag) ?? [])
        .filter((card) => !met.includes(card))
        .flatMap(({ name }) => closing.map((each) => option(each, way(each), name))),
    ].filter(({ answer }) => look.offers?.(table.order(after, answer)) ?? true);
  }

  function leeway(world: World, name: string): Leeway {
    const unit = unitNamed(world, name);
    const open = isDestroyed(unit) ? [] : openActions(table, world, unit, (row) => row.move);
    const { inside, ...limits } = look.limits?.(world, unit) ?? {};
    const paces = new Map<string, Leeway['paces'][number]>();
    for (const each of open) {
      const [distances, { action }] = [distancesOf(each), each.order];
      const alike = paces.get(distances.join());
      const walks = !each.row.target || each.row.target.optional;
      const label = alike ? `${alike.label} or ${each.name}` : each.name;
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
      const [each] = actionsOf(world, unitNamed(world, drag.unit), 'move');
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
