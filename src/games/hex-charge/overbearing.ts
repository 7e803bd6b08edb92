import { dice } from '../../dice/expression.ts';
import { bentTotal } from '../../engine/bent-sum.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Body, Fighter } from './combatants.ts';
import { effectsOn, NATURAL_ONE } from './hitting.ts';
import { type Hurt, suffer } from './stunning.ts';

/** The modifier from each percentage of the defender's weight upwards. Below the last, it is impossible. */
const BY_WEIGHT: readonly (readonly [from: number, modifier: number])[] = [
  [351, 10],
  [251, 7],
  [176, 3],
  [142, 2],
  [117, 1],
  [88, 0],
  [72, -1],
  [59, -2],
  [42, -4],
  [33, -9],
  [25, -12],
];

/** HX-CHG-11 */
export const chargingWeight = ({ profile }: Fighter): number => profile.need('weight') * 1.5;

export interface Overbearing {
  readonly by: Fighter;
  readonly at: Fighter;
  readonly body: Body;
  /** The two effective weights. */
  readonly weight: number;
  readonly against: number;
  readonly how: readonly string[];
}

/** HX-OVR-1: what a hit does to the defender; nothing for a miss. */
export function overbear(ref: Referee, { by, at, body, weight, against, how }: Overbearing): Hurt | null {
  const share = Math.floor((weight * 100) / against);
  const source = `${weight} lb against ${against} lb is ${share}%`;
  const modify = BY_WEIGHT.find(([from]) => share >= from)?.[1];
  if (modify === undefined) {
    ref.note('HX-OVR-1', () => `${by.name} is too light to overbear ${at.name}: ${source}`);
    return null;
  }
  const stage = {
    name: 'overbear',
    label: `to overbear ${at.name}`,
    rule: 'HX-OVR-1',
    sides: 20,
    target: by.profile.need('thac0') - at.stats['overbear-ac'],
    effects: [NATURAL_ONE, { source, rule: 'HX-OVR-1', modify }, ...effectsOn('overbear', by, at, how)],
  };
  if (ref.roll({ by, dice: 1, stages: [stage] }) === 0) {
    ref.note('HX-OVR-1', () => `${by.name} fails to overbear ${at.name}`);
    return null;
  }
  const sum = { by, name: 'overbear-damage', label: 'for overbearing damage', rule: 'HX-OVR-1', dice: dice('1d3') };
  return suffer(ref, at, body, bentTotal(ref, sum, effectsOn('overbear-damage', by, at, how)));
}
