import { Board, Hex } from '../../board.ts';
import { InputError, isDestroyed, marked, type Position, withMarks } from '../../toolkit.ts';
import { barTo, hexOf, inMeleeWith, parting } from './map.ts';
import { type Card, healthOf, isSlain, type Unit, withHealth, type World } from './units.ts';

type Marks = Partial<Unit['marks']>;

export function deploy(position: Position<Card>): World {
  const { board } = position;
  const problems = position.units.flatMap(({ card: { index, text, alive } }) => {
    const [[q, r, level] = [], [facing = 0] = []] = [text.at?.[0], text.facing];
    const bar = board && alive.length > 0 && barTo(position, [q!, r!]);
    const faults = {
      facing: facing % 60 !== 0 && `a facing on hexes is a multiple of 60, not ${facing}`,
      at: (level !== undefined && 'a hex is two numbers, [q, r]') || (bar && `this hex is ${bar}`),
    };
    return Object.entries(faults).flatMap(([key, message]) =>
      message ? [{ path: ['units', index, key], message }] : [],
    );
  });
  if (problems.length > 0) throw new InputError(problems);
  const units = position.units.map((unit) =>
    isDestroyed(unit) ? marked(unit, { hp: unit.card.stats['dies-at'] }) : unit,
  );
  const turned = (stands: Board<Card>['stands']) => stands.map((each) => each?.turnedTo(Hex.turned(each.facing, 0)));
  return {
    ...position,
    units,
    board: board && new Board(board.table, turned(board.stands), turned(board.fallen)),
    cleared: 0,
  };
}

/** HX-STUN-2 and HX-STUN-3: one who has lost every attack is stunned, and one without the hit points is slain. */
export function checkMarks(before: World, unit: Unit, { 'in-melee': foes }: Marks): World {
  const { card } = unit;
  const { hp = card.stats.hp, 'attacks-lost': lost } = healthOf(unit);
  if (before.board && foes) throw new InputError('on a map, who is in melee is measured');
  const holder = isDestroyed(unit) && !isSlain(card, { hp }) && before.board?.holderOf(hexOf(before, card));
  if (holder) throw new InputError(`${card.name} cannot get up, as ${holder.of.name} now holds ${Hex.name(holder.at)}`);
  // A referee's list of enemies replaces what they say themselves, where a scenario's adds to it.
  const world =
    foes && foes !== card.text.state['in-melee']
      ? withMarks(parting(before, card), card, { 'in-melee': foes })
      : before;
  const stunned = unit.marks.stunned || lost >= card.attacks;
  const left = isSlain(card, { hp }) ? card.stats['dies-at'] : hp;
  return withHealth(world, card, { hp: left, stunned, 'attacks-lost': stunned ? 0 : lost });
}

export function savedMarks(world: World, unit: Unit): Marks {
  const { hp, 'attacks-lost': lost, 'attacks-made': made, 'points-spent': spent } = unit.marks;
  if (isDestroyed(unit)) return { hp };
  const foes = world.board ? [] : inMeleeWith(world, unit).map(({ card }) => card.name);
  const counts = {
    'attacks-lost': lost || undefined,
    'attacks-made': made || undefined,
    'points-spent': spent || undefined,
  };
  return { ...unit.marks, ...counts, 'in-melee': foes };
}
