import { type KeyboardEvent, useRef, useState } from 'react';
import { distance, type Figure, type Leeway, minus, modelAt, type Plane, type Point, type UnitView } from '#ui';
import type { Grip, Touch } from '../board/Board.tsx';
import { following, stepOf, turned } from '../board/keys.ts';
import { bent, climbed, eased, endsOf, type Plan, planFor, planTo, shifted, unbent } from './plan.ts';

interface Holding {
  /** The version of the game that the plan was made for. */
  readonly version: number;
  readonly plan: Plan | undefined;
  /** The model that was last taken hold of, and whether it moves by itself. */
  readonly lead: number;
  readonly singly: boolean;
  readonly dragging: boolean;
}

interface HandOptions {
  readonly plane: Plane;
  readonly units: readonly UnitView[];
  readonly version: number;
  /** The side that may act, and the unit that it must move, if any. */
  readonly side: string | undefined;
  readonly bound: string | undefined;
  /** What has been made of the plan so far. The hand takes hold of the models as they are shown. */
  readonly shown: () => { readonly leeway: Leeway | undefined; readonly figures: readonly Figure[] };
  readonly onPick: (unit: UnitView) => void;
  readonly onConfirm: () => void;
}

export type Hand = ReturnType<typeof useHand>;

/** Turns the mouse, a finger and the keys into a plan. */
export function useHand({ plane, units, version, side, bound, shown, onPick, onConfirm }: HandOptions, faces: boolean) {
  const [held, setHeld] = useState<Holding>({ version, plan: undefined, lead: 0, singly: false, dragging: false });
  const named = (name: string | undefined) => units.find((each) => each.name === name && each.figures.length > 0);
  if (held.version !== version) {
    // A unit stays in hand for as long as its side has more to do with it.
    const kept = named(held.plan?.unit);
    const next =
      named(bound) ?? (kept?.side === side && !kept?.markers.some(({ look }) => look === 'done') ? kept : undefined);
    setHeld({ ...held, version, plan: next && planFor(next), lead: 0, singly: false, dragging: false });
  }
  const live = useRef(held);
  live.current = held;
  const set = (changes: Partial<Holding>) => setHeld((live.current = { ...live.current, ...changes }));
  const found = named(held.plan?.unit);
  const unit = held.version === version && found?.figures.length === held.plan?.ways.length ? found : undefined;
  const plan = unit && held.plan;
  const only = held.singly ? held.lead : undefined;
  const turns =
    unit !== undefined &&
    (faces || unit.arcs !== undefined || (!plane.hexes && unit.figures.some(({ base }) => base.shape !== 'round')));
  // A unit that is carried lies under its transport, until it is taken up by its name.
  const isOverIt = ({ figures }: UnitView) =>
    unit?.isCarried && figures.some(({ at }) => distance(at, unit.figures[0]!.at) === 0);
  const inView = units.filter((each) => each === unit || !(each.isCarried ?? isOverIt(each)));
  const enemiesOf = (own: UnitView) => inView.filter((other) => other.side !== own.side);
  const ease = (moved: Plan, own: UnitView, one: number | undefined) =>
    plane.hexes ? moved : eased(moved, own, one, enemiesOf(own), shown().leeway);
  const edit = (change: (plan: Plan, unit: UnitView) => Plan) =>
    unit && set({ plan: change(live.current.plan!, unit) });
  const take = (taken: UnitView | undefined, lead = taken ? taken.figures.length >> 1 : 0) =>
    set({ plan: taken && planFor(taken), lead, singly: false });
  const turn = (by: number) =>
    edit((now, own) => ({
      ...now,
      onto: undefined,
      facing: turned(plane, now.facing ?? (now.onto === undefined ? shown() : own).figures[held.lead]!.facing, by),
    }));
  const aim = (enemy: string) => edit((_, own) => ({ ...planFor(own), onto: enemy }));

  const carry = (own: UnitView, index: number, singly: boolean, from: Point): Grip => {
    let [last, loose] = [plane.spot(from), undefined as Plan | undefined];
    let given: Plan | undefined;
    return {
      move({ point }) {
        const now = live.current.plan?.unit === own.name ? live.current.plan : planFor(own);
        const one = singly ? index : undefined;
        // A key may have bent or turned the plan in mid-drag. Otherwise the hand's own place counts, not the eased one.
        loose = shifted(loose && now === given ? loose : now, own, one, minus(plane.spot(point), last));
        last = plane.spot(point);
        const enemy = singly || bound !== undefined ? undefined : modelAt(plane, enemiesOf(own), point, 0);
        given = enemy ? { ...planFor(own), onto: enemy.unit.name } : ease(loose, own, one);
        set({ plan: given, lead: index, dragging: true, singly });
      },
      drop: () => set({ dragging: false }),
    };
  };

  /** A grip that first lays the plan that it goes on from, as a press may turn out to be only a tap. */
  const startingFrom = (start: Plan, grip: Grip): Grip => {
    let begun = false;
    return {
      ...grip,
      move(touch) {
        if (!begun) set({ plan: start });
        begun = true;
        grip.move(touch);
      },
    };
  };

  const ghostAt = (point: Point, slack: number) =>
    unit && modelAt(plane, [{ ...unit, figures: shown().figures }], point, slack);

  const onPress = ({ point, slack, shift, label, isOnKnob }: Touch): Grip | undefined => {
    const { figures } = shown();
    if (isOnKnob) {
      const [x, y] = plane.place(figures[held.lead]!.at);
      const facingTo = ([px, py]: Point) => turned(plane, (Math.atan2(y - py, px - x) * 180) / Math.PI, 0);
      return { move: (touch) => edit((now) => ({ ...now, facing: facingTo(touch.point) })) };
    }
    const labelled = named(label);
    const ghost = ghostAt(point, labelled ? 0 : slack);
    if (unit && plan && ghost) {
      const start = plan.onto === undefined ? plan : planTo(unit.name, figures);
      return startingFrom(start, carry(unit, ghost.index, shift || held.singly, point));
    }
    if (labelled) return startingFrom(planFor(labelled), carry(labelled, labelled.figures.length >> 1, false, point));
    const hit = modelAt(plane, inView, point, slack);
    if (!hit) return undefined;
    const singly = shift || (hit.unit === unit && held.singly);
    // Picked up again where it started, a model or a unit begins its way afresh.
    const ways = hit.unit === unit && singly && plan?.ways.with(hit.index, { bends: [] });
    return startingFrom(ways ? { ...plan!, ways } : planFor(hit.unit), carry(hit.unit, hit.index, singly, point));
  };

  const onTap = ({ point, slack, label, isOnKnob }: Touch) => {
    const ghost = ghostAt(point, 0);
    if (ghost) return set({ lead: ghost.index });
    const hit = modelAt(plane, inView, point, slack);
    const tapped = named(label) ?? hit?.unit;
    if (tapped && tapped === unit) return set({ lead: hit?.unit === unit ? hit.index : held.lead });
    if (tapped && unit && unit.side === side && tapped.side !== side && bound === undefined) return aim(tapped.name);
    if (tapped) return (take(tapped, hit?.unit === tapped ? hit.index : undefined), onPick(tapped));
    if (isOnKnob) return undefined;
    if (!unit || (unit.side !== side && unit.name !== bound)) return take(undefined);
    return edit((now, own) =>
      ease(shifted(now, own, only, minus(plane.spot(point), endsOf(now, own)[held.lead]!.at)), own, only),
    );
  };

  const onKey = (event: KeyboardEvent): boolean => {
    const [step, by, key] = [stepOf(plane, event), event.shiftKey ? -1 : 1, event.key.toLowerCase()];
    if (key === 'n') {
      const standing = units
        .filter(({ figures }) => figures.length > 0)
        .toSorted((a, b) => Number(b.side === side) - Number(a.side === side));
      const next = following(standing, standing.indexOf(unit!), by);
      take(next);
      if (next) onPick(next);
      return true;
    }
    if (!unit || !plan) return false;
    const enemies = enemiesOf(unit).flatMap(({ name, figures }) => (figures.length > 0 ? [name] : []));
    const nextModel = held.singly ? held.lead + 1 : 0;
    const keys: Record<string, () => unknown> = {
      enter: onConfirm,
      escape: () =>
        take((plan.onto ?? plan.facing ?? plan.ways.find(({ end, bends }) => end ?? bends[0])) ? unit : undefined),
      backspace: () => edit(unbent),
      b: () => edit(bent),
      ' ': () => edit(bent),
      q: () => turn(1),
      e: () => turn(-1),
      m: () => set({ singly: nextModel < unit.figures.length, lead: nextModel % unit.figures.length }),
      c: () => enemies.length > 0 && aim(following(enemies, enemies.indexOf(plan.onto ?? ''), by)!),
    };
    if (step) edit((now, own) => shifted(now, own, only, step));
    else keys[key]?.();
    return step !== undefined || key in keys;
  };

  return {
    ...held,
    plan,
    unit,
    turns,
    /** Whether its leading model has a knob to turn it by. */
    knob: turns && plan?.onto === undefined,
    onPress,
    onTap,
    onKey,
    take,
    aim,
    turn,
    bend: () => edit(bent),
    climb: (by: number) => edit((now, own) => climbed(now, own, only, by)),
    setSingly: (singly: boolean) => set({ singly }),
  };
}
