import { CONTACT, Crowd, ModelMove, type ModelMoveTerms, type Path } from '../../board.ts';
import type { Referee } from '../../toolkit.ts';
import type { Card } from './cards.ts';
import { attackersIn, defendersIn, type InCombat, living, modelsOf } from './combat.ts';
import { abreast, rearFirst, STRAIGHT_AWAY, straightAway } from './move-policies.ts';
import { say } from './wording.ts';
import { enemiesOf, isEngaged, isInRange, marksOf, type Stand, withBoard, without, type World } from './world.ts';

/** WS-TER-3: a model that gives ground passes through no other, and keeps to its level. */
const givingGround = (verb: string, rule: string, more: Partial<ModelMoveTerms>): ModelMoveTerms => ({
  name: 'retreat',
  policy: STRAIGHT_AWAY,
  verb,
  rule,
  passingRule: 'WS-TER-3',
  keepsClear: rule,
  ...more,
});

/** As directly away as it can: it must gain about as much ground as the straightest way does. */
function notDirect(move: ModelMove<Card, World>, path: Path, usual: Path) {
  const gain = (taken: Path) => move.end(taken).gapTo(move.from[0]!);
  return gain(path) < gain(usual) - 0.5 ? move.refusal(path, 'can get more directly away than this') : undefined;
}

function stillInRange(move: ModelMove<Card, World>, path: Path, usual: Path) {
  const stays = isInRange(move.world, move.end(path), enemiesOf(move.world, move.stand.of.unit));
  return stays && path.join() !== usual.join() ? move.refusal(path, 'must withdraw out of combat range') : undefined;
}

const RETREAT = givingGround('retreats', 'WS-LD-6', { forced: true });
const RUN = givingGround('runs', 'WS-LD-7', { forced: true, unless: notDirect });
const WITHDRAW = givingGround('withdraws', 'WS-CC-12', { unless: stillInRange });
const FALL_BACK = givingGround('falls back', 'WS-ACT-1', { forced: true, unless: notDirect });

/** The enemies that a running model may not close on: those that it touches, or else the nearest. */
function pursuers(stand: Stand, enemies: Crowd<Stand>): Stand[] {
  const touching = enemies.near(stand, CONTACT);
  return touching.length > 0 ? touching : [enemies.nearest(stand)!];
}

/** The moves of a unit that has failed its Leadership test. */
export function giveGround(ref: Referee, state: InCombat, card: Card): World {
  const [{ options }, enemies, anyEnemy] = [state.world, defendersIn(state), enemiesOf(state.world, card)];
  const [runs, markers] = [state.combat.running.includes(card), marksOf(state.world, card).suppression];
  if (enemies.all.length === 0 || (!runs && markers === 0)) return state.world;
  // WS-LD-10: engaged models stay, unless the option says otherwise.
  const own = attackersIn(state).filter(({ of }) => of.unit === card);
  const free = own.filter((stand) => !isEngaged(stand, enemies));
  if (free.length < own.length) ref.cite('WS-LD-10');
  const stands = rearFirst(options['failed-engaged'] === 'stay' ? free : own, enemies);
  const headings = runs ? abreast(stands, enemies.all) : [];
  return stands.reduce((world, stand, index) => {
    // WS-LD-7: its full Move. WS-LD-6: 1 inch a marker, and no closer to any enemy.
    const move = runs
      ? new ModelMove(world, stand, RUN, stand.of.profile.need('move'), pursuers(stand, enemies))
      : new ModelMove(world, stand, RETREAT, markers, anyEnemy.outermostTo(stand));
    return withBoard(
      world,
      move.make(
        ref,
        runs ? straightAway(move, enemies, headings[index]) : move.back(stand.awayFromAll(enemies.all)).path,
      ),
    );
  }, state.world);
}

/** WS-CC-12: after a stalemate the first attacker withdraws out of range, or as far as it can. */
export function withdraw(ref: Referee, state: InCombat): World {
  const [own, range] = [
    living(state.world, modelsOf(state.combat, state.combat.terms.first)),
    state.world.options['combat-range'],
  ];
  const enemies = enemiesOf(state.world, own[0]!.of.unit);
  return rearFirst(own, enemies).reduce((world, stand) => {
    const [near, from] = [new Crowd(enemies.near(stand, range)), pursuers(stand, enemies)];
    // It may have to go several times the gap that it needs, to get round whatever is in its way.
    const needed = range + 0.1 - stand.gapTo(from[0]!);
    const moves = [1, 1.5, 2.5, 4].map((times) => new ModelMove(world, stand, WITHDRAW, needed * times, from));
    const enough = moves.find((move) => !isInRange(world, move.end(straightAway(move, near)), enemies));
    return withBoard(world, moves.at(-1)!.make(ref, straightAway(enough ?? moves.at(-1)!, near)));
  }, state.world);
}

/** WS-ACT-1: a unit that fails its test falls back its Move, and is removed if that reaches the table's edge. */
export function fallBack(ref: Referee, before: World, card: Card): World {
  const enemies = enemiesOf(before, card);
  if (enemies.all.length === 0) return before;
  const stands = rearFirst(before.board.of(card), enemies);
  // All go the same way, which keeps the unit together.
  const heading = stands.at(-1)!.awayFromAll(enemies.all);
  let world = before;
  for (const stand of stands) {
    const move = new ModelMove(world, stand, FALL_BACK, stand.of.profile.need('move'), pursuers(stand, enemies));
    const usual = move.backOnTable(heading);
    if (!usual) {
      ref.note('WS-ACT-1', say.leavesTable(card));
      return without(world, card.roster, 'lost-in-a-rout');
    }
    world = withBoard(world, move.make(ref, usual));
  }
  return world;
}
