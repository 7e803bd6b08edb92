import type { Path } from '../../space/course.ts';
import type { Point } from '../../space/point.ts';
import { InputError } from '../errors.ts';
import type { Choice, Option } from '../referee.ts';
import { isRecord, readOrThrow } from '../scenario/field-groups.ts';
import { pathsField } from '../scenario/scenario-fields.ts';
import type { Board, Stand } from './board.ts';
import { flat } from './move.ts';

/** A point as the log gives it, as in "(12, 3.25)". */
export const placeOf = ([x, y]: Point): string => `(${Number(x.toFixed(2))}, ${Number(y.toFixed(2))})`;

interface Answer {
  readonly path: Path;
}

/** A model's path, given its move and the engine's own path. As a method, it may ask for its own game's kind of move. */
export type Tactic<Move> = { path(move: Move, usual: Path): Path }['path'];

/** As much of a `ModelMove` as its choice needs. */
interface Moving {
  readonly world: { readonly board: Board };
  readonly stand: Stand;
  readonly terms: Record<'name' | 'rule' | 'policy' | 'verb', string> & {
    forced?: boolean;
    unless?: unknown;
    tactics?: readonly Tactic<Moving>[];
  };
  readonly distance: number;
  check(path: Path, usual: Path): void;
}

const PATHS = pathsField('inches');

/** A player's choice of where one model goes. It is a class, as one is made for every move of every model. */
export class PathChoice implements Choice<Answer> {
  declare readonly name: string;
  declare readonly rule: string;
  declare readonly side: string;
  declare readonly policy: string;
  declare readonly routine: true;
  declare private readonly move: Moving;
  declare private readonly usual: Path;

  constructor(move: Moving, usual: Path) {
    this.name = move.terms.name;
    this.rule = move.terms.rule;
    this.side = move.stand.of.side;
    this.policy = move.terms.policy;
    this.routine = true;
    this.move = move;
    this.usual = usual;
  }

  get world(): unknown {
    return this.move.world;
  }

  get moves(): NonNullable<Choice['moves']> {
    return { unit: this.move.stand.of.unit.name, distance: this.move.distance };
  }

  prompt(): string {
    return `${this.move.stand.of.name} ${this.move.terms.verb}: where to?`;
  }

  pick(): Answer {
    return { path: this.usual };
  }

  get tactics(): Choice<Answer>['tactics'] {
    const { move, usual } = this;
    return move.terms.tactics?.map((tactic) => () => ({ path: tactic(move, usual) }));
  }

  options(): Option<Answer>[] {
    const [to, { forced, unless }] = [this.usual.at(-1), this.move.terms];
    const stay = { answer: { path: [] }, label: 'Stay put' };
    return to ? [{ answer: this.pick(), label: `To ${placeOf(to)}` }, ...(forced || unless ? [] : [stay])] : [stay];
  }

  /** Takes `{ path }`, or a board's `{ paths }` for the whole unit with only this model moved. */
  vet(answer: unknown): Answer {
    const { world, stand } = this.move;
    if (!isRecord(answer) || !('path' in answer || 'paths' in answer))
      throw new InputError('expected { path: [[x, y], …] }, the points that the model passes through');
    const paths = readOrThrow(PATHS, 'path' in answer ? [answer.path] : answer.paths, ['path']) ?? [];
    const own = 'path' in answer ? 0 : world.board.of(stand.of.unit).indexOf(stand);
    if (paths.some((path, index) => index !== own && path.length > 0))
      throw new InputError(`only ${stand.of.name} moves now`);
    const path = flat(paths[own] ?? []);
    this.move.check(path, this.usual);
    return { path };
  }
}
