import { colourOf, type Layout, type Marker, type UnitView } from '#ui';
import { Token } from './board/Token.tsx';
import { capital } from './words.ts';

export function Chit({ marker }: { marker: Marker }) {
  return (
    <svg className="table-chit" viewBox="-9 -9 18 18" role="img" aria-label={marker.label}>
      <title>{marker.label}</title>
      <Token marker={marker} />
    </svg>
  );
}

interface RosterProps {
  readonly layout: Layout;
  readonly units: readonly UnitView[];
  /** The units that can act. */
  readonly ready?: readonly string[] | undefined;
  readonly disabled?: boolean;
  readonly onPick: (unit: UnitView) => void;
}

/** Every unit in words, with those that can act first, and picked out. */
export function Roster({ layout, units, ready: names, disabled, onPick }: RosterProps) {
  const ready = new Set(names);
  const acting = units.find(({ name }) => ready.has(name))?.side;
  return layout.sides
    .toSorted((a, b) => Number(b === acting) - Number(a === acting))
    .map((side) => (
      <ul key={side} className="table-roster" aria-label={capital(side)} data-colour={colourOf(layout.sides, side)}>
        {units.map(
          (unit) =>
            unit.side === side && (
              <li key={unit.name}>
                <button
                  type="button"
                  data-ready={ready.has(unit.name) || undefined}
                  disabled={disabled || unit.figures.length === 0}
                  onClick={() => onPick(unit)}
                >
                  <i className="table-dot" />
                  {unit.figures.length > 0 ? unit.name : <s>{unit.name}</s>}
                  {unit.models > 1 && (
                    <small>
                      {' '}
                      {unit.figures.length}/{unit.models}
                    </small>
                  )}
                  {unit.markers.map((marker) => (
                    <Chit key={marker.label} marker={marker} />
                  ))}
                  {ready.has(unit.name) && <span className="unseen">, can act</span>}
                </button>
              </li>
            ),
        )}
      </ul>
    ));
}
