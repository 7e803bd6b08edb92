/** A model's base, in inches. A rectangle's width is its front edge. */
export type Base =
  | { readonly shape: 'round'; readonly diameter: number }
  | { readonly shape: 'rectangle'; readonly width: number; readonly depth: number };

const MM_PER_INCH = 25.4;
const SMALLEST_INCHES = 0.001;
const LARGEST_INCHES = 48;

const LENGTH = String.raw`(\d+(?:\.\d+)?|\.\d+) ?(mm|inches|inch|in|"|\u2033|\u201d)?`;
const BASE = new RegExp(`^${LENGTH}(?: ?[x×] ?${LENGTH})? ?(round|square|rectangle|rectangular)?$`);

/** Reads "25mm", "20mm square", "25x50mm" (front edge first), "2in" and the like. A bare number is millimetres. */
export function parseBase(text: string): Base | undefined {
  const match = BASE.exec(text.trim().toLowerCase().replaceAll(/\s+/g, ' '));
  if (!match) return undefined;
  const [, first, firstUnit, second, secondUnit, word] = match;
  const width = inchesOf(Number(first), firstUnit ?? secondUnit);
  const depth = second === undefined ? width : inchesOf(Number(second), secondUnit ?? firstUnit);
  if (Math.min(width, depth) < SMALLEST_INCHES || Math.max(width, depth) > LARGEST_INCHES) return undefined;
  if (second === undefined) {
    if (word === undefined || word === 'round') return { shape: 'round', diameter: width };
    if (word !== 'square') return undefined;
  }
  if (word === 'round' || (word === 'square' && width !== depth)) return undefined;
  return { shape: 'rectangle', width, depth };
}

/** Writes a base in millimetres, as `parseBase` reads it. */
export function makeBase(base: Base): string {
  if (base.shape === 'round') return `${millimetres(base.diameter)}mm`;
  if (base.width === base.depth) return `${millimetres(base.width)}mm square`;
  return `${millimetres(base.width)}x${millimetres(base.depth)}mm`;
}

function inchesOf(amount: number, unit = 'mm'): number {
  return unit === 'mm' ? amount / MM_PER_INCH : amount;
}

function millimetres(inches: number): number {
  return Math.round(inches * MM_PER_INCH * 1e7) / 1e7;
}
