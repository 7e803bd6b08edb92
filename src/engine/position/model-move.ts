import type { Path } from '../../space/course.ts';
import { trail } from '../../space/geometry/trail.ts';
import { dot, minus, pathLength, type Point, samePoint, TOLERANCE, within } from '../../space/point.ts';
import { crosses, nearest, touches } from '../../space/shape.ts';
import { climbsTowards } from '../../space/sliding/climb.ts';
import { landing } from '../../space/sliding/landing.ts';
import { slideToMeet } from '../../space/sliding/meet.ts';
import { shoved } from '../../space/sliding/shove.ts';
import type { Surroundings } from '../../space/sliding/slide.ts';
import type { Surfaces } from '../../space/sliding/surfaces.ts';
import { Refusal, refusalOf } from '../errors.ts';
import type { Model, UnitCard } from '../muster.ts';
import type { Referee } from '../referee.ts';
import { inchesOf } from '../wording.ts';
import type { Board, Stand } from './board.ts';
import { measured } from './move.ts';
import { PathChoice, placeOf, type Tactic } from './path-choice.ts';

/** The rules of one kind of move by a single model, such as being pushed. */
export interface ModelMoveTerms {
  /** The name of the choice of its path, and the engine's way in words. */
  readonly name: string;
  readonly policy: string;
  /** As in "is pushed back". */
  readonly verb: string;
  readonly rule: string;
  /** The rule that stops it at bases, walls and edges; and any that take its place for one kind of thing. Any edge but a drop is a wall. */
  readonly passingRule: string;
  readonly barredBy?: Readonly<Record<'friend' | 'enemy' | 'wall' | 'drop', string>>;
  /** The rule that keeps it from touching a new enemy, if one does. */
  readonly keepsClear?: string;
  /** The rule that lets it go up and down between levels, if one does. */
  readonly climbs?: string;
  /** Whether it must go as far as the engine's path does. */
  readonly forced?: boolean;
  /** A further reason against a player's own path, given the engine's. With one, the model is not offered a stay. */
  unless?(move: ModelMove, path: Path, usual: Path): Refusal | undefined;
  /** Ways to pick a path, for the bot to try, the soundest first. */
  readonly tactics?: readonly Tactic<ModelMove>[];
}

/** The straightest way back that a model has. */
export interface WayBack<Card extends UnitCard> {
  readonly path: Path;
  /** Whether it goes the whole distance. */
  readonly isWhole: boolean;
  /** Where it is not whole, and meets a drop: the way to the edge, and where it would land if there is room below. */
  readonly drop?: { readonly name: string; readonly path: Path; landing(): Stand<Card> | undefined };
}

interface OnSurfaces<Card extends UnitCard> {
  readonly board: Board<Card>;
  readonly surfaces: Surfaces;
}

/** A hand on a board cannot place a base more finely than this. */
const BY_HAND = 0.05;
/** Among more models than this, a move does not measure to every one. */
const MANY = 300;
const NOBODY: readonly never[] = [];

/** One model's move, which passes through no other base and slides along whatever it meets. */
export class ModelMove<Card extends UnitCard = UnitCard, World extends OnSurfaces<Card> = OnSurfaces<Card>> {
  // Declared only, as a long fight makes millions of them.
  declare readonly world: World;
  declare readonly stand: Stand<Card>;
  declare readonly terms: ModelMoveTerms;
  declare readonly distance: number;
  /** It may never be closing on these. */
  declare readonly from: readonly Stand<Card>[];

  constructor(
    world: World & OnSurfaces<Card>,
    stand: Stand<Card>,
    terms: ModelMoveTerms,
    distance: number,
    from: readonly Stand<Card>[] = NOBODY,
  ) {
    this.world = world;
    this.stand = stand;
    this.terms = terms;
    this.distance = distance;
    this.from = from;
  }

