import { oncePer } from '../../engine/once.ts';
import type { Standing, Threat } from '../../engine/ruleset.ts';
import { mayAct, partOf } from './activation.ts';
import type { Keys } from './fields.ts';
import { type Fighter, isReady, isRemoved } from './models.ts';
import { inchesFor } from './movement.ts';
import { isInCover } from './sight.ts';
import { foesOf, type World } from './world.ts';

const threatsOf = oncePer((who: Fighter): readonly Threat<Keys>[] => {
  const { stats, weapons } = who.profile;
  const speed = stats.speed ?? 0;
  const shots = (stats.ranged ? weapons : []).map(({ name, range }) => ({
    reach: range + inchesFor('Walk', speed),
    ranged: true,
    by: ['shoot'],
    fight: { action: 'shoot' as const, distance: range, weapon: name },
  }));
  const melee = { reach: inchesFor('Charge', speed), ranged: false, by: ['charge', 'melee'], fight: {} };
  return [...(stats.melee && stats['melee-dice'] ? [melee] : []), ...shots];
});

/** A model as missions and computer players see it. One that is knocked down holds no objective. */
export function standing(world: World, index: number): Standing<Keys> {
  const model = world.models[index]!;
  const { who, wounds, down, fatigued } = model;
  const [part, stand] = [partOf(world, index), isRemoved(model) ? undefined : world.ground?.stands[index]];
  return {
    strength: wounds ? wounds / (who.profile.stats.wounds ?? wounds) : Number(wounds === undefined),
    // Each costs it a short action, and so its next Run or Charge.
    fitness: (down ? 0.5 : 1) * (fatigued ? 0.7 : 1),
    holds: !down,
    ready: isReady(model) || (part !== undefined && mayAct(world, part)),
    engaged: isRemoved(model) ? [] : foesOf(world, index),
    cover: stand !== undefined && isInCover(world.ground!, index),
    pace: inchesFor('Run', who.profile.stats.speed ?? 0),
    threats: threatsOf(who),
    at: stand ? [stand.at] : [],
    facing: stand?.facing,
  };
}
