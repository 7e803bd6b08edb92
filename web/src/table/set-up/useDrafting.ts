import type { Ruleset, Scenario } from 'affray';
import { type KeyboardEvent, useRef, useState } from 'react';
import { area, covers, distance, minus, modelAt, planeOf, type Point, type Thing, titleOf, type UnitView } from '#ui';
import { unusedName } from '../../forms/values.ts';
import type { Grip, Touch } from '../board/Board.tsx';
import { following, stepOf } from '../board/keys.ts';
import { moved, terrainOf, wheeled, without, withPiece } from './draft.ts';

export type Drafting = ReturnType<typeof useDrafting>;

/** A piece of terrain that is being drawn. */
interface Sketch {
  readonly kind: string;
  readonly outline: readonly Point[];
}

const MOST_UNDONE = 100;

/** A draft, its history, and what the mouse, a finger and the keys do to it. */
export function useDrafting(first: Scenario, ruleset: Ruleset) {
  const plane = planeOf(ruleset);
  const [draft, setDraft] = useState(first);
  const [chosen, choose] = useState<Thing>();
  const [sketch, setSketch] = useState<Sketch>();
  const [singly, setSingly] = useState(false);
  const history = useRef<Scenario[]>([]);
  const mark = () => (history.current = [...history.current.slice(-MOST_UNDONE), draft]);
  const change = (changed: Scenario) => (mark(), setDraft(changed));
  const undo = () => (setDraft(history.current.pop() ?? draft), choose(undefined));
  const wheel = (by: number) => chosen && change(wheeled(draft, chosen, by * (plane.hexes ? 60 : 15), plane.hexes));
  const discard = () => chosen && (change(without(draft, chosen)), choose(undefined));
  /** Things are laid to a quarter of an inch, so that walls come out straight. */
  const snapped = (point: Point): Point => {
    const [x, y] = plane.spot(point);
    return [Math.round(x * 4) / 4 + 0, Math.round(y * 4) / 4 + 0];
  };

  const finish = (outline: readonly Point[] = sketch?.outline ?? []) => {
    if (!sketch || outline.length < (plane.hexes ? 1 : 3)) return;
    const { kind } = sketch;
    const index = terrainOf(draft).length;
    const height = ruleset.guides?.terrain[kind]?.height ?? 0;
    change(withPiece(draft, index, { name: unusedName(titleOf(kind), terrainOf(draft)), kind, height, outline }));
    setSketch(undefined);
    choose({ kind: 'piece', index });
  };

  const draw = (begun: Sketch, from: Point): Grip => {
    let outline = plane.hexes ? begun.outline : [];
    const add = (hex: Point) =>
      (outline = outline.some((each) => distance(each, hex) === 0) ? outline : [...outline, hex]);
    return {
      move({ point }) {
        const to = snapped(point);
        if (plane.hexes) [from, to].forEach(add);
        else outline = from[0] === to[0] || from[1] === to[1] ? [] : [from, [to[0], from[1]], to, [from[0], to[1]]];
        setSketch({ ...begun, outline });
      },
      drop: () => plane.hexes || finish(outline),
    };
  };

  const thingAt = ({ point, slack, shift, label }: Touch, units: readonly UnitView[]): Thing | undefined => {
    const isNear = (at: Point, reach: number) => distance(plane.place(at), point) <= reach;
    const corner =
      chosen?.kind === 'piece' && !plane.hexes
        ? terrainOf(draft)[chosen.index]!.outline.findIndex((at) => isNear(at, Math.min(0.8, slack * 2)))
        : -1;
    if (corner >= 0) return { ...chosen!, part: corner };
    const labelled = units.findIndex(({ name }) => name === label);
    const hit = modelAt(plane, units, point, labelled < 0 ? slack : 0);
    if (hit)
      return {
        kind: 'unit',
        index: units.indexOf(hit.unit),
        part: shift || singly ? hit.unit.figures[hit.index]!.model : undefined,
      };
    if (labelled >= 0) return { kind: 'unit', index: labelled };
    const objective = draft.mission?.objectives.findIndex(({ at }) => at && isNear(at, Math.max(0.6, slack * 2))) ?? -1;
    if (objective >= 0) return { kind: 'objective', index: objective };
    const spot = plane.spot(point);
    const piece = terrainOf(draft).findLastIndex(({ outline }) =>
      plane.hexes ? outline.some((hex) => distance(hex, spot) === 0) : covers(area(outline), spot),
    );
    return piece >= 0 ? { kind: 'piece', index: piece } : undefined;
  };

  const onPress = (touch: Touch, units: readonly UnitView[]): Grip | undefined => {
    const from = snapped(touch.point);
    if (sketch) return plane.hexes || sketch.outline.length === 0 ? draw(sketch, from) : undefined;
    const thing = thingAt(touch, units);
    let begun = false;
    return (
      thing && {
        move({ point }) {
          if (!begun) mark();
          if (!begun) choose(thing.kind === 'piece' ? { ...thing, part: undefined } : thing);
          begun = true;
          setDraft(moved(draft, thing, minus(snapped(point), from)));
        },
      }
    );
  };

  const onTap = (touch: Touch, units: readonly UnitView[]) => {
    if (!sketch) return choose(thingAt(touch, units));
    const spot = snapped(touch.point);
    const again = sketch.outline.findIndex((at) => distance(at, spot) <= (plane.hexes ? 0 : touch.slack * 2));
    if (again >= 0 && !plane.hexes) return finish();
    return setSketch({
      ...sketch,
      outline: again >= 0 ? sketch.outline.toSpliced(again, 1) : [...sketch.outline, spot],
    });
  };

  const onKey = (event: KeyboardEvent): boolean => {
    const [step, key] = [stepOf(plane, event), event.key.toLowerCase()];
    const things: Thing[] = [
      ...draft.units.map((_, index) => ({ kind: 'unit', index }) as const),
      ...terrainOf(draft).map((_, index) => ({ kind: 'piece', index }) as const),
      ...(draft.mission?.objectives ?? []).flatMap(({ at }, index) =>
        at ? [{ kind: 'objective', index } as const] : [],
      ),
    ];
    const parts =
      chosen?.kind === 'unit'
        ? draft.units[chosen.index]!.at!.length
        : chosen?.kind === 'piece'
          ? terrainOf(draft)[chosen.index]!.outline.length
          : 0;
    const nextPart = (chosen?.part ?? -1) + 1;
    const keys: Record<string, () => unknown> = {
      n: () =>
        choose(
          following(
            things,
            things.findIndex(({ kind, index }) => kind === chosen?.kind && index === chosen.index),
            event.shiftKey ? -1 : 1,
          ),
        ),
      m: () => chosen && choose({ ...chosen, part: nextPart < parts ? nextPart : undefined }),
      q: () => wheel(1),
      e: () => wheel(-1),
      delete: discard,
      enter: () => finish(),
      escape: () => (setSketch(undefined), choose(undefined)),
    };
    if (step && chosen) change(moved(draft, chosen, step));
    else keys[key]?.();
    return step ? chosen !== undefined : key in keys;
  };

  return {
    draft,
    chosen,
    sketch,
    singly,
    canUndo: history.current.length > 0,
    change,
    choose,
    setSketch,
    setSingly,
    undo,
    wheel,
    discard,
    finish,
    onPress,
    onTap,
    onKey,
  };
}
