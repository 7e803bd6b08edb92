import './board.css';
import './labels.css';
import { type CSSProperties, useLayoutEffect, useRef, useState } from 'react';
import type { Box, Layout, UnitView } from '#ui';
import { Labels } from './Labels.tsx';
import { Mat } from './Mat.tsx';
import { Models } from './Models.tsx';
import { BoardView } from './view.ts';

interface SnapshotProps {
  readonly layout: Layout;
  readonly units: readonly UnitView[];
  readonly view: Box;
  readonly named?: boolean;
}

/** A table as a still picture, which fills its parent. */
export function Snapshot({ layout, units, view, named = false }: SnapshotProps) {
  const { x, y, width, height } = view;
  const frame = useRef<HTMLSpanElement>(null);
  const [size, setSize] = useState({ width: 300, height: 200 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry!.contentRect.height > 0 && setSize(entry!.contentRect));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  const pixel = Math.max(width / size.width, height / size.height);
  const [across, down] = [size.width * pixel, size.height * pixel];
  const box = { x: x + (width - across) / 2, y: y + (height - down) / 2, width: across, height: down };
  return (
    <span ref={frame} className="board board-snapshot" data-far={!named || undefined}>
      <svg viewBox={[x, y, width, height].join(' ')} style={{ '--px': pixel } as CSSProperties} aria-hidden="true">
        <Mat layout={layout} picture={undefined} />
        <Models layout={layout} units={units} />
        {named && (
          <BoardView value={{ box, pixel }}>
            <Labels layout={layout} units={units} />
          </BoardView>
        )}
      </svg>
    </span>
  );
}
