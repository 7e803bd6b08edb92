import { type Referee, wholeSeries } from '../../toolkit.ts';
import type { Combat } from './combat.ts';
import { hitsOf, KINDS_OF_HIT, takeHit, type Volley } from './hits.ts';
import type { Hit } from './policies.ts';
import type { Attacking, Attacks } from './wounds.ts';

type Left = Pick<Attacking<unknown>, 'volley' | 'soFar' | 'hits'> &
  Pick<Attacks<unknown>, 'volleys' | 'occasion' | 'victims'> & { readonly perMarker: number };

function resolve(ref: Referee, { kind, state }: { kind: Hit; state: readonly number[] }) {
  const { wounds = state, count = 0 } = takeHit(ref, kind, state) ?? {};
  return { state: wounds, total: count };
}

const allThatIsLeft = wholeSeries(({ volleys, occasion, victims, volley: index, soFar, hits, perMarker }: Left) => {
  const lotOf = (volley: Volley, times: (ref: Referee) => readonly number[]) => ({
    kinds: KINDS_OF_HIT.map((kind): Hit => ({ ...kind, arm: volley.arm, occasion, victims, brief: true })),
    times,
  });
  return {
    start: { state: soFar.wounds, total: soFar.count },
    lots: [
      ...(index < 0 ? [] : [lotOf(volleys[index]!, () => hits)]),
      ...volleys.slice(index + 1).map((volley) => lotOf(volley, (ref) => hitsOf(ref, volley, occasion, true).hits)),
    ],
    resolve,
    // Nothing follows that a remainder would carry on to.
    rounded: (count) => count - (count % perMarker) || Math.min(count, 1),
  };
});

/** What brief attacks come to in the end, where exact odds can tell without a step for each hit. */
export function inTheEnd<Rest>(ref: Referee, { world, attacks, volley, soFar, hits }: Attacking<Rest>) {
  const [{ volleys, occasion, victims }, perMarker] = [attacks, world.options['marker-count']];
  const end = ref.call(allThatIsLeft, { volleys, occasion, victims, volley, soFar, hits, perMarker });
  return end && { wounds: end.state, count: end.total, dice: 0 };
}

/** Where a question ends after the swings, forgetting who failed halves the ends that exact odds must follow. */
export const forSwingsAlone = (attacks: Attacks<Combat>): Attacks<Combat> => ({
  ...attacks,
  rest: { ...attacks.rest, failed: [], running: [] },
});
