import './dice.css';

/** Where the pips of each face go, on a grid of nine read like a page. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A face's pips on a square of 24, where it is a face that has any. */
export const pipsOf = (face: number, sides: number) =>
  (sides === 6 ? PIPS[face - 1] : undefined)?.map((pip) => (
    <circle key={pip} cx={6.5 + 5.5 * (pip % 3)} cy={6.5 + 5.5 * Math.floor(pip / 3)} r="2.1" />
  ));

/** A face: pips on a six-sided die, and a numeral on any other. */
export function Die({ face, sides }: { face: number; sides: number }) {
  const pips = pipsOf(face, sides);
  if (!pips) return <span className="die">{face}</span>;
  return (
    <svg className="die" viewBox="0 0 24 24" role="img" aria-label={String(face)}>
      {pips}
    </svg>
  );
}
