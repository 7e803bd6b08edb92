import type { Bearing, Referee } from '../../toolkit.ts';
import { d8, type Maybe } from './dice.ts';
import { type Card, warbandOf, type World } from './models.ts';

/** VG-NRV-1: a warband is broken when fewer than half of its starting models remain. */
export const isBelowHalf = (remaining: number, starting: number): boolean => remaining * 2 < starting;

export const countsAsBroken = (world: World, side: string): boolean =>
  isBelowHalf(warbandOf(world, side).length, world.sides[side]!.starting!);

const INSPIRING_WITHIN = 6;

/** VG-NRV-8: it has Inspiring, or a friend within 6 inches has. With no table, the question names those in reach. */
export function isInspired({ board }: World, card: Card, named: readonly string[]): boolean {
  if (card.traits.has('Inspiring')) return true;
  if (!board) return named.includes(card.name);
  const inspires = ({ side, traits }: Card) => side === card.side && traits.has('Inspiring');
  const near = () => board.near(board.standOf(card).shape, INSPIRING_WITHIN);
  return board.once(`inspired ${card.index}`, () => near().some(({ of }) => inspires(of.unit)));
}

type NerveTest = Readonly<{
  card: Card;
  rule: string;
  label: string;
  inspired: boolean;
  belowZero: number;
  bearing: Bearing;
}>;

/** One die, passed on the model's Nerve or more. */
export function testNerve(ref: Referee, { card, rule, label, inspired, belowZero, bearing }: NerveTest): boolean {
  const effects: Maybe[] = [
    belowZero > 0 && { source: 'Wounds below zero', rule, modify: -belowZero },
    inspired && { source: 'Inspiring', rule: 'VG-NRV-8', reroll: 'failures' },
  ];
  const stage = d8({ name: 'nerve', label, rule, target: card.profile.need('nerve') }, effects, bearing);
  return ref.roll({ by: card, dice: 1, stages: [stage] }) > 0;
}
