import type { Mover } from '../course.ts';
import { distance, minus, plus, within } from '../point.ts';
import { findSpot, type Want } from '../routes/find-spot.ts';
import { haveSameBody, type Journey } from '../routes/journey.ts';
import { closestOf, leastGap, nearest, type Shape } from '../shape.ts';
import type { Placer } from './layout.ts';
import { OpenTargets } from './open-targets.ts';

/** A model stands behind another when this much of the distance between them is distance from the targets. */
const BEHIND = 0.9;

/** Puts each model of a charge in contact if there is room, or else within reach, or else as near as it can get. */
export function follower(targets: readonly Shape[], reach: number): Placer {
  const shutOut: { journey: Journey; inches: number; taken: Want['taken'] }[] = [];
  const rooms: { mover: Mover; taken: Want['taken']; open: OpenTargets }[] = [];
  const openTo = (journey: Journey, taken: Want['taken']): readonly Shape[] => {
    let room = rooms.find((each) => each.taken === taken && haveSameBody(each.mover, journey.mover));
    if (!room) rooms.push((room = { mover: journey.mover, taken, open: new OpenTargets(targets, journey) }));
    return room.open.among(taken ?? []);
  };
  return (journey, rules) => {
    const { stay, mover, legs } = journey;
    const span = nearest(stay.shape, closestOf(stay.shape, targets));
    const inside = (shapes: readonly Shape[], inches: number): Want => ({
      ...rules,
      zones: [{ shapes, inches }, ...(rules.zones ?? [])],
    });

    // Finding that there is no room is the slow part, so a model takes the word of the one in front of it.
    const isHopeless = shutOut.some(
      ({ journey: front, inches, taken }) =>
        taken === rules.taken &&
        front.mover.allowance >= mover.allowance &&
        front.legs.body.maxX <= legs.body.maxX &&
        front.legs.body.maxY <= legs.body.maxY &&
        span.inches - inches >= BEHIND * distance(front.mover.at, mover.at),
    );
    if (!isHopeless && within(span.inches, mover.allowance)) {
      const touching = findSpot(journey, inside(openTo(journey, rules.taken), 0));
      if (touching) return touching;
      if (!rules.zones) shutOut.push({ journey, inches: span.inches, taken: rules.taken });
    }

    const wish = journey.towards(plus(mover.at, minus(span.to, span.from)));
    const near = findSpot(journey, { ...rules, wish });
    if (near && within(leastGap(near.shape, targets), reach)) return near;
    const canReach = within(span.inches - reach, mover.allowance);
    return (canReach ? findSpot(journey, { ...inside(targets, reach), shortest: true }) : undefined) ?? near;
  };
}
