import { bentTotal, dice, type Referee } from '../../toolkit.ts';
import { giveGround, OVERBORNE } from './giving-ground.ts';
import { type Blow, effectsOn, NATURAL_ONE } from './hitting.ts';
import { facingTo } from './map.ts';
import { type Hurt, type Struck, suffer } from './stunning.ts';
import { type Card, type Health, healthOf, isSlain, unitOf, withHealth, type World } from './units.ts';
import * as say from './wording.ts';

/** HX-OVR-1: the modifier from each percentage of the defender's weight upwards. Below the first, it is impossible. */
const PERCENTAGES = [25, 33, 42, 59, 72, 88, 117, 142, 176, 251, 351];
const MODIFIERS = [-12, -9, -4, -2, -1, 0, 1, 2, 3, 7, 10];

/** HX-CHG-11 */
export const chargingWeight = ({ profile }: Card): number => profile.need('weight') * 1.5;

/** `weight` and `against` are the two effective weights. */
type Overbearing = Pick<Blow, 'by' | 'at' | 'how'> & { readonly weight: number; readonly against: number };

/** HX-OVR-1: a d20 attack against `overbear-ac`, for 1d3 damage. It gives nothing for a miss. */
export function overbear(
  ref: Referee,
  { by, at, health, weight, against, how }: Overbearing & { health: Health },
): Hurt | null {
  const [share, rule] = [Math.floor((weight * 100) / against), 'HX-OVR-1'];
  const [source, modify] = [
    say.weights(weight, against, share),
    MODIFIERS[PERCENTAGES.findLastIndex((from) => share >= from)],
  ];
  if (modify === undefined) {
    ref.note(rule, () => say.isTooLight(by, at, source));
    return null;
  }
  const target = by.profile.need('thac0') - at.stats['overbear-ac'];
  const effects = [NATURAL_ONE, { source, rule, modify }, ...effectsOn('overbear', by, at, how)];
  const stage = { name: 'overbear', label: `to overbear ${at.name}`, rule, sides: 20, target, effects };
  if (ref.roll({ by, dice: 1, stages: [stage] }) === 0) {
    ref.note(rule, () => say.failsToOverbear(by, at));
    return null;
  }
  const sum = { by, name: 'overbear-damage', label: 'for overbearing damage', rule, dice: dice('1d3') };
  return suffer(ref, at, health, bentTotal(ref, sum, effectsOn('overbear-damage', by, at, how)));
}

/** HX-OVR-1 and HX-OVR-2: a hit forces the defender out of its hex, if another is free. */
export function forceOut(ref: Referee, world: World, attack: Overbearing): Struck & { readonly cleared: boolean } {
  const { by, at } = attack;
  const hurt = ref.call(overbear, { health: healthOf(unitOf(world, at)), ...attack });
  if (!hurt) return { world, cleared: false, stuns: false };
  const struck = withHealth(world, at, hurt.health);
  const moved = isSlain(at, hurt.health) ? struck : giveGround(ref, struck, at, facingTo(world, by, at), OVERBORNE);
  return { world: moved ?? struck, cleared: moved !== undefined, stuns: hurt.stuns };
}
