import type { Shift } from '../../lab/change.ts';

/** A change as a bar to the left or the right, over a band as wide as its noise. A real one is in `--real`. */
export function Swing({ shift: { change, noise, real }, reach }: { shift: Shift; reach: number }) {
  const share = (part: number) => `${((50 * part) / reach).toFixed(2)}%`;
  const span = (from: number, to: number) => ({
    x: share(reach + Math.min(from, to)),
    width: share(Math.abs(to - from)),
  });
  return (
    <svg className="swing" width="100%" height={24} fill="currentColor" aria-hidden="true">
      <rect {...span(-noise, noise)} height={24} opacity={0.25} />
      <rect x="50%" width={1} height={24} />
      <rect {...span(0, change)} y={7} height={10} fill={real ? 'var(--real)' : undefined} />
    </svg>
  );
}
