import { plus, type Point, titleOf } from '#ui';
import { Button } from '../../controls/Button.tsx';
import { Swatch } from '../board/Swatch.tsx';
import { terrainOf } from './draft.ts';
import type { PanelProps } from './TablePanel.tsx';

const BLOCK: readonly Point[] = [
  [-2, -2],
  [2, -2],
  [2, 2],
  [-2, 2],
];

export function TerrainPanel({ ruleset, drafting: { draft, sketch, setSketch, finish, choose }, middle }: PanelProps) {
  const hexes = ruleset.map === 'hexes';
  if (sketch) {
    return (
      <>
        <p>
          <b>{titleOf(sketch.kind)}.</b>{' '}
          {hexes ? 'Tap or drag over its hexes.' : 'Drag out a rectangle, or tap each corner in turn.'}
        </p>
        <div className="row">
          <Button kind="primary" disabled={sketch.outline.length < (hexes ? 1 : 3)} onClick={() => finish()}>
            Finish
          </Button>
          <Button onClick={() => finish(hexes ? [middle()] : BLOCK.map((corner) => plus(corner, middle())))}>
            Put one in the middle
          </Button>
          <Button kind="quiet" onClick={() => setSketch(undefined)}>
            Cancel
          </Button>
        </div>
      </>
    );
  }
  return (
    <>
      <div className="table-options" role="group" aria-label="Draw terrain">
        {(ruleset.fields.terrain['kind']?.words ?? []).map((kind) => {
          const { look = 'rough', help } = ruleset.guides?.terrain[kind] ?? {};
          return (
            <button key={kind} type="button" className="table-option" onClick={() => setSketch({ kind, outline: [] })}>
              <Swatch look={look} />
              <span className="grow">
                <b>{titleOf(kind)}</b> <small>{help}</small>
              </span>
            </button>
          );
        })}
      </div>
      <ul className="table-roster" aria-label="On the table">
        {terrainOf(draft).map(({ name }, index) => (
          <li key={index}>
            <button type="button" onClick={() => choose({ kind: 'piece', index })}>
              {name || 'Terrain'}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
