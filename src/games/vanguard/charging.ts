import { CONTACT, type Flank, FLANKS, measured, type Span, within } from '../../board.ts';
import { inchesOf, Refusal, refusalOf } from '../../toolkit.ts';
import type { Card } from './models.ts';
import { checkMove, isCharge, moveOf, type Moving, type Pace, type SidedRoute } from './movement.ts';
import { unseen } from './sight.ts';

/** VG-ENG-7: a route is direct if it is no more than this much longer than the shortest. */
export const DIRECT_ENOUGH = 0.25;

/** What any move comes to. VG-ENG-4: a Charge is at a target seen before moving, by the most direct route. */
export function checkRoute(moving: Moving, route: SidedRoute): ReturnType<typeof checkMove> {
  const { board, card, pace, target } = moving;
  if (!isCharge(pace)) return checkMove(moving, route);
  const blind = unseen(board, card, target!);
  if (blind) throw blind;
  const [made, move] = [checkMove(moving, route), moveOf(moving)];
  const path = move.pathIn(route.paths);
  const least = path.length > 1 ? move.approach(board.standOf(target!))?.inches : undefined;
  if (least === undefined || within(made.inches, least + DIRECT_ENOUGH)) return made;
  const reason = `a Charge takes the most direct route, which is ${inchesOf(least)}, and this one is ${inchesOf(made.inches)}`;
  throw new Refusal('VG-ENG-4', reason, measured(move.stand.at, path));
}

export function tooFar(card: Card, target: Card, pace: Pace, inches: number, span?: Span): Refusal {
  const reason = `${target.name} is ${inchesOf(inches)} away, and the ${pace.name} of ${card.name} is ${inchesOf(pace.distance)}`;
  return new Refusal(pace.rule, reason, span);
}

/** The shortest legal route that engages the target, on one side or on any; or why there is none. */
export function routeInto({ moving, side }: { moving: Moving; side: Flank | undefined }): SidedRoute | Refusal {
  const [{ board, card, pace }, target, move] = [moving, moving.target!, moveOf(moving)];
  const [enemy, span] = [board.standOf(target), board.span(card, target)];
  const blind = isCharge(pace) && unseen(board, card, target);
  if (blind) return blind;
  if (!within(span.inches, pace.distance + CONTACT)) return tooFar(card, target, pace, span.inches, span);
  const found = move.approach(enemy, side) ?? move.approachSquarely(enemy, side);
  if (found) {
    const { path, facing, flank } = found;
    const route = { paths: [path], ...(facing !== undefined && { facing }), side: flank };
    return refusalOf(() => checkRoute(moving, route)) ?? route;
  }
  const goal = side ? `the ${side} side of ${target.name}` : target.name;
  if (!(side ? [side] : FLANKS).some((each) => move.flushAgainst(enemy, each)))
    return new Refusal('VG-ENG-7', `there is no room for ${card.name} against ${goal}`, span);
  const limits = `${inchesOf(pace.distance)}${isCharge(pace) ? ', staying over 1 inch from other enemies' : ''}`;
  return new Refusal(pace.rule, `${card.name} has no way to ${goal} within its ${pace.name} of ${limits}`, span);
}
