import type { TerrainLook } from '#ui';
import { GRASS } from './grass.ts';

/** A sample of a look, for a key. It borrows the paints of the board on the same page. */
export function Swatch({ look }: { look: TerrainLook }) {
  return (
    <svg className="board-swatch" viewBox="0 0 2.4 2.4" aria-hidden="true">
      <rect width={2.4} height={2.4} fill={GRASS} />
      <rect width={2.4} height={2.4} fill={`url(#board-${look})`} />
    </svg>
  );
}
