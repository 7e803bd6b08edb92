import type { Marker, MarkerLook } from '#ui';

/** On a grid of 14 about the middle. */
const SIGNS: Readonly<Record<MarkerLook, string>> = {
  done: 'M-3.5 0l2.5 2.8 4.5-5.6',
  watch: 'M-4.5 0Q0-5 4.5 0Q0 5-4.5 0ZM0 0h.01',
  shaken: 'M1-4.5L-2.5.5h5L-1 4.5',
  down: 'M0-4V2M-3-1l3 3 3-3M-3.5 4h7',
  wound: 'M0-4C4 1 3 4 0 4S-4 1 0-4Z',
  engaged: 'M-3.5-3.5l7 7M3.5-3.5l-7 7M-3.8 1.2l2.6 2.6M3.8 1.2L1.2 3.8',
  guard: 'M0-4l3.5 1.3Q3.5 2.5 0 4.2Q-3.5 2.5-3.5-2.7Z',
  other: 'M0-3.5v4M0 3.2v.1',
};

export function Token({ marker: { look, count, label }, x = 0 }: { marker: Marker; x?: number }) {
  return (
    <g className={`board-token ${look}`} transform={`translate(${x} 0)`} data-marker={label}>
      <circle r={8} />
      {count === undefined ? <path d={SIGNS[look]} /> : <text y={4}>{count}</text>}
    </g>
  );
}
