// Where a question leaves a choice to be best, its figures jump as that changes. These marks say where, and to what.
import * as Plot from '@observablehq/plot';
import { listed } from '../../engine/wording.ts';
import type { PointOdds } from '../../lab/study.ts';

/** The answers at a chart's places: one row of them for a series, and one for each row of a map. */
export type Answers = readonly (readonly (Pick<PointOdds, 'chosen'> | undefined)[])[];

export interface Best {
  /** As in "Best reaction". */
  readonly label: string;
  readonly rows: readonly (readonly (string | undefined)[])[];
}

export function bestOf(answers: Answers = []): Best | undefined {
  const keys = [...new Set(answers.flat().flatMap((point) => Object.keys(point?.chosen ?? {})))];
  if (keys.length === 0) return undefined;
  const wordsOf = (chosen: PointOdds['chosen']) => chosen && Object.values(chosen).join(', ').replaceAll('-', ' ');
  return { label: `Best ${listed(keys)}`, rows: answers.map((row) => row.map((point) => wordsOf(point?.chosen))) };
}

const [CHARACTER, LINE] = [6, 14];
const DASHED = { stroke: 'currentColor', strokeWidth: 1.5, strokeDasharray: '4 3' };
const WORDS = { text: 'text', fontSize: 11, textAnchor: 'start', pointerEvents: 'none' } as const;

/** Each stretch with one answer, and as much of its name as there is room for. */
function stretchesOf(row: Best['rows'][0], step: number) {
  const starts = [...row.keys()].filter((place) => place === 0 || row[place] !== row[place - 1]);
  return starts.map((place, index) => {
    const [name, room] = [
      row[place] ?? '',
      Math.floor((((starts[index + 1] ?? row.length) - place) * step - 4) / CHARACTER),
    ];
    return { place, text: name.length <= room ? name : room > 1 ? `${name.slice(0, room - 1)}…` : '' };
  });
}

const heading = (text: string, dy: number) => Plot.text([text], { frameAnchor: 'top-left', dy, fontWeight: 700 });

/** The height that these marks need above a chart. */
export const HEADROOM = { series: 2 * LINE + 4, map: LINE + 6 };

/** `edgeOf` gives where a place begins, and `dx` moves that from the middle of a band to its edge. */
export function bestAlong(
  { label, rows: [row = []] }: Best,
  { step, top, dx = 0 }: { step: number; top: number; dx?: number },
  edgeOf = (place: number) => place,
): Plot.Markish {
  const stretches = stretchesOf(row, step).map(({ place, text }) => ({ x: edgeOf(place), text }));
  return [
    heading(label, -top),
    Plot.ruleX(stretches.slice(1), { ...DASHED, x: 'x', dx, insetTop: LINE - top }),
    Plot.text(stretches, { ...WORDS, x: 'x', dx: dx + 4, frameAnchor: 'top', dy: LINE + 2 - top }),
  ];
}

/** `down` is the distance from one row to the next, and is less than 0 where they rise. */
export function bestOver({ label, rows }: Best, across: number, down: number, ink = 'currentColor'): Plot.Markish {
  const stretches = rows.flatMap((row, y) => stretchesOf(row, across).map(({ place: x, text }) => ({ x, y, text })));
  const steps = rows.flatMap((row, y) => row.flatMap((best, x) => (y > 0 && best !== rows[y - 1]![x] ? { x, y } : [])));
  const [at, height] = [{ x: 'x', y: 'y' }, Math.abs(down)];
  const every = Math.ceil(LINE / height);
  return [
    heading(`${label}, within the dashed lines`, -HEADROOM.map),
    Plot.tickX(stretches, { ...at, ...DASHED, filter: 'x', dx: -across / 2 }),
    Plot.tickY(steps, { ...at, ...DASHED, dy: -down / 2 }),
    Plot.text(stretches, {
      ...at,
      ...WORDS,
      fill: ink,
      filter: ({ y }: { y: number }) => y % every === 0,
      dx: 4 - across / 2,
      dy: Math.max(0, height / 2 - 8),
    }),
  ];
}
