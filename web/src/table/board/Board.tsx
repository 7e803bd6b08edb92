import './board.css';
import './labels.css';
import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { type Box, middleOf, type Point } from '#ui';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { BoardView } from './view.ts';

/** Where a pointer is on the drawing. */
export interface Touch {
  readonly point: Point;
  /** How near a thing it must be to count as on it. */
  readonly slack: number;
  readonly shift: boolean;
  /** The unit whose label it is on. */
  readonly label: string | undefined;
  readonly isOnKnob: boolean;
}

/** Something that has been picked up. */
export interface Grip {
  move(touch: Touch): void;
  drop?(): void;
}

export interface BoardHandle {
  /** Pixels to an inch or a hex. */
  readonly scale: number;
  readonly middle: Point;
  show(box?: Box): void;
  focus(): void;
}

interface BoardProps {
  readonly ref?: Ref<BoardHandle>;
  readonly extent: Box;
  readonly keys: string;
  /** From the bottom up. Each is painted apart, so that a drag repaints only the top one. */
  readonly layers: readonly ReactNode[];
  /** Gives nothing where a press should pan the view. */
  readonly onPress: (touch: Touch) => Grip | undefined;
  readonly onTap: (touch: Touch) => void;
  /** Says whether it used the key. */
  readonly onKey: (event: KeyboardEvent) => boolean;
  readonly children?: ReactNode;
}

const [MOUSE_SLACK, FINGER_SLACK, WOBBLE] = [4, 16, 5];
const FIT = 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5';

/** The middle of a view along one axis: what is at the table's edge is shown with more table, and not with the floor. */
function inward(at: number, from: number, length: number, seen: number): number {
  if (at < from || at > from + length) return at;
  const half = Math.min(seen, length) / 2;
  return Math.max(from + half, Math.min(from + length - half, at));
}

/** A view of a table that can be panned and zoomed. It knows nothing of what is on it. */
export function Board({ ref, extent, keys, layers, onPress, onTap, onKey, children }: BoardProps) {
  const surface = useRef<HTMLDivElement>(null);
  const [view, setView] = useState(zoomIdentity);
  const [resting, setResting] = useState(zoomIdentity);
  const [[width, height], setSize] = useState<Point>([0, 0]);
  const press = useRef<{ id: number; from: Point; grip: Grip | undefined; moved: boolean }>(undefined);
  const fitted = useRef(true);
  const zooming = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent([0.05, 240])
        .filter((event: MouseEvent) => event.type === 'wheel' || (!press.current?.grip && event.type !== 'dblclick'))
        .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
          if (sourceEvent) fitted.current = false;
          setView(transform);
        })
        .on('end', ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => setResting(transform)),
    [],
  );
  const show = (box = extent) => {
    const { clientWidth, clientHeight } = surface.current!;
    const scale = Math.min(90, clientWidth / box.width, clientHeight / box.height);
    const [x, y] = middleOf(box);
    const [inX, inY] = [
      inward(x, extent.x, extent.width, clientWidth / scale),
      inward(y, extent.y, extent.height, clientHeight / scale),
    ];
    fitted.current = box === extent;
    if (scale > 0)
      zooming.transform(
        select(surface.current!),
        zoomIdentity
          .translate(clientWidth / 2, clientHeight / 2)
          .scale(scale)
          .translate(-inX, -inY),
      );
  };
  const magnify = (by: number) => {
    fitted.current = false;
    zooming.scaleBy(select(surface.current!), by);
  };
  useLayoutEffect(() => {
    const element = surface.current!;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    select(element).call(zooming);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [zooming]);
  useLayoutEffect(() => {
    if (fitted.current) show();
  }, [width, height, extent.x, extent.y, extent.width, extent.height]);
  useImperativeHandle(ref, () => ({
    scale: view.k,
    middle: view.invert([width / 2, height / 2]),
    show,
    focus: () => surface.current?.focus({ preventScroll: true }),
  }));

  const touchOf = ({ clientX, clientY, pointerType, shiftKey, target }: PointerEvent): Touch => {
    const { left, top } = surface.current!.getBoundingClientRect();
    return {
      point: view.invert([clientX - left, clientY - top]),
      slack: (pointerType === 'touch' ? FINGER_SLACK : MOUSE_SLACK) / view.k,
      shift: shiftKey,
      label: (target as Element).closest('[data-label]')?.getAttribute('data-label') ?? undefined,
      isOnKnob: (target as Element).matches('[data-knob]'),
    };
  };
  const down = (event: PointerEvent) => {
    // A second finger makes a pinch, and no tap. It lets go of whatever the first has not begun to drag.
    if (!event.isPrimary && !press.current?.moved) press.current = undefined;
    if (!event.isPrimary || event.button !== 0) return;
    const grip = onPress(touchOf(event));
    press.current = { id: event.pointerId, from: [event.clientX, event.clientY], grip, moved: false };
  };
  const move = (event: PointerEvent) => {
    const held = press.current;
    if (held?.id !== event.pointerId) return;
    if (!held.moved && Math.hypot(event.clientX - held.from[0], event.clientY - held.from[1]) > WOBBLE) {
      held.moved = true;
      event.currentTarget.setPointerCapture(event.pointerId);
    }
    if (held.moved) held.grip?.move(touchOf(event));
  };
  const up = (event: PointerEvent) => {
    const held = press.current;
    if (held?.id !== event.pointerId) return;
    press.current = undefined;
    if (held.moved) held.grip?.drop?.();
    else if (event.type === 'pointerup') onTap(touchOf(event));
  };
  const key = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const pan = (x: number, y: number) => () => zooming.translateBy(select(surface.current!), x / view.k, y / view.k);
    const own: Record<string, () => void> = {
      '+': () => magnify(1.4),
      '=': () => magnify(1.4),
      '-': () => magnify(1 / 1.4),
      '0': () => show(),
      ArrowLeft: pan(60, 0),
      ArrowRight: pan(-60, 0),
      ArrowUp: pan(0, 60),
      ArrowDown: pan(0, -60),
    };
    const used = onKey(event);
    if (!used) own[event.key]?.();
    if (used || own[event.key]) event.preventDefault();
  };

  const seen = useMemo(() => {
    const [[x, y], pixel] = [resting.invert([0, 0]), 1 / resting.k];
    return { box: { x, y, width: width * pixel, height: height * pixel }, pixel };
  }, [resting, width, height]);
  const viewBox = [...view.invert([0, 0]), width / view.k, height / view.k].join(' ');
  return (
    <div className="board" data-far={view.k < 11 || undefined}>
      <div
        ref={surface}
        className="board-surface"
        role="application"
        aria-label="The table"
        aria-describedby="board-keys"
        tabIndex={0}
        style={{ '--px': 1 / view.k } as CSSProperties}
        onPointerDown={down}
        onPointerMove={move}
        onPointerUp={up}
        onPointerCancel={up}
        onKeyDown={key}
      >
        <BoardView value={seen}>
          {layers.map((layer, index) => (
            <svg key={index} viewBox={viewBox} aria-hidden="true">
              {layer}
            </svg>
          ))}
        </BoardView>
      </div>
      <p id="board-keys" className="board-keys">
        {keys} Plus and minus zoom, and 0 shows the whole table.
      </p>
      <div className="board-zoom" data-repeats>
        <Button icon="plus" label="Zoom in" onClick={() => magnify(1.5)} />
        <Button icon="minus" label="Zoom out" onClick={() => magnify(1 / 1.5)} />
        <Button className="bare" label="Show the whole table" onClick={() => show()}>
          <Icon path={FIT} />
        </Button>
      </div>
      {children}
    </div>
  );
}
