import { within } from '../../board.ts';
import { end, go, type Referee, Refusal } from '../../toolkit.ts';
import { routeInto, tooFar } from './charging.ts';
import { shortAction } from './costs.ts';
import { joined } from './engaging.ts';
import { say } from './log-wording.ts';
import { type Melee, strike } from './melee.ts';
import { type Next, unitOf } from './models.ts';
import { isCharge, type Pace } from './movement.ts';
import { chooseWay, type Directions, makeMove } from './moves.ts';
import { tire } from './waking.ts';

/** A move into contact, and the Melee that follows it. `distance` is the gap, where there is no table. */
export type ClosingIn = Melee & Directions & { readonly pace: Pace; readonly distance: number };

/** The route into contact, which is nothing with no table; or why the model does not reach. */
export function wayIn({ world: { board }, terms, by, pace, distance, side, route }: ClosingIn) {
  if (board) return route ?? routeInto({ moving: { board, card: by, pace, target: terms.defender }, side });
  return within(distance, pace.distance) ? undefined : tooFar(by, terms.defender, pace, distance);
}

/** VG-ENG-4: a Charge, with its free Melee. VG-ENG-3: after a Walk or a Run, the Melee is an action of its own. */
export function closeIn(ref: Referee, closing: ClosingIn): Next {
  const [{ terms, by, pace, bought, chosen }, way] = [closing, wayIn(closing)];
  const [charging, target] = [isCharge(pace), terms.defender];
  if (way instanceof Refusal) {
    ref.note(way.rule, () => say.doesNotReach(by, target, way.reason));
    return end(closing.world, 'charge-fails');
  }
  const moving = { board: closing.world.board!, card: by, pace, target };
  const made = way && makeMove(ref, moving, closing.route ?? chooseWay(ref, moving, pace.rule, () => way), pace.rule);
  if (!made) ref.note(pace.rule, () => say.intoContact(by, target, pace.name));
  const slowed = charging && (made?.slowed ?? false);
  if (slowed) ref.note('VG-ENG-4', () => say.losesChargeDie(by));
  const engaged = made ? { ...closing.world, board: made.board } : joined(closing.world, by, target);
  const spent = charging ? engaged : shortAction(engaged, by, 'melee');
  const world = unitOf(spent, by).marks.fatigued ? tire(ref, spent, by, terms) : spent;
  return go(strike, { world, terms, by, charging, slowed, bought, chosen });
}
