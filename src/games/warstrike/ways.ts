import { InputError, Refusal } from '../../engine/errors.ts';
import type { Choice, Option, Referee } from '../../engine/referee.ts';
import { isRecord, readOrThrow } from '../../engine/scenario/field-groups.ts';
import { pathsField } from '../../engine/scenario/scenario-fields.ts';
import { inchesOf } from '../../engine/wording.ts';
import type { Path } from '../../space/course.ts';
import { trail } from '../../space/geometry/trail.ts';
import { dot, minus, pathLength, type Point, samePoint, TOLERANCE, within } from '../../space/point.ts';
import { crosses, nearest, touches } from '../../space/shape.ts';
import { awayFrom, inContact, spanOf } from '../../space/sliding/body.ts';
import type { Surroundings } from '../../space/sliding/slide.ts';
import type { Edge } from '../../space/sliding/surfaces.ts';
import type { Camp, Model } from './models.ts';
import { type Stand, standing, withStand, type World } from './world.ts';

/** The rules of one kind of move within a combat. */
export interface Manner {
  /** The name of the choice, and the move in words. */
  readonly name: string;
  readonly verb: string;
  readonly rule: string;
  readonly policy: string;
  /** Whether it may go up and down between levels. */
  readonly climbs?: true;
  /** What forbids passing through each kind of thing, where it is not the usual ruling. */
  readonly barredBy?: Readonly<Record<'friend' | 'enemy' | 'wall' | 'rise' | 'drop' | 'table', string>>;
}

/** One model's move within a combat. */
export interface Way {
  readonly world: World;
  readonly stand: Stand;
  readonly manner: Manner;
  readonly most: number;
  /** It may never be closing on these. */
  readonly from: readonly Stand[];
  /** The rule that keeps it from touching a new enemy, if one does. */
  readonly shy: string | undefined;
  /** The default policy's path. */
  readonly usual: Path;
  /** For a move that must be made: throws if a path that is otherwise legal falls short. */
  readonly demand: ((way: Way, path: Path) => void) | undefined;
}

const ENEMIES_OF = [(other: Model) => other.camp === 1, (other: Model) => other.camp === 0] as const;
export const isEnemyOf = (camp: Camp): ((other: Model) => boolean) => ENEMIES_OF[camp];

export function surroundings({ stands, field }: World, camp: Camp, shy: boolean): Surroundings<Model> {
  return { bodies: stands, surfaces: field.surfaces, shuns: shy ? isEnemyOf(camp) : undefined };
}

/** WS-TER-3: a model passes through no wall and no other model, and keeps to its level unless it is consolidating. */
function checkLeg({ world, stand, manner, from, shy }: Way, start: Point, to: Point, end: Point): void {
  const { label, camp } = stand.of;
  const [here, ground] = [stand.movedTo(start), trail(stand.outline, start, to)];
  const ends = [stand.shape, stand.movedTo(end).shape];
  const ruleFor = (thing: keyof NonNullable<Manner['barredBy']>) => manner.barredBy?.[thing] ?? 'WS-TER-3';
  for (const { name, kind, shape } of world.field.surfaces.edgesNear(stand.level, ground, 0)) {
    if ((manner.climbs && (kind === 'rise' || kind === 'drop')) || !crosses(ground, shape, ends)) continue;
    const what = kind === 'drop' ? `go over the edge of ${name}` : `cross ${name}`;
    throw new Refusal(ruleFor(kind), `${label} cannot ${what}`, nearest(here.shape, shape));
  }
  for (const other of world.stands) {
    if (!other || other === stand) continue;
    const isEnemy = other.of.camp !== camp;
    if (crosses(ground, other.shape, ends)) {
      const reason = `${label} does not fit past ${other.of.label}`;
      throw new Refusal(ruleFor(isEnemy ? 'enemy' : 'friend'), reason, spanOf(here, other));
    }
    const isLevel = other.level === stand.level || other.level === world.field.surfaces.heightAt(to);
    if (shy && isEnemy && isLevel && !inContact(stand, other) && touches(ground, other.shape))
      throw new Refusal(shy, `${label} may not engage ${other.of.label}`, spanOf(here, other));
  }
  const neared = from.find((other) => dot(awayFrom(here, other), minus(to, start)) < -TOLERANCE);
  if (!neared) return;
  const rule = samePoint(start, stand.at) || !manner.barredBy ? manner.rule : manner.barredBy.wall;
  throw new Refusal(rule, `${label} may come no closer to ${neared.of.label}`, spanOf(here, neared));
}

export function measured({ at }: Stand, path: Path) {
  return { from: at, to: path.at(-1) ?? at, inches: pathLength(at, path) };
}

/** WS-TER-1: inches climbed, up or down, count towards a move. */
export const costOf = ({ field }: World, { at }: Stand, path: Path): number =>
  pathLength(at, path) + field.surfaces.climb(at, path);

