import { memo, useEffect, useState } from 'react';
import { Mat as BareMat, type MatProps, Objectives as BareObjectives, SIDE_PAINTS } from '#ui';
import { grass } from './grass.ts';

// Labels, guides and panels take a side's paint from the nearest `data-colour`.
document.head.appendChild(document.createElement('style')).textContent = SIDE_PAINTS.map(
  ([paint, dark], colour) => `[data-colour='${colour}'] { --paint: ${paint}; --paint-dark: ${dark} }`,
).join('');

/** A map laid under the terrain. Its bottom left corner and its width are in inches or hexes. */
export interface Picture {
  readonly file: Blob;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Height over width. */
  readonly shape: number;
}

function Underlay({ picture: { file, x, y, width, shape } }: { picture: Picture }) {
  const [href, setHref] = useState<string>();
  useEffect(() => {
    const url = URL.createObjectURL(file);
    setHref(url);
    return () => URL.revokeObjectURL(url);
  }, [file]);
  return (
    <image className="board-picture" href={href} x={x} y={-y - width * shape} width={width} height={width * shape} />
  );
}

/** The mat with what only a page can add: its grass, and a player's map. */
export const Mat = memo(function Mat({ picture, ...rest }: MatProps & { picture: Picture | undefined }) {
  return (
    <BareMat {...rest} grass={grass()}>
      {picture && <Underlay picture={picture} />}
    </BareMat>
  );
});

export const Objectives = memo(BareObjectives);
