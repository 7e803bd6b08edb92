import { Board, within, surfacesOf } from '../../board.ts';
import { inchesOf, InputError, type Position, sidesInTurn, type Unit, withMarks, wrongState } from '../../toolkit.ts';
import type { Card } from './cards.ts';
import type { Stand, World } from './world.ts';

/** WS-TER-1: a base stands wholly on one level, which is the height of the surface under it. */
export function deploy(position: Position<Card>): World {
  const [{ options }, sides] = [position.units[0]!.card, sidesInTurn(position).length];
  const board = position.board ?? Board.open(position.units);
  const surfaces = surfacesOf(board.table, { walls: ['wall'], raised: ['roof'] });
  const stands = board.all.map((stand) => stand.movedTo(stand.at, surfaces.heightAt(stand.at)));

  const problems: InputError['problems'][number][] = [];
  const wrong = (message: string, ...path: (string | number)[]) => problems.push({ path, message });
  if (sides > 2) wrong(`WarStrike has two sides, not ${sides}`, 'units');
  const twice = options.sequence.find((step, index) => options.sequence.indexOf(step) < index);
  if (twice) wrong(`"${twice}" is given twice`, 'options', 'sequence');
  for (const { kind, height, index } of board.table.pieces)
    if (kind === 'roof' && height === 0) wrong('a roof needs a "height" above the table', 'table', 'terrain', index);
  for (const { of, shape, level } of stands) {
    const [fault, given = level] = [surfaces.faultAt(shape), of.unit.text.at![of.index]![2]];
    const path = ['units', of.unit.index, 'at', of.index];
    if (fault) wrong(`this model is ${fault}; a base stands wholly on one level`, ...path);
    else if (!within(Math.abs(given - level), 0))
      wrong(`the surface here is ${inchesOf(level)} up, not ${given}; leave the third figure out`, ...path);
  }
  if (problems.length > 0) throw new InputError(problems);

  const [deaths, combats] = [[], { rounds: 0, dice: 0, ending: 'no-combat' }] as const;
  return { ...position, board: board.with(...stands), onTable: !!position.board, surfaces, options, deaths, combats };
}

/** Keeps a leader by his number, and leaves out the marks that say only what is usual. */
export function checkMarks(world: World, { card, alive, marks }: Unit<Card>, given: Partial<typeof marks>): World {
  const number =
    given.leader === undefined ? Number(marks.leader ?? 1) : card.modelCalled(given.leader, 'leader').index + 1;
  const { 'starting-models': starting = card.models.length } = marks;
  const tooFew = `${card.name} has ${alive.length} models now, so it started with at least that`;
  if (starting < alive.length) throw wrongState(card.index, 'starting-models', tooFew);
  const leader = number === 1 ? undefined : `${number}`;
  return withMarks(world, card, { leader, 'starting-models': starting === card.models.length ? undefined : starting });
}

const widthOf = (stand: Stand | undefined) => (stand ? stand.outline.maxX - stand.outline.minX : 0);

/** WS-CC-14: with no table the sides stand in two facing lines, bases touching, paired off from one end. */
export function lineUp(world: World, attackers: readonly Card[], defenders: readonly Card[], gap: number): World {
  const board = Board.open(world.units, [...attackers, ...defenders]);
  const [near, far] = [attackers.flatMap((card) => board.of(card)), defenders.flatMap((card) => board.of(card))];
  const step = (line: Stand[], place: number) =>
    line[place] ? (widthOf(line[place - 1]) + widthOf(line[place])) / 2 : 0;
  // The line of smaller bases opens out, so that each model still faces its partner.
  const xs: number[] = [];
  for (let place = 0; near[place] ?? far[place]; place++)
    xs.push((xs.at(-1) ?? 0) + Math.max(step(near, place), step(far, place)));
  const ours = near.map((stand, place) => stand.movedTo([xs[place]!, -stand.outline.maxY]));
  const theirs = far.map((stand, place) => stand.movedTo([xs[place]!, gap + stand.outline.maxY]));
  return { ...world, board: board.with(...ours, ...theirs) };
}
