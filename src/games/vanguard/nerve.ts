import type { Referee } from '../../engine/referee.ts';
import { type Bearing, traitEffects } from '../../engine/traits.ts';
import { d8, type Maybe } from './dice.ts';
import { baseOf, bodiesWithin, measured } from './ground.ts';
import type { Fighter } from './models.ts';
import { modelsOf, type Warband, type World } from './world.ts';

/** VG-NRV-1: fewer than half remain. */
export const isBelowHalf = ({ starting }: Pick<Warband, 'starting'>, remaining: number): boolean =>
  remaining * 2 < starting;

export const countsAsBroken = (world: World, warband: Warband): boolean =>
  isBelowHalf(warband, modelsOf(world, warband.side).length);

const INSPIRING_WITHIN = 6;

/** VG-NRV-8: it has Inspiring, or a friend within 6 inches has. With no table, the question names those in reach. */
export function isInspired(
  { ground }: World,
  { index, name, side, traits }: Fighter,
  named: readonly string[],
): boolean {
  if (traits.has('Inspiring')) return true;
  if (!ground) return named.includes(name);
  return measured(ground, `inspired ${index}`, () =>
    bodiesWithin(ground, baseOf(ground, index), INSPIRING_WITHIN).some(
      ({ who }) => who.side === side && who.traits.has('Inspiring'),
    ),
  );
}

export interface NerveTest {
  readonly who: Fighter;
  readonly rule: string;
  readonly label: string;
  readonly inspired: boolean;
  readonly belowZero: number;
  readonly bearing: Bearing;
}

/** The penalty at which only an 8 passes whatever the Nerve, so that odds need not tell worse ones apart. */
export function pastHope(bearing: Bearing): number {
  return traitEffects('nerve', bearing).reduce((sum, { modify = 0 }) => sum + Math.max(0, modify), 7);
}

/** One die, passed on the model's Nerve or more. */
export function testNerve(ref: Referee, { who, rule, label, inspired, belowZero, bearing }: NerveTest): boolean {
  const effects: Maybe[] = [
    belowZero > 0 && { source: 'Wounds below zero', rule, modify: -belowZero },
    inspired && { source: 'Inspiring', rule: 'VG-NRV-8', reroll: 'failures' },
  ];
  const stage = d8({ name: 'nerve', label, rule, target: who.profile.need('nerve') }, effects, bearing);
  return ref.roll({ by: who, dice: 1, stages: [stage] }) > 0;
}
