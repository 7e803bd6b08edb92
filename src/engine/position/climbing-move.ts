import type { Barrier, Course, Path } from '../../space/course.ts';
import { centroid, CONTACT, direction, distance, type Point, rounded, stepped, within } from '../../space/point.ts';
import { isWithin, type Shape } from '../../space/shape.ts';
import { closestPair, linked } from '../../space/sliding/crowd.ts';
import { straddling, type Surfaces } from '../../space/sliding/surfaces.ts';
import { advance } from '../../space/units/advance.ts';
import { chargeInto } from '../../space/units/charge.ts';
import { Refusal, refusalOf } from '../errors.ts';
import type { UnitCard } from '../muster.ts';
import { inchesOf } from '../wording.ts';
import type { Board, Paths, Stand } from './board.ts';
import { flat, measured, Move, type MoveTerms, type Route } from './move.ts';

/** One unit's move over walls and raised surfaces. It passes friends but not enemies, and ends on no base. */
export interface ClimbingTerms<Card extends UnitCard> extends Pick<MoveTerms<Card>, 'name' | 'rule' | 'distance'> {
  /** The rules that keep it from walls and edges, and from other bases. */
  readonly terrainRule: string;
  readonly basesRule: string;
  /** If each model starts within this of another, on the slant, it must end so. That is under `basesRule`. */
  readonly coherency?: number | undefined;
}

const solid = ({ shape }: { readonly shape: Shape }): Barrier => ({ shape, clearance: 0 });

/** A `Move` where a model's level is the height of the surface under it, and inches climbed count. */
export class ClimbingMove<Card extends UnitCard = UnitCard> extends Move<Card> {
  readonly #surfaces: Surfaces;
  readonly #own: ClimbingTerms<Card>;

