import { type KeyboardEvent, useRef, useState } from 'react';
import { distance, type Leeway, minus, modelAt, type Plane, type Point, radiusOf, type UnitView } from '#ui';
import type { Grip, Touch } from '../board/Board.tsx';
import { following, stepOf, turned } from '../board/keys.ts';
import { bent, climbed, eased, endsOf, type Plan, planFor, shifted, unbent } from './plan.ts';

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
  readonly leeway: () => Leeway | undefined;
  readonly onPick: (unit: UnitView) => void;
  readonly onConfirm: () => void;
}

export type Hand = ReturnType<typeof useHand>;

/** Where the knob that turns a model lies on the drawing. */
export function knobOf(plane: Plane, figure: UnitView['figures'][number]): Point {
  const [[x, y], turn, arm] = [plane.place(figure.at), (figure.facing * Math.PI) / 180, radiusOf(plane, figure) + 0.9];
  return [x + Math.cos(turn) * arm, y - Math.sin(turn) * arm];
}

/** Turns the mouse, a finger and the keys into a plan. */
export function useHand(
  { plane, units, version, side, bound, leeway, onPick, onConfirm }: HandOptions,
  faces: boolean,
) {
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
    plane.hexes ? moved : eased(moved, own, one, enemiesOf(own), leeway());
  const edit = (change: (plan: Plan, unit: UnitView) => Plan) =>
    unit && set({ plan: change(live.current.plan!, unit) });
  const take = (taken: UnitView | undefined, lead = taken ? taken.figures.length >> 1 : 0) =>
    set({ plan: taken && planFor(taken), lead, singly: false });
  const turn = (by: number) =>
    edit((now, own) => ({
      ...now,
      onto: undefined,
      facing: turned(plane, now.facing ?? own.figures[held.lead]!.facing, by),
    }));
  const aim = (enemy: string) => edit((_, own) => ({ ...planFor(own), onto: enemy }));

  const carry = (own: UnitView, index: number, singly: boolean, from: Point): Grip => {
    let [last, loose] = [plane.spot(from), undefined as Plan | undefined];
    let shown: Plan | undefined;
    return {
      move({ point }) {
        const now = live.current.plan?.unit === own.name ? live.current.plan : planFor(own);
        const one = singly ? index : undefined;
        // A key may have bent or turned the plan in mid-drag. Otherwise the hand's own place counts, not the eased one.
        loose = shifted(loose && now === shown ? loose : now, own, one, minus(plane.spot(point), last));
        last = plane.spot(point);
        const enemy = singly || bound !== undefined ? undefined : modelAt(plane, enemiesOf(own), point, 0);
        shown = enemy ? { ...planFor(own), onto: enemy.unit.name } : ease(loose, own, one);
        set({ plan: shown, lead: index, dragging: true, singly });
      },
      drop: () => set({ dragging: false }),
    };
  };

  const onPress = ({ point, slack, shift }: Touch): Grip | undefined => {
    const ends = unit && plan && { ...unit, figures: endsOf(plan, unit) };
    const lead = ends?.figures[held.lead];
    if (turns && lead && distance(knobOf(plane, lead), point) < Math.min(0.6, slack * 2.5)) {
      const [x, y] = plane.place(lead.at);
      const facingTo = ([px, py]: Point) => turned(plane, (Math.atan2(y - py, px - x) * 180) / Math.PI, 0);
      return { move: (touch) => edit((now) => ({ ...now, onto: undefined, facing: facingTo(touch.point) })) };
    }
    const ghost = ends && modelAt(plane, [ends], point, slack);
    if (ghost) return carry(unit, ghost.index, shift || held.singly, point);
    const hit = modelAt(plane, inView, point, slack);
    if (!hit) return undefined;
    const grip = carry(hit.unit, hit.index, shift || (hit.unit === unit && held.singly), point);
    let begun = false;
    return {
      ...grip,
      move(touch) {
        // Picked up again where it started, a model or a unit begins its way afresh.
        const ways =
          hit.unit === unit && plan && (shift || held.singly) ? plan.ways.with(hit.index, { bends: [] }) : undefined;
        if (!begun) set({ plan: ways ? { ...plan!, ways } : planFor(hit.unit) });
        begun = true;
        grip.move(touch);
      },
    };
  };

  const onTap = ({ point, slack, label }: Touch) => {
    const ghost = unit && plan && modelAt(plane, [{ ...unit, figures: endsOf(plan, unit) }], point, 0);
    if (ghost) return set({ lead: ghost.index });
    const hit = modelAt(plane, inView, point, slack);
    const tapped = named(label) ?? hit?.unit;
    if (tapped && tapped === unit) return set({ lead: hit?.unit === unit ? hit.index : held.lead });
    if (tapped && unit && unit.side === side && tapped.side !== side && bound === undefined) return aim(tapped.name);
    if (tapped) return (take(tapped, hit?.unit === tapped ? hit.index : undefined), onPick(tapped));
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
