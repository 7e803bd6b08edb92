import type { Course, Mover, Path } from '../course.ts';
import { fan, rimOf } from '../geometry/rim.ts';
import { between, distance, minus, stepped, within, type Point } from '../point.ts';
import { findSpot, type Zone } from '../routes/find-spot.ts';
import type { Journey, Spot } from '../routes/journey.ts';
import { COMPASS } from '../routes/waypoints.ts';
import { isWithin, leastGap, type Shape } from '../shape.ts';
import { follower } from './charge-follower.ts';
import { arrangeCoherently } from './keep-coherent.ts';
import { partyOf, pathsOf, ranked, shiftedBy, type Party } from './layout.ts';

export interface Charge {
  /** One model must end within `within` of one of these, and pass `accepts`. */
  readonly contacts: readonly Shape[];
  readonly within: number;
  /** The rest try to touch these, or else to end within `reach` of them. */
  readonly targets: readonly Shape[];
  readonly reach: number;
  readonly accepts?: (end: Shape) => boolean;
}

/** How many ways of making first contact are followed up model by model, which is the costly part. */
const MOST_LEADS = 8;

/** Moves a unit into a fight. Undefined when no legal and coherent placement that engages was found. */
export function chargeInto(movers: readonly Mover[], course: Course, goal: Charge): Path[] | undefined {
  const party = partyOf(movers, course);
  const targets = goal.targets.length > 0 ? goal.targets : goal.contacts;
  const order = ranked(party.journeys, (journey) => leastGap(journey.stay.shape, targets));
  const offsets: Point[] = [];
  for (const lead of leads(party, goal)) {
    if (offsets.push(minus(lead.spot.at, movers[lead.index]!.at)) > MOST_LEADS) continue;
    const layout = arrangeCoherently(party, { order, place: follower(targets, goal.reach), lead });
    if (layout) return pathsOf(layout);
  }
  for (const offset of offsets) {
    const layout = shiftedBy(party, offset);
    if (layout?.some((spot) => engages(spot.shape, goal))) return pathsOf(layout);
  }
  return undefined;
}

function engages(end: Shape, goal: Charge): boolean {
  return goal.contacts.some((contact) => isWithin(end, contact, goal.within)) && (goal.accepts?.(end) ?? true);
}

/** The spots from which one model engages: base contact before mere nearness, and near models first. */
function* leads(party: Party, goal: Charge): Generator<{ index: number; spot: Spot }> {
  const { contacts, targets, accepts } = goal;
  const gaps = party.journeys.map((journey) => leastGap(journey.stay.shape, contacts));
  const engaged: Zone = { shapes: contacts, inches: goal.within };
  const rooted = party.journeys.filter((journey) => journey.mover.allowance <= 0);
  for (const index of ranked(gaps, (inches) => inches)) {
    const journey = party.journeys[index]!;
    if (!within(gaps[index]! - goal.within, journey.mover.allowance)) continue;
    const taken = rooted.filter((other) => other !== journey).map((other) => other.stay.shape);
    const least = findSpot(journey, { zones: [engaged], taken, shortest: true });
    const spot =
      !least || !accepts || accepts(least.shape)
        ? least
        : findSpot(journey, { zones: [engaged], taken, accepts, hints: samples(journey, goal), shortest: true });
    if (!spot) continue;
    if (!targets.some((target) => isWithin(spot.shape, target, 0))) {
      const touching = findSpot(journey, { zones: [{ shapes: targets, inches: 0 }, engaged], taken, accepts });
      if (touching) yield { index, spot: touching };
    }
    yield { index, spot };
  }
}

const SAMPLE_INCHES = 0.1;
const MOST_SAMPLES_A_SIDE = 1000;

/** Points all along the edge of the ground that engages. */
function samples({ legs, stay, mover }: Journey, goal: Charge): Point[] {
  return goal.contacts
    .filter((contact) => isWithin(stay.shape, contact, mover.allowance + goal.within))
    .flatMap((contact) => rimOf(contact, legs.body, goal.within).pieces)
    .flatMap((piece) => {
      if (piece.kind === 'bend') {
        const normals = piece.normals ? fan(...piece.normals, COMPASS) : COMPASS;
        return normals.map((normal) => stepped(piece.centre, normal, piece.radius));
      }
      const count = Math.min(MOST_SAMPLES_A_SIDE, Math.ceil(distance(piece.from, piece.to) / SAMPLE_INCHES));
      return Array.from({ length: count }, (_, step) => between(piece.from, piece.to, step / count));
    });
}
