import { oncePer } from '../../engine/once.ts';
import type { Standing, Threat } from '../../engine/ruleset.ts';
import { isReady, openActivation } from './activation.ts';
import { paceOf } from './course.ts';
import type { Keys } from './fields.ts';
import { isInside } from './lines-of-fire.ts';
import { isCamouflaged, isHeavy } from './shooting.ts';
import { isGrounded, nerveOf, supportFor } from './suppression.ts';
import { isDestroyed, type Roster, type Unit } from './units.ts';
import type { World } from './world.ts';

interface Figures {
  readonly resilience: number;
  readonly speed: number;
  readonly threats: readonly Threat<Keys>[];
}

const CLOSING = ['move', 'double-move', 'assault'];
const figuresOf = oncePer((roster: Roster): Figures => {
  const speed = Math.min(...roster.models.map(({ stats }) => stats.speed ?? 0));
  const guns = roster.models.flatMap(({ weapons }) => weapons.filter(({ range }) => range !== 'assault'));
  const slow = roster.models.some((model) => model.weapons.some((weapon) => isHeavy(model, { weapon, cover: false })));
  // A unit may move and shoot, or shoot twice, unless its shooting is a long action.
  const shooting = [...new Set(guns.map(({ range }) => Number(range)))].flatMap((distance) => {
    const shot = { reach: distance, ranged: true, by: ['shoot'], fight: { action: 'shoot' as const, distance } };
    return slow
      ? [shot]
      : [
          { ...shot, reach: distance + speed },
          { ...shot, times: 2 },
        ];
  });
  return {
    resilience: roster.models.reduce((sum, { stats }) => sum + (stats.resilience ?? 1), 0),
    speed,
    threats: [
      { reach: paceOf(speed, true) + roster.options['engage-within'], ranged: false, by: CLOSING, fight: {} },
      ...shooting,
    ],
  };
});

function resilienceLeft({ roster, order, lost, damage }: Unit): number {
  let left = -damage;
  for (let place = lost; place < order.length; place++) left += roster.models[order[place]!]!.stats.resilience ?? 1;
  return left;
}

/** A unit as missions and computer players see it. House: a grounded unit holds no objective. */
export function standing(world: World, index: number): Standing<Keys> {
  const [unit, ground] = [world.units[index]!, world.ground];
  const { resilience, speed, threats } = figuresOf(unit.roster);
  const support = unit.tokens > 0 && !isDestroyed(unit) ? supportFor(world, unit) : undefined;
  const shaken = support ? unit.tokens / (unit.roster.options['grounded-at'] * nerveOf(unit, support)) : 0;
  const grounded = support !== undefined && isGrounded(unit, support);
  return {
    strength: resilienceLeft(unit) / resilience,
    // Tokens cost little until they suppress; and a unit far past being grounded takes longer to rally.
    fitness: grounded ? 0.25 / shaken : 1 - 0.6 * Math.min(1, shaken),
    holds: !grounded,
    ready: isReady(unit) || openActivation(world)?.unit === index,
    engaged: unit.marks.engaged,
    cover: ground !== undefined && !isDestroyed(unit) && (isCamouflaged(unit) || isInside(ground, index)),
    pace: paceOf(speed, true),
    threats,
    at: ground?.stands[index]!.map(({ at }) => at) ?? [],
  };
}
