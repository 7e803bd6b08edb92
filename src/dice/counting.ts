import { facesOf, type Handful } from './expression.ts';
import { type Faces, readings, type Stage } from './stage.ts';

/** Faces that all mean the same in a throw. */
export interface FaceGroup {
  readonly faces: Faces;
  readonly success: boolean;
}

/** A throw reported as a count. `showing` gives each group of faces that matters, under its lowest face. */
export interface Count {
  readonly count: number;
  readonly showing?: Readonly<Record<string, number>>;
}

export interface FaceGroups {
  readonly success: FaceGroup | undefined;
  readonly failure: FaceGroup | undefined;
  /** The groups that a bare count of successes does not settle. */
  readonly special: readonly FaceGroup[];
}

export function groupFaces(stage: Stage, rerolled: boolean, watching: Faces = []): FaceGroups {
  const groups = new Map<string, { faces: number[]; success: boolean; oddness: number }>();
  readings(stage).forEach(({ success, reroll, explodes, plain, outright, bonusDice }, index) => {
    const marks = [
      reroll && !rerolled,
      explodes,
      plain > 1 || bonusDice.length > 0,
      outright > 0,
      watching.includes(index + 1),
    ];
    const key = [success, plain, JSON.stringify(bonusDice), ...marks].join();
    const group = groups.get(key) ?? { faces: [], success, oddness: marks.filter(Boolean).length };
    group.faces.push(index + 1);
    groups.set(key, group);
  });
  const plainestFirst = [...groups.values()].toSorted((a, b) => a.oddness - b.oddness);
  const success = plainestFirst.find((group) => group.success);
  const failure = plainestFirst.find((group) => !group.success);
  return { success, failure, special: [...groups.values()].filter((group) => group !== success && group !== failure) };
}

/** Faces that would give this count of successes, or nothing if none could. */
export function facesForCount(dice: number, groups: FaceGroups, { count, showing = {} }: Count): number[] | undefined {
  const parts: [FaceGroup | undefined, number][] = [];
  let [successes, failures] = [count, dice - count];
  if (Object.keys(showing).length !== groups.special.length) return undefined;
  for (const group of groups.special) {
    const shown = showing[String(group.faces[0])] ?? -1;
    if (group.success) successes -= shown;
    else failures -= shown;
    parts.push([group, shown]);
  }
  parts.push([groups.success, successes], [groups.failure, failures]);
  if (parts.some(([group, shown]) => !Number.isInteger(shown) || shown < 0 || (shown > 0 && !group))) return undefined;
  return parts.flatMap(([group, shown]) => Array<number>(shown).fill(group?.faces[0] ?? 0));
}

/** Faces that would add up to this total, or nothing if none could. */
export function facesForTotal(handful: Handful, total: number): number[] | undefined {
  const highestFirst = facesOf(handful).toSorted((a, b) => b - a);
  const least = highestFirst.at(-1) ?? 0;
  const faces: number[] = [];
  let left = total;
  for (let after = handful.count - 1; after >= 0; after--) {
    const face = highestFirst.find((each) => left - each >= after * least);
    if (face === undefined) return undefined;
    faces.push(face);
    left -= face;
  }
  return left === 0 ? faces : undefined;
}
