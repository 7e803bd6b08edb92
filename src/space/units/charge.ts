import type { Course, Mover, Path } from '../course.ts';
import { rimOf } from '../geometry/rim.ts';
import { CONTACT, minus, within, type Point } from '../point.ts';
import { findSpot, type Zone } from '../routes/find-spot.ts';
import type { Journey, Spot } from '../routes/journey.ts';
import { nearestWithin } from '../routes/route-to-touch.ts';
import { pointsOn } from '../routes/waypoints.ts';
import { isWithin, leastGap, type Shape, touches } from '../shape.ts';
import { follower } from './charge-follower.ts';
import { arrangeCoherently } from './keep-coherent.ts';
import { keptTogether, type Layout, partyOf, pathsOf, ranked, shiftedBy, type Party } from './layout.ts';

export interface Charge {
  /** One model must end within `within` of one of these, and pass `accepts`. */
  readonly contacts: readonly Shape[];
  readonly within: number;
  /** The level that it must be on. */
  readonly level?: number;
  /** The rest try to touch these, or else to end within `reach` of them. */
  readonly targets: readonly Shape[];
  readonly reach: number;
  readonly accepts?: (end: Shape) => boolean;
}

/** How many ways of making first contact are followed up model by model, which is the costly part. */
const MOST_LEADS = 8;

/** Moves a unit into a fight. Undefined when no legal and coherent placement that engages was found. */
export function chargeInto(movers: readonly Mover[], course: Course, goal: Charge): Path[] | undefined {
  const layout = keptTogether(partyOf(movers, course), (party) => engage(party, goal));
  return layout && pathsOf(layout);
}

function engage(party: Party, goal: Charge): Layout | undefined {
  const targets = goal.targets.length > 0 ? goal.targets : goal.contacts;
  const order = ranked(party.journeys, (journey) => leastGap(journey.stay.shape, targets));
  const offsets: Point[] = [];
  for (const lead of leads(party, goal)) {
    if (offsets.push(minus(lead.spot.at, party.journeys[lead.index]!.mover.at)) > MOST_LEADS) continue;
    const layout = arrangeCoherently(party, { order, place: follower(targets, goal.reach), lead });
    if (layout) return layout;
  }
  for (const offset of offsets) {
    const layout = shiftedBy(party, offset);
    if (layout) return layout;
  }
  return undefined;
}

/** The spots from which one model engages: base contact before mere nearness, and near models first. */
function* leads(party: Party, goal: Charge): Generator<{ index: number; spot: Spot }> {
  const { contacts, targets, accepts } = goal;
  const gaps = party.journeys.map((journey) => leastGap(journey.stay.shape, contacts));
  const engaged: Zone = { shapes: contacts, inches: goal.within };
  const rooted = party.journeys.filter((journey) => journey.mover.allowance <= 0);
  for (const index of ranked(gaps, (inches) => inches)) {
    const journey = party.journeys[index]!;
    const { level = 0, allowance } = journey.mover;
    if (level !== (goal.level ?? 0) || !within(gaps[index]! - Math.max(goal.within, CONTACT), allowance)) continue;
    const taken = rooted.filter((other) => other !== journey).map((other) => other.stay.shape);
    const least = nearestWithin(journey, engaged, { taken });
    const spot =
      !least || !accepts || accepts(least.shape)
        ? least
        : nearestWithin(journey, engaged, { taken, accepts, hints: samples(journey, goal) });
    if (!spot) continue;
    if (!targets.some((target) => touches(spot.shape, target))) {
      const touching = findSpot(journey, { zones: [{ shapes: targets, inches: 0 }, engaged], taken, accepts });
      if (touching) yield { index, spot: touching };
    }
    yield { index, spot };
  }
}

const SAMPLE_INCHES = 0.1;

/** Points all along the edge of the ground that engages. */
function samples({ legs, stay, mover }: Journey, goal: Charge): Point[] {
  return goal.contacts
    .filter((contact) => isWithin(stay.shape, contact, mover.allowance + goal.within))
    .flatMap((contact) => pointsOn(rimOf(contact, legs.body, goal.within), SAMPLE_INCHES));
}
