import { memo, use, useMemo } from 'react';
import {
  type Box,
  boxOfFigures,
  boxRound,
  colourOf,
  distance,
  type Figure,
  type Label,
  type Layout,
  line,
  type Marker,
  middleOf,
  Pin,
  placeLabels,
  type Placing,
  type Plane,
  planeOf,
  type Point,
  radiusOf,
  type UnitView,
} from '#ui';
import { boxOfKnob } from './Knob.tsx';
import { sizeOf, Tag, type Words } from './Tag.tsx';
import { Token } from './Token.tsx';
import { BoardView } from './view.ts';

/** In pixels: a label's height, and the width of a token in it. */
const [HEIGHT, TOKEN] = [18, 17];
const LONGEST = 22;
const shortened = (name: string) => (name.length > LONGEST ? `${name.slice(0, LONGEST - 1)}…` : name);

/** Words that are kept beside something on the table. */
export interface Note extends Words {
  readonly box: Box;
  /** It is left out where there is no room for it. */
  readonly canWait?: boolean;
}

interface LabelsProps {
  readonly layout: Layout;
  readonly units: readonly UnitView[];
  readonly selected?: string | undefined;
  /** The units that can act. */
  readonly ready?: readonly string[] | undefined;
  /** What follows a unit's name, such as the odds of charging it. */
  readonly badges?: ReadonlyMap<string, Words>;
  /** The models in hand, where they are being held, and the one that has a knob. Names make way once they are let go. */
  readonly held?: { readonly figures: readonly Figure[]; readonly knob?: Figure; readonly moving: boolean } | undefined;
  readonly notes?: readonly Note[];
}

interface UnitLabel extends Label {
  readonly unit: UnitView;
  readonly tokens: readonly Marker[];
  readonly badge: Words | undefined;
}

/** The model that a marker lies beside, unless it goes with the name. */
const bearerOf = ({ figures }: UnitView, { model }: Marker) =>
  figures.length > 1 ? figures.find((each) => each.model === model) : undefined;

/** Those that matter most come first. Each keeps away from its nearest enemy, so that two in contact can both be read. */
function labelsOf(plane: Plane, { units, selected, badges }: LabelsProps): UnitLabel[] {
  const standing = units.filter(({ figures }) => figures.length > 0);
  const boxes = standing.map(({ figures }) => boxOfFigures(plane, figures));
  const labels = standing.map((unit, index) => {
    const [box, badge] = [boxes[index]!, badges?.get(unit.name)];
    const away = (point: Point) => distance(point, middleOf(box));
    const enemies = boxes.filter((_, other) => standing[other]!.side !== unit.side).map(middleOf);
    const awayFrom = enemies.reduce((a, b) => (away(a) <= away(b) ? a : b), enemies[0] ?? middleOf(box));
    const tokens = unit.markers.filter((marker) => !bearerOf(unit, marker));
    const rest = tokens.length * TOKEN + (badge ? sizeOf(badge.text)[0] : 0);
    const size: Point = [sizeOf(shortened(unit.name))[0] + rest, HEIGHT];
    const least = unit.name === selected ? size : rest > 0 ? ([rest, HEIGHT] as const) : undefined;
    return { unit, tokens, badge, box, awayFrom, size, least };
  });
  const weight = ({ unit, badge, least }: UnitLabel) => (unit.name === selected ? 3 : badge ? 2 : least ? 1 : 0);
  return labels.sort((a, b) => weight(b) - weight(a));
}

/** From writing to what it is about, which in a crowd may not be the nearest thing. */
function Leader({ box, placing: { at } }: { box: Box; placing: Placing }) {
  const within = (value: number, from: number, length: number) => Math.max(from, Math.min(from + length, value));
  const to: Point = [within(at[0], box.x, box.width), within(at[1], box.y, box.height)];
  return <path className="board-leader" d={line([at, to])} />;
}

