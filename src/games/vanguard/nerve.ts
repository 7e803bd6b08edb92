import type { Bearing, Effect, Referee, Traits } from '../../toolkit.ts';
import { type Maybe, rollOn } from './dice.ts';
import { type Card, warbandOf, type World } from './models.ts';
import { traitsOf } from './scopes.ts';

/** VG-NRV-1: a warband is broken when fewer than half of its starting models remain. */
export const isBelowHalf = (remaining: number, starting: number): boolean => remaining * 2 < starting;

export const countsAsBroken = (world: World, side: string): boolean =>
  isBelowHalf(warbandOf(world, side).length, world.sides[side]!.starting!);

const hasInspiring = ({ all }: Traits) => all.some(({ is, lent }) => lent && is.rule && is.name.endsWith('Inspiring'));

/** VG-NRV-8: it is within reach of Inspiring, its own or a friend's. With no table, the question names those who are. */
export const isInspired = (
  world: World,
  card: Card,
  named: readonly string[],
  traits = traitsOf(world, card),
): boolean => hasInspiring(traits) || (!world.board && named.includes(card.name));

type NerveTest = Readonly<{
  card: Card;
  rule: string;
  label: string;
  inspired: boolean;
  belowZero: number;
  bearing: Bearing;
  /** What the rule that calls for it does to it. */
  bent?: Effect | undefined;
}>;

/** One die, passed on the model's Nerve or more. */
export function testNerve(ref: Referee, { card, rule, label, inspired, belowZero, bearing, bent }: NerveTest): boolean {
  const effects: Maybe[] = [
    belowZero > 0 && { source: 'Wounds below zero', rule, modify: -belowZero },
    inspired && !bearing.own.some(hasInspiring) && { source: 'Inspiring', rule: 'VG-NRV-8', reroll: 'failures' },
    bent ?? false,
  ];
  return (
    ref.roll({ by: card, dice: 1, stages: [rollOn(card, 'nerve', { name: 'nerve', label, rule }, effects, bearing)] }) >
    0
  );
}
