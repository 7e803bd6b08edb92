import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { readOrThrow, record } from '../../engine/scenario/field-groups.ts';
import { decimal } from '../../engine/scenario/fields.ts';
import { pathsField } from '../../engine/scenario/scenario-fields.ts';
import { inchesOf } from '../../engine/wording.ts';
import { strays } from '../../space/coherency.ts';
import { closestOf, isWithin, nearest, type Shape } from '../../space/shape.ts';
import { coherencyOf, ENEMY_LIMIT, type Going, paceOf, strainOf } from './course.ts';
import { areEnemies, baseOf, bodyOf, crowdOf, type Ground, pieceHeld } from './ground.ts';
import { findRegroup } from './pathfinding.ts';
import { checkPaths, type March } from './paths.ts';
import { slowestSpeed } from './units.ts';
import type { World } from './world.ts';

const basesOf = (ground: Ground, unit: number): Shape[] => ground.stands[unit]!.map((stand) => baseOf(ground, stand));

/** WP-MOVE-3: the first model that is out of coherency, as a refusal under `rule`. */
export function scattered(ground: Ground, unit: number, rule: string): Refusal | undefined {
  if (pieceHeld(ground, unit)) return undefined;
  const [bases, coherency] = [basesOf(ground, unit), coherencyOf(ground, unit)];
  const out = strays(bases, coherency);
  const [stray] = out;
  if (stray === undefined) return undefined;
  const others = bases.filter((_, index) => (coherency.chain ? !out.includes(index) : index !== stray));
  const span = nearest(bases[stray]!, closestOf(bases[stray]!, others)!);
  const who = `${ground.field.rosters[unit]!.variant.model} ${ground.stands[unit]![stray]!.model + 1}`;
  return new Refusal(
    rule,
    `${who} is ${inchesOf(span.inches)} from the rest of its unit, and must be within ${inchesOf(coherency.inches)}`,
    span,
  );
}

/** How much looser than the engine's own best a player's closing up may be. */
const SLACK = 0.25;

/** WP-MOVE-3; and WP-MOVE-4, which asks a scattered unit that cannot restore coherency only to close up. */
export function checkCoherency(going: Going, after: Ground, couldDouble = false): void {
  const { ground, unit } = going;
  const wasScattered = scattered(ground, unit, 'WP-MOVE-4') !== undefined;
  const refusal = scattered(after, unit, wasScattered ? 'WP-MOVE-4' : 'WP-MOVE-3');
  if (!refusal) return;
  if (!wasScattered) throw refusal;
  const strainAfter = (double: boolean) => {
    const best = { ...going, double };
    return strainOf(checkPaths(best, findRegroup(best)), unit);
  };
  const least = Math.min(
    strainAfter(going.double),
    couldDouble ? Math.min(strainAfter(true), strainAfter(false)) : Infinity,
  );
  if (least === 0 || strainOf(after, unit) > least + SLACK) throw refusal;
}

/** WP-ACT-5 and WP-GND-2: the first model that is not over 1 inch from every enemy, as a refusal under `rule`. */
export function notClear(ground: Ground, unit: number, rule: string): Refusal | undefined {
  for (const own of ground.stands[unit]!) {
    const [body, { model, level }] = [bodyOf(ground, own), own];
    const enemy = crowdOf(ground)
      .near(body, ENEMY_LIMIT)
      .find(
        ({ stand, shape }) =>
          stand.level === level && areEnemies(ground, unit, stand.unit) && isWithin(body, shape, ENEMY_LIMIT),
      );
    if (!enemy) continue;
    const { rosters } = ground.field;
    const span = nearest(body, enemy.shape);
    const where = `${inchesOf(span.inches)} from ${rosters[enemy.stand.unit]!.name}`;
    return new Refusal(
      rule,
      `${rosters[unit]!.variant.model} ${model + 1} ends ${where}, and must end over 1 inch away`,
      span,
    );
  }
  return undefined;
}

const MARCH = record({ paths: { ...pathsField('inches'), required: true }, facing: decimal() }, { required: true });

export interface Marching {
  readonly rule: string;
  readonly side: string;
  readonly prompt: string;
  /** Who moves, and the world that they move in. */
  readonly going: Going;
  readonly world: World;
  readonly policy?: string;
  /** Whether the player is always asked, as the engine could not guess. */
  readonly asked?: boolean;
  /** The paths that the engine would take. */
  readonly find: () => March;
  /** Throws if a player's own paths are illegal. */
  readonly check: (march: March) => unknown;
}

/** Asks for a move's paths. As this is a choice, a saved game keeps the paths, whoever found them. */
export function chooseMarch(ref: Referee, marching: Marching): March {
  const { rule, side, prompt, going, world, policy, asked, find, check } = marching;
  return ref.choose<March>({
    name: 'paths',
    rule,
    side,
    prompt: () => prompt,
    policy,
    routine: !asked,
    moves: {
      unit: world.units[going.unit]!.roster.name,
      distance: paceOf(slowestSpeed(world.units[going.unit]!), going.double),
    },
    world,
    pick: find,
    options: () => [{ answer: find(), label: 'Where the engine would' }],
    vet(answer) {
      const march = readOrThrow(MARCH, answer, ['paths']) as March;
      check(march);
      return march;
    },
  });
}
