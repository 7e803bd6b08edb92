import { type Axis, placesOf } from '../../lab/axes.ts';
import type { Findings, Row } from './findings.ts';
import { axisLabel, valueText } from './wording.ts';

const [MOST_ALONG, MOST_ON_A_MAP, MOST_PANELS] = [200, 60, 12];

/** The places along an axis that the charts show: all, or evenly spread ones. */
export interface Shown {
  readonly at: number;
  readonly label: string;
  readonly places: readonly number[];
  readonly values: readonly unknown[];
  readonly names: readonly string[];
  readonly numeric: boolean;
}

export const spread = (count: number, most: number) =>
  Array.from({ length: Math.min(count, most) }, (_, index) =>
    count <= most ? index : Math.round((index * (count - 1)) / Math.max(1, most - 1)),
  );

function shownOf(axes: readonly Axis[], at: number, most: number): Shown {
  const axis = axes[at]!;
  const places = spread(axis.count, most);
  const values = places.map((place) => axis.at(place));
  const numeric = values.every((value) => typeof value === 'number');
  return { at, label: axisLabel(axis.name), places, values, names: values.map(valueText), numeric };
}

/** Which axis runs across the charts, which down them, and which make a panel of each value. */
export class Layout {
  readonly across: Shown | undefined;
  readonly down: Shown | undefined;
  readonly panels: { readonly name: string; readonly places: readonly number[] }[];
  readonly thinned: boolean;
  readonly #rows = new Map<string, Row>();

  constructor({ lab: { axes, count }, rows }: Findings) {
    const weight = (at: number) =>
      ({ defender: 3e8, attacker: 2e8 })[axes[at]!.name] ??
      axes[at]!.count + (typeof axes[at]!.at(0) === 'number' ? 1e8 : 0);
    const [first, second, ...rest] = [...axes.keys()]
      .filter((at) => axes[at]!.count > 1)
      .toSorted((a, b) => weight(b) - weight(a));
    this.across =
      first === undefined ? undefined : shownOf(axes, first, second === undefined ? MOST_ALONG : MOST_ON_A_MAP);
    this.down = second === undefined ? undefined : shownOf(axes, second, MOST_ON_A_MAP);
    const others = rest.map((at) => axes[at]!);
    this.panels = spread(
      others.reduce((product, axis) => product * axis.count, 1),
      MOST_PANELS,
    ).map((index) => {
      const own = placesOf(others, index);
      return {
        name: others.map((axis, at) => `${axisLabel(axis.name)} ${valueText(axis.at(own[at]!))}`).join(', '),
        places: axes.map((_, at) => own[rest.indexOf(at)] ?? 0),
      };
    });
    const wanted = new Set<string>();
    for (const { places } of this.panels)
      for (let down = 0; down < (this.down?.places.length ?? 1); down++)
        for (let across = 0; across < (this.across?.places.length ?? 1); across++)
          wanted.add(this.#key(places, down, across));
    for (const row of rows) {
      const key = placesOf(axes, row.row - 1).join();
      if (wanted.has(key)) this.#rows.set(key, row);
    }
    this.thinned = wanted.size < count;
  }

  #key(panel: readonly number[], down: number, across: number): string {
    const places = [...panel];
    if (this.down) places[this.down.at] = this.down.places[down]!;
    if (this.across) places[this.across.at] = this.across.places[across]!;
    return places.join();
  }

  rowAt(panel: readonly number[], down: number, across: number): Row | undefined {
    return this.#rows.get(this.#key(panel, down, across));
  }
}
