// The dice of an attack go through its rolls in lanes: a face may send its success down another than the plain one.
import type { DiceExpression } from '../dice/expression.ts';
import { type Effect, type Faces, needsNoRoll, readFace } from '../dice/stage.ts';
import { InputError } from '../engine/errors.ts';
import type { Referee, Roller } from '../engine/referee.ts';
import type { Bend, Carried } from './bends.ts';
import type { Facts } from './facts.ts';
import { MOST } from './language/system.ts';
import { continued, multiplied, type Roll, rollOf, successesOf, throwDice } from './rolls.ts';

export interface Lane {
  /** The place of the first roll that it makes. */
  readonly skipTo: number;
  /** It passes the next roll that is made. */
  readonly outright: boolean;
  readonly carried: readonly Carried[];
  /** The damage that it does, in place of its weapon's. */
  readonly inflicts?: { readonly source: string; readonly dice: DiceExpression };
}

export const PLAIN: Lane = { skipTo: 0, outright: false, carried: [] };

/** What becomes of one lane's dice at one roll. Lanes are given by their places among those that follow. */
interface Route<To = number> {
  /** Left out where they go by. */
  readonly roll: Roll | undefined;
  readonly passes: boolean;
  readonly to: To;
  /** The faces whose successes go elsewhere, and `besides` start a die down other lanes. */
  readonly groups: readonly { readonly faces: Faces; readonly to: To; readonly besides: readonly To[] }[];
}

/** One roll of an attack. */
export interface Leg {
  readonly routes: readonly Route[];
  readonly lanes: readonly Lane[];
  /** The rule by which a success stops a die. Without one, successes go on. */
  readonly stops: string | undefined;
}

/** Effects that wait for a roll which is not made. */
export interface Missed {
  readonly by: Roller;
  readonly roll: string;
  readonly effects: readonly Effect[];
}

export const carriedTo = (roll: string, { carried }: Lane): Effect[] =>
  carried.flatMap((each) => (each.roll === roll ? each.effect : []));

function groupsOf(facts: Facts, { stage }: Roll, bends: readonly Bend[], onward: Lane): Route<Lane>['groups'] {
  const { rolls } = facts.system.attack;
  const placeOf = (name: string) => (name === 'damage' ? rolls.length : rolls.findIndex(({ roll }) => roll === name));
  const groups = new Map<string, { faces: number[]; to: Lane; besides: Lane[] }>();
  for (let face = 1; face <= stage.sides && !needsNoRoll(stage); face++) {
    const { success, outright } = readFace(stage, face);
    const on = bends.filter(
      ({ effect, skipTo, carried, inflicts }) => effect.on?.includes(face) && (skipTo ?? inflicts ?? carried?.length),
    );
    if (!success || (!outright && on.length === 0)) continue;
    const skipTo = Math.max(0, ...on.map((bend) => (bend.skipTo ? placeOf(bend.skipTo) : 0)));
    const carried = [...onward.carried, ...on.flatMap((bend) => bend.carried ?? [])];
    const besides = on.flatMap(({ effect: { source }, inflicts: dice }) =>
      dice ? [{ ...PLAIN, skipTo: rolls.length, inflicts: { source, dice } }] : [],
    );
    const group = { to: { skipTo, outright: outright > 0 && skipTo === 0, carried }, besides };
    const key = JSON.stringify(group);
    groups.set(key, { ...group, faces: [...(groups.get(key)?.faces ?? []), face] });
  }
  return [...groups.values()];
}

/** Plain dice fall first, then those that go by a roll, and last any damage that is done besides. */
const lateness = ({ skipTo, outright, inflicts }: Lane) => (inflicts ? 2 : Number(outright || skipTo > 0));