  constructor({ board, surfaces }: { board: Board<Card>; surfaces: Surfaces }, unit: Card, terms: ClimbingTerms<Card>) {
    const { terrainRule, basesRule: rule } = terms;
    const base = ({ of, shape }: Stand<Card>) => ({ name: of.name, rule, shape, clearance: 0 });
    const walls = surfaces.walls.map(({ name, shape }) => ({ name, rule: terrainRule, shape, clearance: 0 }));
    const friends = board.all.filter(({ of }) => of.side === unit.side && of.unit !== unit);
    super(board, unit, {
      ...terms,
      barriers: [...walls, ...board.enemiesOf(unit).map(base)],
      occupied: friends.map((stand) => ({ ...base(stand), level: stand.level })),
      coherency: undefined,
      placingRule: rule,
    });
    [this.#surfaces, this.#own] = [surfaces, terms];
  }

  /** The board once the unit has followed some paths, legal or not. */
  after(paths: Paths): Board<Card> {
    return this.board.moved(this.unit, this.#surfaces.levelled(paths));
  }

  #straggler(board: Board<Card>): Stand<Card> | undefined {
    const [stands, { coherency }] = [board.of(this.unit), this.#own];
    if (stands.length < 2 || coherency === undefined) return undefined;
    return linked(stands, coherency).find((group) => group.length === 1)?.[0];
  }

  #checkPath(stand: Stand<Card>, path: Path, end: Stand<Card>): void {
    const [surfaces, { rule, terrainRule }] = [this.#surfaces, this.#own];
    const mover = stand.mover(this.terms.distance(stand.of));
    this.checkDistance(stand, mover, path, { inches: surfaces.climb(stand.at, path), rule, for: 'its climb' });
    for (const [index, to] of path.entries()) {
      const edge = surfaces.inTheWay(stand.movedTo(to).shape);
      if (!edge || (edge.kind !== 'table' && index < path.length - 1)) continue;
      const span = measured(stand.at, path.slice(0, index + 1));
      throw new Refusal(terrainRule, `${stand.of.name} would be ${straddling(edge)}`, span);
    }
    this.checkWay(stand, mover, path);
    this.checkEnd(end, stand.at);
  }

  override check({ paths }: Route): Board<Card> {
    const route = { paths: this.#surfaces.levelled(paths) };
    const after = super.check(route, (stand, path, end) => this.#checkPath(stand, flat(path), end));
    const straggler = this.#straggler(after);
    if (!straggler || this.#straggler(this.board)) return after;
    const span = straggler.spanTo(straggler.nearestOf(after.of(this.unit).filter((other) => other !== straggler))!);
    const reason = `would be ${inchesOf(span.inches)} from its unit, over ${inchesOf(this.#own.coherency!)}`;
    throw new Refusal(this.#own.basesRule, `${straggler.of.name} ${reason}`, span);
  }

  override towards(point: Point): Path[] {
    return this.#find(point, this.#surfaces.heightAt(point), []);
  }

  /** Paths into contact with an enemy if there are any, and otherwise as near to it as can be found. */
  override into(enemy: Card): Path[] {
    const [, nearest, gap] = closestPair(this.board.of(this.unit), this.board.of(enemy));
    const reaches = within(gap - CONTACT, Math.max(...this.movers.map(({ allowance }) => allowance)));
    const targets = reaches ? this.board.of(enemy).filter(({ level }) => level === nearest.level) : [];
    return this.#find(nearest.at, nearest.level, targets);
  }

  /** What is in the unit's way if it keeps to its level; or if it may climb as far as `level`. */
  #courseTo(level: number | undefined): Course {
    const [{ board, unit }, surfaces, { coherency }] = [this, this.#surfaces, this.#own];
    const own = board.of(unit);
    // Models out of reach cannot be in the way, and would only slow the search.
    const reach = Math.max(...this.movers.map(({ allowance }) => allowance)) + CONTACT;
    const others = board.all.filter(
      ({ of, shape }) => of.unit !== unit && own.some((each) => isWithin(each.shape, shape, reach)),
    );
    const levels = [...new Set([...own.map((stand) => stand.level), ...(level === undefined ? [] : [level])])];
    const [bottom, top] = [Math.min(...levels), Math.max(...levels)];
    const edges = [
      ...levels.flatMap((each) => surfaces.edgesAt(each)).filter(({ kind }) => kind === 'drop'),
      ...surfaces.raised.filter(({ height }) => height > bottom && height <= top && !levels.includes(height)),
    ];
    const binds = own.length > 1 && coherency !== undefined && !this.#straggler(board);
    return {
      size: surfaces.size,
      barriers: [
        ...surfaces.walls,
        ...surfaces.raised.filter(({ height }) => height > top),
        ...others.filter(({ of }) => of.side !== unit.side),
        ...(level === undefined ? edges : []),
      ].map(solid),
      occupied: [...others.filter(({ of }) => of.side === unit.side), ...(level === undefined ? [] : edges)].map(solid),
      coherency: binds ? { inches: coherency, chain: false } : undefined,
    };
  }

  /** Legal paths that get as near to a goal as can be found, touching `targets` if they can; all empty if there are none. */
  #find(goal: Point, level: number, targets: readonly Stand<Card>[]): Path[] {
    const own = this.board.of(this.unit);
    const isLegal = (paths: Paths) => !refusalOf(() => this.check({ paths }));
    const most = Math.min(...this.movers.map(({ allowance }) => allowance));
    const canClimb = own.some((stand) =>
      this.#surfaces.edgesNear(stand.level, stand.shape, most).some(({ kind }) => kind === 'rise' || kind === 'drop'),
    );
    const isLevel = !canClimb || own.every((stand) => stand.level === level);

    // The whole unit straight ahead in formation costs next to nothing to try.
    const middle = centroid(own.map(({ at }) => at));
    const [ahead, inches] = [direction(middle, goal), Math.min(most, distance(middle, goal))];
    const straight = own.map(({ at }) => [rounded(stepped(at, ahead, inches))]);
    if (targets.length === 0 && isLevel && inches > 1e-3 && isLegal(straight)) return straight;

    const contacts = targets.map(({ shape }) => shape);
    const by = (to: number | undefined): Path[] | undefined => {
      const course = this.#courseTo(to);
      const movers = this.movers.map(({ level: from = 0, ...mover }) => ({
        ...mover,
        allowance: Math.max(0, mover.allowance - Math.abs(from - (to ?? from))),
      }));
      const charge =
        contacts.length > 0 && chargeInto(movers, course, { contacts, within: 0, targets: contacts, reach: 2 });
      if (charge && isLegal(charge)) return charge;
      const paths = advance(movers, course, goal);
      return isLegal(paths) ? paths : undefined;
    };
    const shortfall = (paths: Paths) =>
      this.after(paths)
        .of(this.unit)
        .reduce((sum, stand) => sum + distance(stand.at, goal) + Math.abs(stand.level - level), 0);
    // The way from one roof to another may lie across the ground.
    const mayDescend = canClimb && level > 0 && own.some((stand) => stand.level > 0);
    return [by(undefined), !isLevel && by(level), mayDescend && by(0)].reduce<Path[]>(
      (best, paths) => (paths && shortfall(paths) < shortfall(best) - 1e-3 ? paths : best),
      own.map(() => []),
    );
  }
}
