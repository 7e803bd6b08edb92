import { chooseRoute, type Flank, type Point } from '../../board.ts';
import { end, InputError, type Referee, Refusal } from '../../toolkit.ts';
import { checkRoute, routeInto } from './charging.ts';
import { flank } from './fields.ts';
import { say } from './log-wording.ts';
import type { Card, Next, Order, World } from './models.ts';
import { isCharge, moveOf, type Moving, type Pace, type SidedRoute } from './movement.ts';

/** Where a model is told to go: by the player's own route, into an enemy, or towards a point. */
export interface Directions {
  readonly route?: SidedRoute | undefined;
  readonly target?: Card | undefined;
  readonly side?: Flank | undefined;
  readonly towards?: Point | undefined;
  readonly facing?: number | undefined;
}

/** An order's directions; throws if they are illegal. A move towards a point is always legal. */
export function directionsOf({ world, unit: { card }, enemy, action }: Order, pace: Pace): Directions {
  const [{ paths, towards, facing, side }, target] = [action, enemy?.card];
  if (towards && target) throw new InputError('"towards" goes without "paths" or a "target"');
  if (side && !target) throw new InputError('"side" is a side of the "target", which is not given');
  if (facing !== undefined && target && !paths)
    throw new InputError('a model that engages faces its target, so leave "facing" out');
  if (towards) return { towards, facing };
  if (!paths && !target && facing === undefined)
    throw new InputError(`"${action.do}" needs "paths", "towards", a "target" or a "facing"`);
  const moving = { board: world.board!, card, pace, target };
  const route = target && !paths ? undefined : { paths: paths ?? [[]], facing, side };
  if (route) checkRoute(moving, route);
  else findRoute({ moving, side });
  return { target, side, route };
}

/** A route that is found for a model is still its player's choice, and so a saved game keeps it. */
export function chooseWay(
  ref: Referee,
  moving: Moving,
  rule: string,
  find: () => SidedRoute,
  check: (route: SidedRoute) => unknown = (route) => checkRoute(moving, route),
): SidedRoute {
  const [{ card, pace }, keys] = [moving, { side: flank('The side that it engages.') }];
  return chooseRoute(ref, {
    rule,
    unit: card,
    distance: pace.distance,
    prompt: say.whichWay(moving),
    keys,
    find,
    check,
  });
}

const surveyMove = ({ moving, route }: { moving: Moving; route: SidedRoute }) => checkRoute(moving, route);

/** Makes a legal move. VG-ENG-3: engaging by a Walk or a Run gives no free Melee. */
export function makeMove(ref: Referee, moving: Moving, route: SidedRoute, rule: string) {
  const [made, { card, pace }] = [ref.survey(surveyMove, { moving, route }), moving];
  const { engages } = made;
  ref.note(rule, () => say.moves(moving, made));
  ref.cite('VG-RND-8');
  if (pace.flies || pace.findsPaths) ref.cite('VG-SPC-11');
  if (!engages) return made;
  ref.cite('VG-ENG-7');
  ref.note('VG-ENG-2', () => say.placedFlush(card, engages.enemy, engages.side));
  if (!isCharge(pace)) ref.note('VG-ENG-3', () => say.noFreeMelee(card));
  return made;
}

export function findRoute({ moving, towards, facing, side }: Directions & { readonly moving: Moving }): SidedRoute {
  if (towards) return moveOf(moving).routeTowards(towards, facing);
  const route = moving.target ? routeInto({ moving, side }) : moveOf(moving).routeOutOfContact()!;
  if (route instanceof Refusal) throw route;
  return route;
}

export interface Walking extends Directions {
  readonly world: World;
  readonly card: Card;
  readonly pace: Pace;
}

/** VG-RND-2: a Walk or a Run. */
export function move(ref: Referee, { world, card, pace, target, route, ...directions }: Walking): Next {
  const moving = { board: world.board!, card, pace, target };
  const chosen = route ?? chooseWay(ref, moving, pace.rule, () => ref.survey(findRoute, { moving, ...directions }));
  return end({ ...world, board: makeMove(ref, moving, chosen, pace.rule).board });
}
