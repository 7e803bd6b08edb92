import { spendInForce } from '../../dice/budget.ts';
import { type Coherency, strays } from '../../space/coherency.ts';
import {
  type Barrier,
  breach,
  type Course,
  endBreach,
  isOnLevel,
  type Mover,
  type Path,
  pathCost,
} from '../../space/course.ts';
import { pathLength, type Point, within } from '../../space/point.ts';
import { closestOf, footprint, nearest, onTable, overlaps, type Span } from '../../space/shape.ts';
import { advance } from '../../space/units/advance.ts';
import { chargeInto } from '../../space/units/charge.ts';
import { withdraw } from '../../space/units/withdraw.ts';
import { InputError, Refusal } from '../errors.ts';
import type { UnitCard } from '../muster.ts';
import type { Referee } from '../referee.ts';
import { readOrThrow, record } from '../scenario/field-groups.ts';
import { decimal, type Fields } from '../scenario/fields.ts';
import { pathsField } from '../scenario/scenario-fields.ts';
import type { Spot } from '../scenario/scenario.ts';
import { inchesOf, plural } from '../wording.ts';
import type { Board, Paths, Stand } from './board.ts';

/** Something in the way, with the rule that makes it so. */
export interface Obstruction extends Barrier {
  readonly name: string;
  readonly rule: string;
}

/** One unit's move, before anyone has said where to. */
export interface MoveTerms<Card extends UnitCard = UnitCard> {
  /** As in "Double Move". */
  readonly name: string;
  /** The rule that limits how far it goes. */
  readonly rule: string;
  distance(model: Card['roster'][number]): number;
  /** What no path may cross, and what it may only not end on. */
  readonly barriers: readonly Obstruction[];
  readonly occupied: readonly Obstruction[];
  /** Ground where each inch costs two. */
  readonly slow?: Course['slow'];
  readonly coherency?: (Coherency & { readonly rule: string }) | undefined;
  /** The rules that charge for slow ground, and that keep bases on the table and off one another; `rule`, if left out. */
  readonly slowRule?: string;
  readonly placingRule?: string;
}

/** Where a unit goes: a path for each living model, and the way that they then face. */
export interface Route {
  readonly paths: Paths;
  readonly facing?: number;
}

/** A path without its levels. */
export const flat = (path: readonly Spot[]): Path => path.map(([x, y]) => [x, y]);

/** The line of a path from end to end, with its whole length. */
export const measured = (from: Point, path: Path): Span => ({
  from,
  to: path.at(-1) ?? from,
  inches: pathLength(from, path),
});

/** The first of a unit's models that is out of coherency, as a refusal. */
export function outOfCoherency(stands: readonly Stand[], coherency: Coherency, rule: string): Refusal | undefined {
  const shapes = stands.map(({ shape }) => shape);
  const out = strays(shapes, coherency);
  const [stray] = out;
  if (stray === undefined) return undefined;
  const others = shapes.filter((_, index) => (coherency.chain ? !out.includes(index) : index !== stray));
  const span = nearest(shapes[stray]!, closestOf(shapes[stray]!, others));
  const reason = `is ${inchesOf(span.inches)} from the rest of its unit, and must be within ${inchesOf(coherency.inches)}`;
  return new Refusal(rule, `${stands[stray]!.of.name} ${reason}`, span);
}

/** A move in inches. It finds paths, and judges them and a player's own by the same rules. */
export class Move<Card extends UnitCard = UnitCard> {
  readonly board: Board<Card>;
  readonly unit: Card;
  readonly terms: MoveTerms<Card>;

  constructor(board: Board<Card>, unit: Card, terms: MoveTerms<Card>) {
    [this.board, this.unit, this.terms] = [board, unit, terms];
  }

  /** Each living model, with how far it may go. */
  get movers(): Mover[] {
    return this.board.of(this.unit).map((stand) => stand.mover(this.terms.distance(stand.of)));
  }

