import type { Path } from '../course.ts';
import { distance, type Point, rounded, TOLERANCE } from '../point.ts';
import { Body } from './body.ts';
import { Slide, type Surroundings } from './slide.ts';

/** A move by one base to meet another, keeping to its own level. */
export interface Approach<Owner> {
  readonly body: Body<Owner>;
  readonly inches: number;
  readonly target: Body<Owner>;
  /** Whether meeting this one will do as well. */
  readonly willDo: (other: Owner) => boolean;
}

const MOST_SIDESTEPS = 5;
/** A move that gains less than this is not worth making. */
const LEAST_GAIN = 0.05;
/** How much further than the straight line it will go to get round a wall. */
const LONGEST_DETOUR = 12;

/** Round walls by the shortest way, as far as it gets before it meets another base. */
function detour<Owner>(approach: Approach<Owner>, around: Surroundings<Owner>, slide: Slide<Owner>): Path | undefined {
  const { body, target } = approach;
  const route = around.surfaces.detours.route(body, body.gapTo(target) + LONGEST_DETOUR, target.shape);
  if (!route) return undefined;
  const path: Point[] = [];
  let [from, left] = [body.at, approach.inches];
  for (const to of route.path) {
    const length = distance(from, to);
    if (length <= TOLERANCE) continue;
    const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    const inches = slide.run(from[0], from[1], dx, dy, Math.min(left, length));
    if (inches > TOLERANCE) path.push((from = rounded([from[0] + dx * inches, from[1] + dy * inches])));
    left -= inches;
    if (inches < length - 1e-4) break;
  }
  return path;
}

/** Into contact if it can, stepping round those in its way; or else nearer; or else nowhere. */
export function slideToMeet<Owner>(approach: Approach<Owner>, around: Surroundings<Owner>): Path {
  const { body, target, willDo } = approach;
  const slide = new Slide(body, approach.inches, around);
  const path: Point[] = [];
  let here = body;
  let left = approach.inches;
  let side = 0;
  let best = { legs: 0, inches: body.gapTo(target) - LEAST_GAIN };
  const advance = (dx: number, dy: number, most: number): number => {
    const inches = slide.run(here.x, here.y, dx, dy, most);
    if (inches <= TOLERANCE) return 0;
    const to = rounded([here.x + dx * inches, here.y + dy * inches]);
    path.push(to);
    here = here.movedTo(to);
    left -= inches;
    return inches;
  };
  const hasMet = () => slide.met instanceof Body && willDo(slide.met.of);
  for (let sidesteps = 0; left > TOLERANCE; sidesteps++) {
    const ahead = target.awayFrom(here);
    advance(ahead[0], ahead[1], left);
    if (hasMet()) return path;
    const inches = here.gapTo(target);
    if (inches < best.inches) best = { legs: path.length, inches };
    const { met, normalX, normalY } = slide;
    if (!met || met === target || sidesteps === MOST_SIDESTEPS) break;
    if (!(met instanceof Body))
      return (target.level === body.level ? detour(approach, around, slide) : undefined) ?? path.slice(0, best.legs);
    side ||= ahead[1] * normalX - ahead[0] * normalY < 0 ? -1 : 1;
    const stride = Math.min(left, 0.7 * (body.radius + met.radius));
    if (advance(-normalY * side, normalX * side, stride) === 0 && !hasMet()) {
      side = -side;
      if (advance(-normalY * side, normalX * side, stride) === 0 && !hasMet()) break;
    }
    if (hasMet()) return path;
  }
  return here.gapTo(target) < best.inches ? path : path.slice(0, best.legs);
}