/** WS-TER-1: why a base cannot stand where an edge is in its way. */
export const straddling = ({ name, kind }: Edge): string =>
  kind === 'table' ? 'off the table' : kind === 'drop' ? `hanging over the edge of ${name}` : `overlapping ${name}`;

/** Throws a `Refusal` if the path is illegal. */
export function checkWay(way: Way, path: Path): void {
  const { world, stand, manner, most } = way;
  const { label } = stand.of;
  const span = { ...measured(stand, path), ...(manner.climbs && { inches: costOf(world, stand, path) }) };
  if (!within(span.inches, most))
    throw new Refusal(manner.rule, `${label} goes ${inchesOf(span.inches)}, over ${inchesOf(most)}`, span);
  path.forEach((to, index) => checkLeg(way, path[index - 1] ?? stand.at, to, span.to));
  const edge = manner.climbs && world.field.surfaces.inTheWay(stand.movedTo(span.to).shape);
  if (edge) throw new Refusal('WS-TER-1', `${label} would be ${straddling(edge)}`, span);
  way.demand?.(way, path);
}

/** A forced move goes its whole distance, or as far as it can. */
export function wholeWay({ stand, manner, usual }: Way, path: Path): void {
  const [span, least] = [measured(stand, path), pathLength(stand.at, usual)];
  // A hand on a board cannot place a base more finely than this.
  if (span.inches >= least - 0.05) return;
  const reason = `${stand.of.label} can go ${inchesOf(least)}, and this is only ${inchesOf(span.inches)}`;
  throw new Refusal(manner.rule, reason, span);
}

const PATHS = pathsField('inches');

/** Takes `{ path }`, or a board's `{ paths }` for the whole unit with only this model moved. */
function readPath({ world, stand }: Way, answer: unknown): Path {
  if (!isRecord(answer) || !('path' in answer || 'paths' in answer))
    throw new InputError('expected { path: [[x, y], …] }, the points that the model passes through');
  const paths = readOrThrow(PATHS, 'path' in answer ? [answer.path] : answer.paths, ['path']) ?? [];
  const own = 'path' in answer ? 0 : standing(world, stand.of.unit.models).indexOf(stand);
  if (paths.some((path, index) => index !== own && path.length > 0))
    throw new InputError(`only ${stand.of.label} moves now`);
  return (paths[own] ?? []).map(([x, y]): Point => [x, y]);
}

export function placeOf({ x, y }: Pick<Stand, 'x' | 'y'>): string {
  return `(${Number(x.toFixed(2))}, ${Number(y.toFixed(2))})`;
}

interface Answer {
  readonly path: Path;
}

// A class, as one is made for every move of every model.
class WayChoice implements Choice<Answer> {
  declare readonly name: string;
  declare readonly rule: string;
  declare readonly side: string;
  declare readonly policy: string;
  declare readonly routine: true;
  declare readonly way: Way;

  constructor(way: Way) {
    this.name = way.manner.name;
    this.rule = way.manner.rule;
    this.side = way.stand.of.unit.side;
    this.policy = way.manner.policy;
    this.routine = true;
    this.way = way;
  }

  get world(): World {
    return this.way.world;
  }

  get moves(): NonNullable<Choice['moves']> {
    return { unit: this.way.stand.of.unit.name, distance: this.way.most };
  }

  prompt(): string {
    const { stand, manner } = this.way;
    return `${stand.of.label} ${manner.verb}: where to?`;
  }

  pick(): Answer {
    return { path: this.way.usual };
  }

  options(): Option<Answer>[] {
    const { usual, demand } = this.way;
    const stay = { answer: { path: [] }, label: 'Stay put' };
    const [x, y] = usual.at(-1) ?? [];
    if (x === undefined || y === undefined) return [stay];
    return [{ answer: this.pick(), label: `To ${placeOf({ x, y })}` }, ...(demand ? [] : [stay])];
  }

  vet(answer: unknown): Answer {
    const path = readPath(this.way, answer);
    checkWay(this.way, path);
    return { path };
  }
}

/** The path that the model's owner gives it. */
export function chooseWay(ref: Referee, way: Way): Path {
  ref.cite('WS-TER-3');
  return ref.choose(new WayChoice(way)).path;
}

/** The world once the model has followed a path, which is told under its rule. */
export function follow(ref: Referee, { world, stand, manner }: Way, path: Path): World {
  if (path.length === 0) return world;
  const to = path[path.length - 1]!;
  const moved = stand.movedTo(to, manner.climbs ? world.field.surfaces.heightAt(to) : stand.level);
  ref.note(manner.rule, () => {
    const level =
      moved.level === stand.level
        ? ''
        : `, ${inchesOf(Math.abs(moved.level - stand.level))} ${moved.level > stand.level ? 'up' : 'down'}`;
    return `${stand.of.label} ${manner.verb} ${inchesOf(pathLength(stand.at, path))}, to ${placeOf(moved)}${level}`;
  });
  return withStand(world, moved);
}

export const takeWay = (ref: Referee, way: Way): World => follow(ref, way, chooseWay(ref, way));