  /** The table as the searches for a path take it. */
  get course(): Course {
    const { barriers, occupied, slow, coherency } = this.terms;
    return { size: this.board.table.size, barriers, occupied, slow, coherency };
  }

  /** Throws if a model has used more of its move than it has. `extra` is what it pays besides its path, as for a climb. */
  checkDistance(
    stand: Stand<Card>,
    mover: Mover,
    path: Path,
    extra?: { inches: number; rule: string; for: string },
  ): void {
    const { name, rule, slow, slowRule = rule } = this.terms;
    const [span, cost] = [measured(mover.at, path), pathCost(mover, path, slow)];
    const inches = cost + (extra?.inches ?? 0);
    if (within(inches, mover.allowance)) return;
    const more = [...(within(cost, span.inches) ? [] : ['slow ground']), ...(extra?.inches ? [extra.for] : [])];
    const goes = `${inchesOf(inches)}${more.length > 0 ? `, counting ${more.join(' and ')}` : ''}`;
    const broken = !within(span.inches, mover.allowance)
      ? rule
      : within(cost, mover.allowance)
        ? extra!.rule
        : slowRule;
    throw new Refusal(broken, `${stand.of.name} goes ${goes}, and its ${name} is ${inchesOf(mover.allowance)}`, {
      ...span,
      inches,
    });
  }

  /** Throws if a path leaves the table, or crosses anything on the mover's level. */
  checkWay(stand: Stand<Card>, mover: Mover, path: Path, barriers = this.terms.barriers): void {
    this.#checkOnTable(stand, mover, path);
    for (const barrier of barriers) {
      const span = isOnLevel(barrier, mover.level) ? breach(mover, path, barrier) : undefined;
      if (span) throw obstructed(stand, barrier, span, 'passes');
    }
  }

  /** Throws if a model may not stop where it now stands, having set out from `from`. */
  checkEnd(stand: Stand<Card>, from: Point): void {
    const mover = { ...stand.mover(0), at: from };
    this.#checkOnTable(stand, mover, [stand.at]);
    for (const barrier of [...this.terms.occupied, ...this.terms.barriers]) {
      const span = isOnLevel(barrier, stand.level) ? endBreach(mover, [stand.at], barrier) : undefined;
      if (span) throw obstructed(stand, barrier, span, 'ends');
    }
  }

