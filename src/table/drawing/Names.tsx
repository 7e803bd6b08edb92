// The writing on a drawing that cannot be zoomed or touched.
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { marksOf } from '../../report/story.ts';
import { onMap } from '../../space/hex.ts';
import type { Layout, UnitView } from '../scene.ts';
import { edgesOf, placeCaptions } from './captions.ts';
import { colourOf, INK, paintOf } from './paints.ts';
import { Lettering, Pin } from './Pin.tsx';
import { type Box, boxOfFigures, hexesRound, line, middleOf, planeOf, radiusOf } from './plane.ts';

const TYPE = 13;
/** In hexes. Past this their coordinates are too small to read. */
const WIDEST_NUMBERED = 45;

export function Coordinates({ layout, view }: { layout: Layout; view: Box }) {
  const [plane, span] = [planeOf(layout), Math.max(view.width, view.height)];
  if (span > WIDEST_NUMBERED) return undefined;
  return hexesRound(plane.spot(middleOf(view)), Math.ceil(span)).map((hex) => {
    const [x, y] = plane.place(hex);
    const inView = x > view.x + 0.3 && x < view.x + view.width - 0.3 && y > view.y && y < view.y + view.height;
    return (
      inView &&
      onMap(hex, layout.size) && (
        <Pin key={hex.join()} at={[x, y]} pixel={0.02}>
          <text y={4} fontSize={10} fill="#1c260e">
            {hex.join()}
          </text>
        </Pin>
      )
    );
  });
}

/** Each model's number, as refusals and the log give it. */
export function ModelNumbers({ layout, units }: { layout: Layout; units: readonly UnitView[] }) {
  const plane = planeOf(layout);
  return units.flatMap(({ name, side, models, figures }) =>
    (models > 1 ? figures : []).map((figure) => (
      <Pin
        key={`${name} ${figure.model}`}
        at={plane.place(figure.at)}
        pixel={Math.min(0.07, radiusOf(plane, figure) / 10.5)}
      >
        <circle r={7.5} fill={paintOf(colourOf(layout.sides, side))[1]} />
        <text y={4} fontSize={11} fill="#fff">
          {figure.model + 1}
        </text>
      </Pin>
    )),
  );
}

interface CaptionsProps {
  readonly layout: Layout;
  readonly scenario: Scenario;
  readonly units: readonly UnitView[];
  /** Where the lost models were last seen. */
  readonly fallen: readonly UnitView[];
  readonly view: Box;
  readonly pixel: number;
}

/** Every unit's whole name, with its marks. */
export function Captions({ layout, scenario, units, fallen, view, pixel }: CaptionsProps) {
  const plane = planeOf(layout);
  const captions = units.flatMap(({ name, side, figures }, unit) => {
    const [shown, marks] =
      figures.length > 0 ? [figures, marksOf(scenario.units[unit]!.state)] : [fallen[unit]?.figures ?? [], ['slain']];
    const [text, box] = [marks.length > 0 ? `${name} (${marks.join(', ')})` : name, boxOfFigures(plane, shown)];
    return shown.length > 0 ? [{ text, side, box: edgesOf(box), middle: middleOf(box) }] : [];
  });
  const figures = units.flatMap((unit) => unit.figures);
  const bases = figures.map((figure) => edgesOf(boxOfFigures(plane, [figure])));
  const spots = placeCaptions(
    captions,
    bases,
    middleOf(boxOfFigures(plane, figures)),
    edgesOf(view),
    (TYPE + 1) * pixel,
  );
  const leaders = captions.map(({ middle }, index) => (spots[index]!.far ? line([spots[index]!.at, middle]) : ''));
  return (
    <>
      <path d={leaders.join('')} stroke={INK} strokeWidth={pixel} />
      {captions.map(({ text, side }, index) => (
        <Pin key={index} at={spots[index]!.at} pixel={pixel}>
          <Lettering
            fontSize={TYPE}
            fill="#fff"
            stroke={paintOf(colourOf(layout.sides, side))[1]}
            strokeOpacity={1}
            strokeWidth={5}
          >
            {text}
          </Lettering>
        </Pin>
      ))}
    </>
  );
}