function Name({ label: { unit, tokens, badge, size, least }, isWhole }: { label: UnitLabel; isWhole: boolean }) {
  const text = shortened(unit.name);
  const left = -(isWhole ? size : least!)[0] / 2;
  const named = left + (isWhole ? sizeOf(text)[0] : 0);
  return (
    <>
      {isWhole && <Tag className="name" text={text} x={(left + named) / 2} />}
      {tokens.map((marker, index) => (
        <Token key={marker.label} marker={marker} x={named + (index + 0.5) * TOKEN} />
      ))}
      {badge && <Tag {...badge} x={-left - sizeOf(badge.text)[0] / 2} />}
    </>
  );
}

interface NamesProps extends Pick<LabelsProps, 'layout' | 'selected' | 'ready'> {
  readonly labels: readonly UnitLabel[];
  readonly placings: readonly (Placing | undefined)[];
}

const Names = memo(function Names({ layout, selected, ready, labels, placings }: NamesProps) {
  const plane = planeOf(layout);
  const names = labels.map((label, index) => {
    const [{ name, side, markers }, placing] = [label.unit, placings[index]];
    const look = name === selected ? 'chosen' : ready?.includes(name) ? 'ready' : '';
    return (
      <g key={name} className={`board-label ${look}`} data-colour={colourOf(layout.sides, side)} data-label={name}>
        {placing && (
          <Pin at={placing.at}>
            <Name label={label} isWhole={placing.isWhole} />
          </Pin>
        )}
        {markers.map((marker) => {
          const figure = bearerOf(label.unit, marker);
          if (!figure) return undefined;
          const [[x, y], corner] = [plane.place(figure.at), radiusOf(plane, figure) * 0.75];
          return (
            <Pin key={marker.label} at={[x + corner, y - corner]} className="beside">
              <Token marker={marker} />
            </Pin>
          );
        })}
      </g>
    );
  });
  return (
    <>
      {placings.map((placing, index) => placing && <Leader key={index} box={labels[index]!.box} placing={placing} />)}
      {names}
    </>
  );
});

/** Names, markers, badges and notes, laid out to cover no model and no other writing. A name waits until there is room. */
export function Labels(props: LabelsProps) {
  const { layout, units, selected, ready, badges, held, notes = [] } = props;
  const [plane, view] = [planeOf(layout), use(BoardView)];
  const boxesOf = (figures: readonly Figure[]) => figures.map((figure) => boxOfFigures(plane, [figure]));
  const things = useMemo(
    () => [
      ...boxesOf(units.flatMap(({ figures }) => figures)),
      ...layout.objectives.map(({ at }) => boxRound([plane.place(at)], 10 * view.pixel)),
    ],
    [layout, units, view],
  );
  const inHand = [...boxesOf(held?.figures ?? []), ...(held?.knob ? [boxOfKnob(plane, held.knob, view.pixel)] : [])];
  const atRest = held?.moving ? [] : inHand;
  const { labels, placings } = useMemo(() => {
    const wanted = labelsOf(plane, props);
    return { labels: wanted, placings: placeLabels(wanted, [...atRest, ...things], view) };
  }, [things, selected, JSON.stringify([[...(badges ?? [])], atRest])]);
  // Above, where a finger does not hide them.
  const noted = placeLabels(
    notes.map(({ box, text, canWait }) => ({
      box,
      awayFrom: [box.x, Infinity],
      size: sizeOf(text),
      least: canWait ? undefined : sizeOf(text),
    })),
    [...inHand, ...things],
    view,
    placings,
  );
  return (
    <>
      <Names layout={layout} selected={selected} ready={ready} labels={labels} placings={placings} />
      {notes.map(
        ({ box, text, className }, index) =>
          noted[index] && (
            <g key={index}>
              <Leader box={box} placing={noted[index]} />
              <Pin at={noted[index].at}>
                <Tag text={text} className={className} />
              </Pin>
            </g>
          ),
      )}
    </>
  );
}