/** The roll at this place in the attack, for the dice of these lanes. `facts` are the striker's. */
export function legOf(facts: Facts, place: number, lanes: readonly Lane[], missed: Missed[]): Leg {
  const { attack, stopping } = facts.system;
  const written = attack.rolls[place]!;
  const stops = written.by === 'target';
  const roller = stops ? facts.turned : facts;
  const routes = lanes.map((lane): Route<Lane> => {
    const going = { roll: undefined, passes: false, to: lane, groups: [] };
    if (lane.skipTo > place) return going;
    const { roll, bends } = rollOf(roller, written, stops, carriedTo(written.roll, lane));
    if (!roll) {
      missed.push({ by: roller.own.card, roll: written.roll, effects: bends.map(({ effect }) => effect) });
      return going;
    }
    const to = { ...lane, outright: false };
    return { roll, passes: lane.outright, to, groups: stops || lane.outright ? [] : groupsOf(facts, roll, bends, to) };
  });
  // Lanes join again once nothing to come tells them apart.
  const tidy = (lane: Lane): Lane => ({
    ...lane,
    skipTo: lane.skipTo > place + 1 ? lane.skipTo : 0,
    outright: lane.outright && place + 1 < attack.rolls.length,
    carried: lane.carried.filter(({ roll }) => roll !== written.roll),
  });
  const keyOf = (lane: Lane) => JSON.stringify(tidy(lane));
  const reached = routes.flatMap(({ to, groups }) => [to, ...groups.flatMap((group) => [group.to, ...group.besides])]);
  const next = [...new Map(reached.map((lane) => [keyOf(lane), tidy(lane)]))].toSorted(
    ([, a], [, b]) => lateness(a) - lateness(b),
  );
  if (next.length > MOST.lanes)
    throw new InputError(
      `the successes of ${facts.own.card.name} go too many different ways; the limit is ${MOST.lanes}`,
    );
  const placeOf = (lane: Lane) => next.findIndex(([key]) => key === keyOf(lane));
  return {
    routes: routes.map((route) => ({
      ...route,
      to: placeOf(route.to),
      groups: route.groups.map(({ faces, to, besides }) => ({ faces, to: placeOf(to), besides: besides.map(placeOf) })),
    })),
    lanes: next.map(([, lane]) => lane),
    stops: stops ? (stopping ?? written.rule) : undefined,
  };
}

/** The dice in each lane. */
export type Dice = readonly number[];

function clear(ref: Referee, { routes, lanes, stops }: Leg, dice: Dice, begun: boolean): Dice {
  // Successes that are yet to be multiplied, and dice that are not to be.
  const [passed, through] = [lanes.map(() => 0), lanes.map(() => 0)];
  const isPlain = routes.every(({ passes, groups }, lane) => groups.length === 0 && (!passes || dice[lane] === 0));
  let made: Roll | undefined;
  let rolled = begun;
  routes.forEach(({ roll: whole, passes, to, groups }, lane) => {
    const count = dice[lane]!;
    made ??= whole;
    if (!whole || passes) return void ((whole && !stops ? passed : through)[to]! += count);
    const roll = rolled ? continued(whole) : whole;
    rolled ||= count > 0;
    if (stops) {
      const left = Math.max(0, count - successesOf(ref, roll, count));
      through[to]! += left;
      if (count > 0) ref.note(stops, () => `${roll.by.name}: ${left} not stopped by the ${roll.stage.name}`);
    } else if (isPlain) through[to]! += successesOf(ref, roll, count);
    else {
      const [successes, ...shown] = throwDice(
        ref,
        roll,
        groups.map(({ faces }) => faces),
        count,
      );
      passed[to]! += shown.reduce((plain, each) => plain - each, successes!);
      groups.forEach((group, index) => {
        passed[group.to]! += shown[index]!;
        for (const other of group.besides) through[other]! += shown[index]!;
      });
    }
  });
  return through.map((count, lane) => count + (passed[lane]! > 0 ? multiplied(ref, made!, passed[lane]!) : 0));
}

interface Rolling {
  readonly legs: readonly Leg[];
  readonly upTo: number;
  readonly dice: Dice;
  /** Other dice have already been thrown for these rolls. */
  readonly begun: boolean;
}

/** The earlier rolls are a sub-rule, so that odds merge their results as they go. */
export function makeRolls(ref: Referee, rolling: Rolling): Dice {
  const { legs, upTo, dice, begun } = rolling;
  if (upTo === 0) return dice;
  return clear(ref, legs[upTo - 1]!, upTo === 1 ? dice : ref.call(makeRolls, { ...rolling, upTo: upTo - 1 }), begun);
}
