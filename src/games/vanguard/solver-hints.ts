import { type Bearing, traitEffects } from '../../toolkit.ts';
import { type Card, unitOf, type World, woundsLeft } from './models.ts';

const STEPS_TO_COME = { retaliate: 0.6, takeTurn: 0.3, strike: 0 };

/** Puts a fight's states in order for odds: by the wounds left, and then by the step that is next. */
export const left = (
  world: World,
  fight: { attacker: Card; defender: Card },
  next: keyof typeof STEPS_TO_COME,
): number =>
  (woundsLeft(unitOf(world, fight.attacker)) ?? 0) +
  (woundsLeft(unitOf(world, fight.defender)) ?? 0) +
  STEPS_TO_COME[next];

/** The penalty at which only an 8 passes whatever the Nerve, so that odds need not tell worse ones apart. */
export const pastHope = (bearing: Bearing): number =>
  traitEffects('nerve', bearing).reduce((sum, { modify = 0 }) => sum + Math.max(0, modify), 7);