  #surroundings(): Surroundings<Model> {
    const { side } = this.stand.of;
    const shuns = this.terms.keepsClear === undefined ? undefined : (other: Model) => other.side !== side;
    const { board, surfaces } = this.world;
    return {
      bodies: board.stands,
      whereabouts: board.stands.length > MANY ? board.whereabouts : undefined,
      surfaces,
      shuns,
    };
  }

  /** The way nearest to a heading. It closes on none of `alsoFrom` either, if it can go the whole distance without. */
  back(heading: Point, alsoFrom: readonly Stand<Card>[] = NOBODY): WayBack<Card> {
    const { stand: body, distance, from } = this;
    const around = this.#surroundings();
    const { path, inches, brink } = shoved({ body, inches: distance, heading, from, alsoFrom }, around);
    if (brink?.edge.kind !== 'drop') return { path, isWhole: within(distance, inches) };
    const drop = { name: brink.edge.name, path: brink.path, landing: () => landing<Model>(body, brink, around) };
    return { path, isWhole: within(distance, inches), drop };
  }

  /** The way nearest to a heading; or nothing, if that takes it to the edge of the table. */
  backOnTable(heading: Point): Path | undefined {
    const { stand: body, distance: inches, from } = this;
    const shove = { body, inches, heading, from, alsoFrom: NOBODY, stopsAtTable: true };
    const { path, brink } = shoved(shove, this.#surroundings());
    const [{ size }, { minX, minY, maxX, maxY }] = [this.world.surfaces, this.end(path).shape];
    const room = size ? Math.min(minX, minY, size[0] - maxX, size[1] - maxY) : Infinity;
    return brink?.edge.kind === 'table' || (path.length > 0 && within(room, 0)) ? undefined : path;
  }

  /** Into contact with an enemy if it can, climbing or stepping round others; or else nearer; or else nowhere. */
  towards(target: Stand<Card>): Path {
    const { stand: body, distance: inches } = this;
    if (this.terms.climbs !== undefined && target.level !== body.level) {
      const climbs = climbsTowards(body, inches, target, this.world.surfaces);
      const isClear = (path: Path) => !this.world.surfaces.inTheWay(this.end(path).shape);
      const climb = climbs.find((path) => isClear(path) && !refusalOf(() => this.check(path)));
      if (climb) return climb;
    }
    const willDo = (other: Model) => other.side !== body.of.side;
    return slideToMeet<Model>({ body, inches, target, willDo }, this.#surroundings());
  }

  /** The model at the end of a path. */
  end(path: Path): Stand<Card> {
    const to = path[path.length - 1];
    if (!to) return this.stand;
    return this.stand.movedTo(to, this.terms.climbs === undefined ? undefined : this.world.surfaces.heightAt(to));
  }

  /** A refusal of a path, with its measurement. The reason follows the model's name. */
  refusal(path: Path, reason: string, rule = this.terms.rule): Refusal {
    return new Refusal(rule, `${this.stand.of.name} ${reason}`, measured(this.stand.at, path));
  }

  #checkLeg(start: Point, to: Point, end: Stand<Card>): void {
    const [{ stand, from }, { board, surfaces }] = [this, this.world];
    const [{ name, side }, { rule, passingRule, barredBy, keepsClear, climbs }] = [stand.of, this.terms];
    const [here, ground, ends] = [stand.movedTo(start), trail(stand.outline, start, to), [stand.shape, end.shape]];
    for (const { name: thing, kind, shape } of surfaces.edgesNear(stand.level, ground, 0)) {
      if ((climbs && (kind === 'rise' || kind === 'drop')) || !crosses(ground, shape, ends)) continue;
      const what = kind === 'drop' ? `go over the edge of ${thing}` : `cross ${thing}`;
      throw new Refusal(
        barredBy?.[kind === 'drop' ? kind : 'wall'] ?? passingRule,
        `${name} cannot ${what}`,
        nearest(here.shape, shape),
      );
    }
    for (const other of board.stands) {
      if (!other || other === stand) continue;
      const isEnemy = other.of.side !== side;
      if (crosses(ground, other.shape, ends)) {
        const broken = barredBy?.[isEnemy ? 'enemy' : 'friend'] ?? passingRule;
        throw new Refusal(broken, `${name} does not fit past ${other.of.name}`, here.spanTo(other));
      }
      const isLevel = other.level === stand.level || other.level === surfaces.heightAt(to);
      if (keepsClear && isEnemy && isLevel && !stand.touches(other) && touches(ground, other.shape))
        throw new Refusal(keepsClear, `${name} may not engage ${other.of.name}`, here.spanTo(other));
    }
    const neared = from.find((other) => dot(here.awayFrom(other), minus(to, start)) < -TOLERANCE);
    if (!neared) return;
    // After its first leg it is sliding along something.
    const broken = (samePoint(start, stand.at) ? undefined : barredBy?.wall) ?? rule;
    throw new Refusal(broken, `${name} may come no closer to ${neared.of.name}`, here.spanTo(neared));
  }

  /** Throws a `Refusal` if a path is illegal. Given the engine's path, it also throws if this one falls short of that. */
  check(path: Path, usual?: Path): void {
    const [{ stand, distance, terms }, { surfaces }, end] = [this, this.world, this.end(path)];
    const span = measured(stand.at, path);
    const inches = terms.climbs ? surfaces.cost(stand.at, path) : span.inches;
    if (!within(inches, distance)) {
      const reason = `${stand.of.name} goes ${inchesOf(inches)}, over ${inchesOf(distance)}`;
      throw new Refusal(terms.rule, reason, { ...span, inches });
    }
    path.forEach((to, index) => this.#checkLeg(path[index - 1] ?? stand.at, to, end));
    const fault = terms.climbs && surfaces.faultAt(end.shape);
    if (fault) throw this.refusal(path, `would be ${fault}`, terms.climbs);
    const least = usual && terms.forced ? pathLength(stand.at, usual) : 0;
    if (inches < least - BY_HAND)
      throw this.refusal(path, `can go ${inchesOf(least)}, and this is only ${inchesOf(inches)}`);
    const refusal = usual && terms.unless?.(this, path, usual);
    if (refusal) throw refusal;
  }

  /** Asks the model's owner for its path, where the engine would take the `usual` one. */
  choose(ref: Referee, usual: Path): Path {
    ref.cite(this.terms.passingRule);
    return ref.choose(new PathChoice(this, usual)).path;
  }

  /** The board once the model has followed a path, which is told under its rule. */
  follow(ref: Referee, path: Path): Board<Card> {
    const { world, stand, terms } = this;
    if (path.length === 0) return world.board;
    const end = this.end(path);
    ref.note(terms.rule, () => {
      const rise = end.level - stand.level;
      const level = rise === 0 ? '' : `, ${inchesOf(Math.abs(rise))} ${rise > 0 ? 'up' : 'down'}`;
      return `${stand.of.name} ${terms.verb} ${inchesOf(pathLength(stand.at, path))}, to ${placeOf(end.at)}${level}`;
    });
    return world.board.with(end);
  }

  /** The board once the model has been pushed over the edge of something, which is told under a rule. */
  fall(ref: Referee, rule: string, from: string, below: Stand<Card>): Board<Card> {
    const { world, stand } = this;
    const drop = () => `${inchesOf(stand.level - below.level)} to ${placeOf(below.at)}`;
    ref.note(rule, () => `${stand.of.name} is pushed off ${from}, and falls ${drop()}`);
    return world.board.with(below);
  }

  /** Asks for a path, and follows it. */
  make(ref: Referee, usual: Path): Board<Card> {
    return this.follow(ref, this.choose(ref, usual));
  }
}
