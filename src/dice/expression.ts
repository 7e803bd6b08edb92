/** Some dice of one kind. `faces` lists what a special die shows, where that is not 1 to `sides`. */
export interface Handful {
  readonly count: number;
  readonly sides: number;
  readonly faces?: readonly number[];
}

/** Dice that are added up, such as 2d3+1. A plain number has no handfuls. */
export interface DiceExpression {
  readonly handfuls: readonly Handful[];
  readonly plus: number;
}

const MOST_DICE = 100;
const MOST_SIDES = 1000;
const MOST_ADDED = 10_000;

/** Reads `3`, `d6`, `2D3+1` or `1d8+1d6-1`. Dice cannot be subtracted. */
export function parseDice(text: string): DiceExpression | undefined {
  if (/\d\s+\d/.test(text)) return undefined;
  const terms = text
    .toLowerCase()
    .replaceAll(/[−–]/g, '-')
    .replaceAll(/\s/g, '')
    .split(/(?=[+-])/);
  if (terms.length > 10) return undefined;
  const handfuls: Handful[] = [];
  let plus = 0;
  for (const term of terms) {
    const dice = /^\+?(\d*)d(\d+)$/.exec(term);
    if (dice) handfuls.push({ count: Number(dice[1] || 1), sides: Number(dice[2]) });
    else if (/^[+-]?\d+$/.test(term)) plus += Number(term);
    else return undefined;
  }
  const sound = handfuls.every(
    ({ count, sides }) => count >= 1 && count <= MOST_DICE && sides >= 2 && sides <= MOST_SIDES,
  );
  return sound && Math.abs(plus) <= MOST_ADDED ? { handfuls, plus } : undefined;
}

export function makeDice({ handfuls, plus }: DiceExpression): string {
  const dice = handfuls.map(({ count, sides }) => `${count > 1 ? count : ''}d${sides}`).join('+');
  if (!dice) return String(plus);
  return plus === 0 ? dice : `${dice}${plus > 0 ? '+' : ''}${plus}`;
}

/** An expression that is known to be sound, such as one in a rule or in a checked scenario. */
export function dice(text: string | number): DiceExpression {
  const expression = parseDice(String(text));
  if (!expression) throw new Error(`"${text}" is not a dice expression`);
  return expression;
}

export function facesOf({ sides, faces }: Handful): readonly number[] {
  return faces ?? Array.from({ length: sides }, (_, index) => index + 1);
}

function total({ handfuls, plus }: DiceExpression, face: (faces: readonly number[]) => number): number {
  return handfuls.reduce((sum, handful) => sum + handful.count * face(facesOf(handful)), plus);
}

export const lowest = (expression: DiceExpression): number => total(expression, (faces) => Math.min(...faces));
/** The most that some dice can come to. */
export const highest = (expression: DiceExpression): number => total(expression, (faces) => Math.max(...faces));
export const average = (expression: DiceExpression): number =>
  total(expression, (faces) => faces.reduce((sum, face) => sum + face, 0) / faces.length);
