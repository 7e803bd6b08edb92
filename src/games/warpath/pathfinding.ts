import { refusalOf } from '../../engine/errors.ts';
import type { Spot } from '../../engine/scenario/scenario.ts';
import type { Mover, Path } from '../../space/course.ts';
import { distance, type Point } from '../../space/point.ts';
import { disc, leastGap, type Shape } from '../../space/shape.ts';
import { advance } from '../../space/units/advance.ts';
import { chargeInto } from '../../space/units/charge.ts';
import { pileIn } from '../../space/units/pile-in.ts';
import { regroup } from '../../space/units/regroup.ts';
import { canClear, scatter as scatterFrom } from '../../space/units/room-to-withdraw.ts';
import { withdraw } from '../../space/units/withdraw.ts';
import { contactWith, engages, REACH } from './contact.ts';
import { allHave, ENEMY_LIMIT, type Going, moverOf, type Way, wayFor } from './course.ts';
import { exitsFrom } from './garrisons.ts';
import { bodiesOf, climbOf, pieceHeld } from './ground.ts';
import { checkPaths, type March } from './paths.ts';

export const standingStill = ({ ground, unit }: Going): March => ({ paths: ground.stands[unit]!.map(() => []) });

type Finder = (movers: readonly Mover[], way: Way) => readonly Path[] | undefined;

/**
 * Runs a finder from level ground in the open: a unit inside a piece first comes out where `score` is highest, and a
 * model on an upper level first climbs down. What it finds is checked by the same rules as a player's own paths.
 */
function find(going: Going, way: Way, score: (spot: Point) => number, finder: Finder): March | undefined {
  const { ground, unit } = going;
  const stands = ground.stands[unit]!;
  const held = pieceHeld(ground, unit);
  if (held && going.double && !allHave(going, 'Reckless Advance')) return undefined;
  const movers = held
    ? exitsFrom(going, held, way, score)
    : stands.map((stand) => {
        const mover = moverOf(going, stand);

        return { ...mover, allowance: Math.max(0, mover.allowance - climbOf(ground, stand)) };
      });
  const found = movers && finder(movers, way);
  if (!found) return undefined;
  const paths = found.map((path, index): readonly Spot[] => {
    const { at } = movers[index]!;
    if (held) return [at, ...path];
    return stands[index]!.level > 0 && path.length > 0 ? [[at[0], at[1], 0], ...path] : path;
  });
  return refusalOf(() => checkPaths(going, { paths })) ? undefined : { paths };
}

const nearness = (bodies: readonly Shape[]) => (spot: Point) => -leastGap(disc(spot, 0), bodies);

/** Paths that engage the one unit in `engaging`, with as many models within reach of it as can be. */
export function findCharge(going: Going): March | undefined {
  const contact = contactWith(going.ground, going.engaging[0]!);
  const { bodies, within, defended } = contact;
  const goal = {
    contacts: [...bodies, ...defended.map(({ obstacle }) => obstacle)],
    within,
    targets: bodies,
    reach: REACH,
  };
  const accepts = defended.length > 0 ? (base: Shape) => engages(base, contact) : undefined;
  return find(going, wayFor(going), nearness(bodies), (movers, way) =>
    chargeInto(movers, way, { ...goal, ...(accepts && { accepts }) }),
  );
}

export interface Retreat {
  readonly going: Going;
  readonly from: readonly number[];
  /** As far as it can, where otherwise it goes just clear. */
  readonly far: boolean;
  /** Whether it may end out of coherency, if that is the only way to get clear. */
  readonly scatter: boolean;
}

/** Paths that end over 1 inch from every enemy. */
export function findRetreat({ going, from, far, scatter }: Retreat): March | undefined {
  const bodies = from.flatMap((enemy) => bodiesOf(going.ground, enemy));
  const options = { clear: ENEMY_LIMIT, far };
  const away = (spot: Point) => -nearness(bodies)(spot);
  return find(going, wayFor(going), away, (movers, way) => {
    const { coherency: _coherency, ...loose } = way;
    return withdraw(movers, way, bodies, options) ?? (scatter ? withdraw(movers, loose, bodies, options) : undefined);
  });
}

/** Any paths at all that end over 1 inch from every enemy. */
export function findRoom({ going, from }: Pick<Retreat, 'going' | 'from'>): March | undefined {
  const bodies = from.flatMap((enemy) => bodiesOf(going.ground, enemy));
  const away = (spot: Point) => -nearness(bodies)(spot);
  let trapped = false;
  const quickly = find(going, wayFor(going), away, (movers, way) => {
    const paths = scatterFrom(movers, way, bodies, ENEMY_LIMIT);
    trapped =
      !paths &&
      movers.some(
        (mover) => !scatterFrom([mover], way, bodies, ENEMY_LIMIT) && !canClear(mover, way, bodies, ENEMY_LIMIT),
      );
    return paths;
  });
  return quickly ?? (trapped ? undefined : findRetreat({ going, from, far: false, scatter: true }));
}

export function findRegroup(going: Going): March {
  if (pieceHeld(going.ground, going.unit)) return standingStill(going);
  return find(going, wayFor(going), () => 0, regroup) ?? standingStill(going);
}

/** Paths that go as far towards a point as they can. */
export function findAdvance({ going, towards }: { readonly going: Going; readonly towards: Point }): March {
  const journey = Math.max(...going.ground.stands[going.unit]!.map(({ at }) => distance(at, towards)));
  const found = find(
    going,
    wayFor(going, journey),
    (spot) => -distance(spot, towards),
    (movers, way) => advance(movers, way, towards),
  );
  return found ?? standingStill(going);
}

/** WP-GND-4: paths that bring more models into base contact. */
export function findClosing(going: Going): March {
  if (pieceHeld(going.ground, going.unit)) return standingStill(going);
  const bodies = going.engaging.flatMap((enemy) => bodiesOf(going.ground, enemy));
  return (
    find(
      going,
      wayFor(going),
      () => 0,
      (movers, way) => pileIn(movers, way, bodies),
    ) ?? standingStill(going)
  );
}
