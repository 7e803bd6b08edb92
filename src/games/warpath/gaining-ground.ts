import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end } from '../../engine/steps.ts';
import { touches } from '../../space/shape.ts';
import { destroyed } from './casualties.ts';
import { checkContact } from './contact.ts';
import type { Going } from './course.ts';
import { baseOf, bodiesOf, type Ground } from './ground.ts';
import { checkCoherency, chooseMarch, notClear, scattered } from './movement.ts';
import { findCharge, findClosing, findRetreat, findRoom, standingStill } from './pathfinding.ts';
import { checkPaths, type March, marched } from './paths.ts';
import { isDestroyed, livingRanks, type Unit } from './units.ts';
import { disengaging, engaging, type Next, withUnits, type World } from './world.ts';

export interface Victory {
  readonly world: World;
  /** The table before the casualties were taken off it. */
  readonly before: Ground | undefined;
  readonly winner: number;
  readonly loser: number;
  readonly outcome: string;
}

const freeMove = (ground: Ground, unit: number, engaged: readonly number[] = []): Going => ({
  ground,
  unit,
  double: false,
  engaging: engaged,
});

const givingGround = ({ world, winner, loser }: Victory, ground: Ground): Going => ({
  ...freeMove(ground, loser),
  leaving: world.units[loser]!.marks.engaged,
  beatenBy: winner,
});

// A question may leave Speed out, and its units then stay where they fought.
const canMove = (unit: Unit) => livingRanks(unit).every(({ model }) => model.stats.speed !== undefined);

/** Where the loser can go. If there was room before the casualties there is room now, which saves looking. */
function roomFor(ref: Referee, victory: Victory): (() => March) | undefined {
  const { world, before, winner, loser } = victory;
  const going = givingGround(victory, world.ground!);
  const forAll = ref.survey(findRoom, { going: givingGround(victory, before!), from: [winner] });
  const forSurvivors = forAll ? undefined : ref.survey(findRoom, { going, from: [winner] });
  if (!forAll && !forSurvivors) return undefined;
  return () => {
    const survivors = new Set(going.ground.stands[loser]!.map(({ model }) => model));
    const any = forSurvivors ?? {
      paths: forAll!.paths.filter((_, index) => survivors.has(before!.stands[loser]![index]!.model)),
    };
    return ref.survey(findRetreat, { going, from: [winner] }) ?? any;
  };
}

/** WP-GND-1: the winner's player may move the loser. WP-GND-2: it must end clear of every enemy, or be destroyed. */
export function gainGround(ref: Referee, victory: Victory): Next {
  const { world, winner, loser, outcome } = victory;
  const [won, beaten] = [world.units[winner]!, world.units[loser]!];
  const { name } = beaten.roster;
  if (isDestroyed(beaten))
    return end(world, outcome, world.ground && ((after) => followUp(after, world, winner, undefined)));
  if (!world.ground)
    return end(
      world,
      outcome,
      (after) => (after.note('WP-GND-1', () => `${name}: driven back`), disengaging(world, loser)),
    );
  if (!canMove(beaten)) return end(world, outcome);
  const drive = ref.choose<string>({
    name: 'gain-ground',
    rule: 'WP-GND-1',
    side: won.roster.side,
    prompt: () => `Drive ${name} back?`,
    policy: 'The winner drives the loser back, and then holds its ground.',
    pick: () => 'drive-back',
    options: () => [
      { answer: 'drive-back', label: `Drive ${name} back` },
      { answer: 'stay-engaged', label: 'Leave them, and stay engaged' },
    ],
  });
  if (drive === 'stay-engaged') {
    ref.note('WP-GND-1', () => `${name}: left in place, and still engaged`);
    return end(world, outcome);
  }
  ref.cite('WP-GND-2');
  if (roomFor(ref, victory))
    return end(world, outcome, (after) => followUp(after, driveBack(after, victory), winner, loser));
  ref.note('WP-GND-2', () => `${name}: nowhere to go that is over 1 inch from the enemy, and so destroyed`);
  const trapped = withUnits(world, destroyed(beaten));
  return end(trapped, outcome, (after) => followUp(after, trapped, winner, undefined));
}