  #checkOnTable({ of }: Stand<Card>, { base, at, facing }: Mover, path: Path): void {
    const [{ size }, { rule, placingRule = rule }] = [this.board.table, this.terms];
    const off = size ? path.findIndex((point) => !onTable(footprint(base, point, facing), size)) : -1;
    if (off >= 0) throw new Refusal(placingRule, `${of.name} leaves the table`, measured(at, path.slice(0, off + 1)));
  }

  /**
   * The board after a legal move; throws a `Refusal` otherwise. A game whose paths have rules of their own gives
   * `checkPath`, made of `checkDistance` and `checkWay`.
   */
  check(
    { paths, facing }: Route,
    checkPath?: (stand: Stand<Card>, path: readonly Spot[], end: Stand<Card>) => void,
  ): Board<Card> {
    spendInForce(200 + 150 * paths.length);
    const [{ board, unit }, { rule, placingRule = rule, coherency }] = [this, this.terms];
    const [stands, { movers }] = [board.of(unit), this];
    if (paths.length !== stands.length)
      throw new InputError(
        `${unit.name} needs ${plural(stands.length, 'path')}, one for each model, not ${paths.length}`,
      );
    const after = board.moved(unit, paths, facing);
    const ends = after.of(unit);
    for (const [index, end] of ends.entries()) {
      const [stand, path] = [stands[index]!, paths[index]!];
      if (path.length === 0 && end.facing === stand.facing) continue;
      if (checkPath) checkPath(stand, path, end);
      else {
        this.checkDistance(stand, movers[index]!, flat(path));
        this.checkWay(stand, movers[index]!, flat(path));
        this.checkEnd(end, stand.at);
      }
      const other = ends.find((each) => each !== end && each.level === end.level && overlaps(each.shape, end.shape));
      if (other)
        throw new Refusal(placingRule, `${end.of.name} ends on ${other.of.name}`, measured(stand.at, flat(path)));
    }
    // A unit that losses have scattered may move without mending it.
    const binds =
      coherency &&
      strays(
        stands.map(({ shape }) => shape),
        coherency,
      ).length === 0;
    const refusal = binds && outOfCoherency(ends, coherency, coherency.rule);
    if (refusal) throw refusal;
    return after;
  }

  /** Paths that go as far towards a point as they can. */
  towards(point: Point): Path[] {
    return advance(this.movers, this.course, point);
  }

  /** Paths into contact with an enemy, with as many models touching it as can be; or nothing, if there are none. */
  into(enemy: Card): Path[] | undefined {
    const targets = this.board.of(enemy).map(({ shape }) => shape);
    return chargeInto(this.movers, this.course, { contacts: targets, within: 0, targets, reach: 1 });
  }

  /** Paths that end as far from some enemies as they can, and over `clear` inches; or nothing, if there are none. */
  awayFrom(enemies: readonly Card[], clear: number): Path[] | undefined {
    const shapes = enemies.flatMap((enemy) => this.board.of(enemy).map(({ shape }) => shape));
    return withdraw(this.movers, this.course, shapes, { clear, far: true });
  }
}

/** @internal */
export function obstructed(
  { of }: Stand,
  { rule, name, clearance }: Obstruction,
  span: Span,
  verb: 'passes' | 'ends',
): Refusal {
  const reason =
    clearance > 0
      ? `${verb} ${inchesOf(span.inches)} from ${name}, and must stay over ${inchesOf(clearance)} away`
      : `${verb === 'ends' ? 'may not end on' : 'may not cross'} ${name}`;
  return new Refusal(rule, `${of.name} ${reason}`, span);
}

/** A player's choice of where a unit goes. */
export interface RouteChoice<Answer extends Route> {
  readonly rule: string;
  readonly unit: UnitCard;
  /** How far it may go, for a board to draw. */
  readonly distance?: number;
  /** The side that chooses, if it is not the unit's own, and what it is asked. */
  readonly side?: string;
  readonly prompt?: string;
  /** The engine's way in words, for an answer's assumptions. */
  readonly policy?: string;
  /** Whether the player is always asked, as the engine could not guess. */
  readonly asked?: boolean;
  /** The world for a board to show meanwhile, where the step has already changed it. */
  readonly world?: unknown;
  /** Keys that an answer may have besides `paths` and `facing`. */
  readonly keys?: Fields;
  /** The way that the engine would take. */
  find(): Answer;
  /** Throws if a player's own way is illegal. */
  check(route: Answer): unknown;
}

/** Asks where a unit goes. As this is a choice, a saved game keeps the paths, whoever found them. */
export function chooseRoute<Answer extends Route = Route>(ref: Referee, choice: RouteChoice<Answer>): Answer {
  const { rule, unit, distance, side = unit.side, policy, asked, world, keys } = choice;
  return ref.choose<Answer>({
    name: 'paths',
    rule,
    side,
    prompt: () => choice.prompt ?? `Where to move ${unit.name}?`,
    policy,
    routine: !asked,
    moves: { unit: unit.name, distance },
    world,
    pick: () => choice.find(),
    options: () => [{ answer: choice.find(), label: 'Where the engine would' }],
    vet(answer) {
      const fields = { paths: { ...pathsField('inches'), required: true as const }, facing: decimal(), ...keys };
      const route = readOrThrow(record(fields, { required: true }), answer, ['paths']) as unknown as Answer;
      choice.check(route);
      return route;
    },
  });
}
