import { strays } from '../coherency.ts';
import type { Course, Mover, Path } from '../course.ts';
import { CONTACT, within } from '../point.ts';
import { findSpot, type Zone } from '../routes/find-spot.ts';
import { leastGap, type Shape } from '../shape.ts';
import { keptTogether, partyOf, pathsOf, ranked, shapesOf, standing, type Layout, type Party } from './layout.ts';

/** Brings more models into base contact by the shortest route. The rest stay put, and none falls out of coherency. */
export function pileIn(movers: readonly Mover[], course: Course, targets: readonly Shape[]): Path[] {
  return pathsOf(keptTogether(partyOf(movers, course), (party) => closeUp(party, targets))!);
}

function closeUp(party: Party, targets: readonly Shape[]): Layout {
  const { journeys, coherency } = party;
  const start = standing(party);
  const gaps = start.map((spot) => leastGap(spot.shape, targets));
  const hopefuls = ranked(gaps, (inches) => inches).filter(
    (index) => !within(gaps[index]!, CONTACT) && within(gaps[index]!, journeys[index]!.mover.allowance),
  );
  const straysIn = (layout: Layout): number[] => (coherency ? strays(shapesOf(layout), coherency) : []);
  const alreadyAstray = new Set(straysIn(start));
  const isNoWorse = (layout: Layout): boolean => straysIn(layout).every((index) => alreadyAstray.has(index));

  const closing = (layout: Layout, index: number, linked: boolean): Layout | undefined => {
    const taken = shapesOf(layout).toSpliced(index, 1);
    const zones: Zone[] = [{ shapes: targets, inches: 0 }];
    if (linked && coherency) zones.push({ shapes: taken, inches: coherency.inches });
    const spot = findSpot(journeys[index]!, { zones, taken, shortest: true });
    return spot && layout.with(index, spot);
  };

  // Models that are coherent only with each other can all go, though none could go alone.
  const together = hopefuls.reduce((layout, index) => closing(layout, index, false) ?? layout, start);
  if (isNoWorse(together)) return together;

  let layout = start;
  for (let before: Layout | undefined; layout !== before;) {
    before = layout;
    for (const index of hopefuls) {
      if (layout[index] !== start[index]) continue;
      const alone = closing(layout, index, false);
      const next = !alone || isNoWorse(alone) ? alone : closing(layout, index, true);
      if (next && isNoWorse(next)) layout = next;
    }
  }
  return layout;
}
