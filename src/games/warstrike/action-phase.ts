import { chooseRoute, ClimbingMove, Crowd, flat, type Paths, type Point } from '../../board.ts';
import { type ActionRule, go, type Referee, withMarks } from '../../toolkit.ts';
import type { Held } from './attacks.ts';
import { armsOf, type Card, type Model } from './cards.ts';
import { deadliness } from './deadliness.ts';
import { join, type Volley } from './hits.ts';
import { testLeadership } from './leadership.ts';
import { SHORTEST_WAY } from './move-policies.ts';
import { inOrderOfLoss } from './policies.ts';
import { fallBack } from './retreats.ts';
import { targetFor } from './sight.ts';
import { shed, suppress } from './suppression.ts';
import { OPENING_FIRE } from './traits.ts';
import { say } from './wording.ts';
import { enemiesOf, enemiesWithin, isEngaged, marksOf, type Next, type Stand, type World } from './world.ts';
import { type Harm, makeAttacks } from './wounds.ts';

/** A row of the table of actions, with how many shots it gives a gun. */
export interface Row extends ActionRule<World> {
  readonly move?: NonNullable<ActionRule<World>['move']> & { distance(model: Model): number };
  readonly shots?: (gun: Held) => number;
}

/** A unit's action. It moves by its `paths`, or else makes for its `goal`, if it has either. */
export interface Acting {
  readonly world: World;
  readonly row: Row;
  readonly unit: Card;
  readonly target: Card | undefined;
  readonly paths: Paths | undefined;
  readonly goal: Point | Card | undefined;
  readonly afterwards: (world: World) => Next;
}

/** WS-ACT-1: a unit with markers first tests Leadership. It sheds one for each success; or else one, and falls back. */
export function takeAction(ref: Referee, acting: Acting): Next {
  const { world, unit } = acting;
  const markers = marksOf(world, unit).suppression;
  if (markers === 0) return go(makeMove, acting);
  const successes = ref.call(testLeadership, { unit, dice: unit.rankAndFile.need('leadership'), markers });
  if (successes > 0) return go(makeMove, { ...acting, world: shed(ref, world, unit, successes, 'WS-ACT-1') });
  ref.note('WS-ACT-1', say.givesGround(unit));
  return acting.afterwards(fallBack(ref, shed(ref, world, unit, 1, 'WS-ACT-1'), unit));
}

/** WS-ACT-2: it passes friends but not enemies, and stays in coherency. WS-TER-1: it crosses no wall, and climbs count. */
export function moveOf({ world, row, unit }: Pick<Acting, 'world' | 'row' | 'unit'>): ClimbingMove<Card> {
  const [{ name, rule, move }, coherency] = [row, unit.rankAndFile.stats.leadership];
  const distance = (model: Model) => move!.distance(model);
  return new ClimbingMove(world, unit, {
    name,
    rule,
    distance,
    coherency,
    basesRule: 'WS-ACT-2',
    terrainRule: 'WS-TER-1',
  });
}

/** The world once a unit has followed some paths, legal or not. */
export const afterPaths = (world: World, card: Card, paths: Paths): World => ({
  ...world,
  board: world.board.moved(card, world.surfaces.levelled(paths)),
});

export function findPaths(acting: Pick<Acting, 'world' | 'row' | 'unit' | 'goal'>): Paths {
  const [move, goal] = [moveOf(acting), acting.goal!];
  return 'roster' in goal ? move.into(goal) : move.towards(goal);
}

/** WS-TER-1: inches climbed, up or down, count towards a move. */
export const spentOn = ({ surfaces }: World, { at }: Stand, path: Paths[number]): number =>
  surfaces.cost(at, flat(path));

function choosePaths(ref: Referee, { world, row, unit, goal }: Acting): Paths {
  return chooseRoute(ref, {
    rule: 'WS-ACT-1',
    unit,
    distance: row.move!.distance(unit.roster[0]!),
    policy: SHORTEST_WAY,
    world,
    find: () => ({ paths: ref.survey(findPaths, { world, row, unit, goal }) }),
    check: (route) => moveOf({ world, row, unit }).check(route),
  }).paths;
}

function makeMove(ref: Referee, acting: Acting): Next {
  const { world: before, row, unit } = acting;
  const paths = acting.paths ?? (acting.goal ? choosePaths(ref, acting) : []);
  const furthest = () => Math.max(...paths.map((path, model) => spentOn(before, before.board.of(unit)[model]!, path)));
  const moves = paths.some((path) => path.length > 0);
  ref.note('WS-ACT-1', row.move ? say.acts(unit, row.name, moves ? furthest : undefined) : say.holds(unit));
  if (!moves) return row.move ? go(openFire, acting) : acting.afterwards(before);
  ref.cite('WS-ACT-2');
  const world = afterPaths(before, unit, paths);
  // WS-CC-1: a move that brings any model within combat range starts a combat.
  if (enemiesWithin(world, unit).length === 0) return go(openFire, { ...acting, world });
  ref.note('WS-CC-1', say.startsCombat(unit));
  const place = 1 + Math.max(...world.units.map(({ marks }) => marks['started-combat'] ?? 0));
  return go(openFire, { ...acting, world: withMarks(world, unit, { 'started-combat': place }) });
}

/** WS-ACT-3: each unengaged model with range and sight fires one gun, the deadliest that it has. Halves round up. */
export function volleysOf({ world, row, unit, target }: Pick<Acting, 'world' | 'row' | 'unit' | 'target'>): Volley[] {
  const [{ board }, { shots }, volleys] = [world, row, [] as Volley[]];
  if (!shots || !target) return volleys;
  const [enemies, targets] = [enemiesOf(world, unit), new Crowd(board.of(target))];
  for (const stand of board.of(unit).filter((each) => !isEngaged(each, enemies))) {
    const open = armsOf(stand.of).guns.flatMap((gun) => {
      const enemy = targetFor(world, stand, gun, targets)?.of;
      return enemy ? [{ gun, enemy, dice: shots(gun.weapon) }] : [];
    });
    const worth = ({ gun, enemy, dice }: (typeof open)[number]) => dice * deadliness(gun, enemy, OPENING_FIRE);
    const [best] = open.sort((a, b) => worth(b) - worth(a));
    if (best) join(volleys, stand, best.gun, best.enemy, best.dice);
  }
  return volleys.map((volley) => ({ ...volley, dice: Math.ceil(volley.dice) }));
}

export function openFire(ref: Referee, acting: Acting): Next {
  const [{ world, unit, target }, volleys] = [acting, volleysOf(acting)];
  if (volleys.length === 0) return acting.afterwards(world);
  ref.note('WS-ACT-3', say.shoots(unit, target!));
  const victims = inOrderOfLoss(world, world.board.of(target!), []);
  return makeAttacks(world, { volleys, occasion: OPENING_FIRE, victims, brief: true, rest: acting, finish: afterFire });
}

/** WS-ACT-3: markers are counted for that action alone. */
const afterFire = (ref: Referee, world: World, { dead, count }: Harm, { target, afterwards }: Acting): Next =>
  afterwards(suppress(ref, world, [target!], dead.length > 0, count));
