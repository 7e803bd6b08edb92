import { strain, strayGroups, type Coherency } from '../coherency.ts';
import { findSpot, type Want, type Zone } from '../routes/find-spot.ts';
import { gap, leastGap } from '../shape.ts';
import { arrange, isCoherent, outwardsFrom, ranked, shapesOf, type Layout, type Party, type Plan } from './layout.ts';

/** Only the models nearest to a break are asked to close it. */
const MOST_VOLUNTEERS = 8;
const LEAST_GAIN = 0.01;

/** Brings a layout as near to coherency as it can, by giving one model at a time a new spot. */
export function mend(party: Party, layout: Layout, pinned?: number): Layout {
  const { coherency } = party;
  if (!coherency) return layout;
  let best = layout;
  for (let round = 0; round < 4 * layout.length && !isCoherent(party, best); round++) {
    const better = improved(party, coherency, best, pinned);
    if (!better) break;
    best = better;
  }
  return best;
}

/** Places a party with each model going its own way and, if that cannot be mended, with each following a neighbour. */
export function arrangeCoherently(party: Party, plan: Omit<Plan, 'linked'>, mends = true): Layout | undefined {
  for (const linked of [false, true]) {
    const order = linked ? outwardsFrom(party, plan.lead?.index ?? plan.order[0]!) : plan.order;
    const layout = arrange(party, { ...plan, order, linked });
    if (!layout) return undefined;
    const mended = mends ? mend(party, layout, plan.lead?.index) : layout;
    if (isCoherent(party, mended)) return mended;
  }
  return undefined;
}

function improved(party: Party, coherency: Coherency, layout: Layout, pinned: number | undefined): Layout | undefined {
  const shapes = shapesOf(layout);
  const goal = Math.max(0, strain(shapes, coherency) - LEAST_GAIN);
  for (const group of strayGroups(shapes, coherency).toReversed()) {
    const rest = [...layout.keys()].filter((index) => !group.includes(index));
    for (const [side, others] of [
      [group, rest],
      [rest, group],
    ] as const) {
      for (const [index, want] of repairs(party, coherency, layout, side, others)) {
        if (index === pinned) continue;
        const taken = shapes.toSpliced(index, 1);
        const spot = findSpot(party.journeys[index]!, { ...want(), taken, avoid: party.avoid });
        if (spot && strain(shapes.with(index, spot.shape), coherency) <= goal) return layout.with(index, spot);
      }
    }
  }
  return undefined;
}

/** The ways in which a model on one side of a break might close it, least disruptive first. */
function* repairs(
  party: Party,
  { inches }: Coherency,
  layout: Layout,
  side: readonly number[],
  others: readonly number[],
): Generator<[index: number, want: () => Want]> {
  const zoneOf = (indexes: readonly number[]): Zone => ({ shapes: indexes.map((at) => layout[at]!.shape), inches });
  const across = zoneOf(others);
  const volunteers = ranked(side, (index) => leastGap(layout[index]!.shape, across.shapes))
    .slice(0, MOST_VOLUNTEERS)
    .map((rank) => side[rank]!);
  const ownSide = (index: number): Zone[] => (side.length > 1 ? [zoneOf(side.filter((at) => at !== index))] : []);
  const joining = (index: number, zones: Zone[]) => (): Want => ({ wish: layout[index]!.at, zones });
  const nearing = (index: number, zones: Zone[]) => (): Want => {
    const nearest = others[ranked(across.shapes, (shape) => gap(shape, layout[volunteers[0]!]!.shape))[0]!]!;
    return { wish: party.journeys[index]!.towards(layout[nearest]!.at), zones };
  };

  for (const index of volunteers) yield [index, joining(index, [across, ...ownSide(index)])];
  if (side.length > 1) {
    for (const index of volunteers) yield [index, joining(index, [across])];
    for (const index of volunteers) yield [index, nearing(index, ownSide(index))];
  }
  for (const index of volunteers) yield [index, nearing(index, [])];
}