function driveBack(ref: Referee, victory: Victory): World {
  const { world, winner, loser } = victory;
  const going = givingGround(victory, world.ground!);
  const { name } = world.units[loser]!.roster;
  const find = () => roomFor(ref, victory)!();
  const march = chooseMarch(ref, {
    rule: 'WP-GND-1',
    side: world.units[winner]!.roster.side,
    prompt: `Where to drive ${name}?`,
    going,
    world,
    find,
    check(own) {
      const after = checkPaths(going, own);
      const refusal = notClear(after, loser, 'WP-GND-2') ?? scattered(after, loser, 'WP-MOVE-3');
      if (
        refusal &&
        (refusal.rule === 'WP-GND-2' || !scattered(marched(going.ground, loser, find()), loser, 'WP-MOVE-3'))
      )
        throw refusal;
    },
  });
  ref.note('WP-GND-1', () => `${name}: driven back`);
  return disengaging({ ...world, ground: marched(going.ground, loser, march) }, loser);
}

/** WP-GND-3: the winner may make a free Move, which may re-engage the loser and no other unit. */
function followUp(ref: Referee, world: World, winner: number, loser: number | undefined): World {
  const unit = world.units[winner]!;
  const { name, side } = unit.roster;
  if (unit.marks.engaged.length > 0 || !canMove(unit)) return world;
  const going = freeMove(world.ground!, winner, loser === undefined ? [] : [loser]);
  const pursuit = () => (loser === undefined ? undefined : ref.survey(findCharge, going));
  const plan = ref.choose<string>({
    name: 'follow-up',
    rule: 'WP-GND-3',
    side,
    prompt: () => `A free Move for ${name}?`,
    world,
    pick: () => 'hold',
    options: () => [
      { answer: 'hold', label: 'Hold this ground' },
      ...(pursuit() ? [{ answer: 're-engage', label: 'Re-engage the loser' }] : []),
      { answer: 'move', label: 'Move elsewhere' },
    ],
  });
  if (plan === 'hold') return world;
  const pursued = plan === 're-engage' ? loser : undefined;
  const moving = pursued === undefined ? freeMove(going.ground, winner) : going;
  const march = chooseMarch(ref, {
    rule: 'WP-GND-3',
    side,
    prompt: `Where to move ${name}?`,
    going,
    world,
    asked: pursued === undefined,
    find: () => (pursued === undefined ? standingStill(going) : pursuit()!),
    check(own) {
      if (own.paths.every((path) => path.length === 0) && own.facing === undefined && pursued === undefined) return;
      const after = checkPaths(moving, own);
      checkCoherency(moving, after);
      if (pursued !== undefined) checkContact(after, winner, pursued);
    },
  });
  const moved = { ...world, ground: marched(going.ground, winner, march) };
  ref.note(
    'WP-GND-3',
    () =>
      `${name}: a free Move${pursued === undefined ? '' : ' back into contact, with no Assault until one of them activates'}`,
  );
  return pursued === undefined ? moved : engaging(moved, winner, pursued);
}

function closeIn(ref: Referee, world: World, index: number): World {
  const unit = world.units[index]!;
  const { name, side } = unit.roster;
  if (!world.ground || !canMove(unit)) return world;
  const going = freeMove(world.ground, index, unit.marks.engaged);
  const march = chooseMarch(ref, {
    rule: 'WP-GND-4',
    side,
    prompt: `Which models of ${name} close up?`,
    going,
    world,
    find: () => ref.survey(findClosing, going),
    check(own) {
      const after = checkPaths(going, own);
      const isTouching = (ground: Ground, model: number) => {
        const stand = ground.stands[index]![model]!;
        const enemies = going.engaging.flatMap((enemy) => bodiesOf(ground, enemy, stand.level));
        return enemies.some((body) => touches(baseOf(ground, stand), body));
      };
      const idle = own.paths.findIndex(
        (path, model) => path.length > 0 && (isTouching(going.ground, model) || !isTouching(after, model)),
      );
      if (idle >= 0) throw new Refusal('WP-GND-4', 'after a draw, a model may move only to come into base contact');
      const refusal = scattered(after, index, 'WP-MOVE-3');
      if (refusal && !scattered(going.ground, index, 'WP-MOVE-3')) throw refusal;
    },
  });
  const moved = march.paths.filter((path) => path.length > 0).length;
  if (moved > 0) ref.note('WP-GND-4', () => `${name}: ${moved} more into base contact`);
  return moved > 0 ? { ...world, ground: marched(world.ground, index, march) } : world;
}

/** WP-GND-4: after a draw neither unit moves, except to bring more of its models into base contact. */
export function closeRanks(world: World, attacker: number, defender: number): Next {
  return end(world, 'draw', world.ground && ((ref) => closeIn(ref, closeIn(ref, world, attacker), defender)));
}
