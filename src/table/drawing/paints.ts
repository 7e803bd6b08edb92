/** Each side's paint, and a darker shade of it. Orange and blue stay apart in every common kind of colour blindness. */
export const SIDE_PAINTS = [
  ['#f07a2c', '#8f3606'],
  ['#2f7fe8', '#123f85'],
  ['#b06ae8', '#56208a'],
  ['#2fc4b0', '#0b5a50'],
  ['#f0cf3c', '#6b5600'],
  ['#b9c0cb', '#3e4654'],
] as const;

export const INK = '#15161a';

const NAMED: Readonly<Record<string, number>> = { red: 0, orange: 0, blue: 1, purple: 2, green: 3, yellow: 4, grey: 5 };

/** Which of six colours each side has. A side that is named after one gets it. */
export function colourOf(sides: readonly string[], side: string | undefined): number | undefined {
  const named = (name: string) => (Object.hasOwn(NAMED, name.toLowerCase()) ? NAMED[name.toLowerCase()] : undefined);
  const free = [0, 1, 2, 3, 4, 5];
  const take = (wanted: number | undefined) =>
    wanted !== undefined && free.includes(wanted) ? free.splice(free.indexOf(wanted), 1)[0] : undefined;
  const colours = sides.map((name) => take(named(name))).map((colour) => colour ?? free.shift() ?? 5);
  return colours[sides.indexOf(side ?? '')];
}

export const paintOf = (colour = 5) => SIDE_PAINTS[colour]!;

/** Numbers from 0 to 1 that are the same every time, so that the scenery never shifts. */
export function scatter(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
