import type { Listed, ListedProfile } from '../../engine/scenario/dialect.ts';
import type { Tag } from './tree.ts';

export interface Profile extends ListedProfile {
  readonly tag: Tag;
}

export interface SpecialRule {
  readonly name: string;
  readonly text: string;
}

/** Something picked: from a roster as it stands, or from a catalogue by its defaults. */
export interface Selection extends Listed {
  readonly tag: Tag;
  /** `unit`, `model` or `upgrade`. */
  readonly type: string;
  /** A name of the player's own. */
  readonly nickname?: string;
  /** How many there are in all, and what they cost together, apart from their children. */
  readonly number: number;
  readonly points: number | undefined;
  readonly categories: readonly string[];
  readonly profiles: readonly Profile[];
  readonly rules: readonly SpecialRule[];
  readonly children: readonly Selection[];
}

/** Costs one unit, and no more. */
export class Unreadable extends Error {
  readonly place: string;
  /** The files that would mend it, in words. */
  readonly needs: string | undefined;

  constructor(reason: string, place: string, needs?: string) {
    super(reason);
    [this.place, this.needs] = [place, needs];
  }
}

/** Takes down what was assumed about a unit, or not applied to it. */
export type Note = (reason: string, place: string) => void;

export const isHidden = (tag: Tag): boolean => /^(true|1)$/.test(tag.get('hidden'));

export const isPoints = (cost: Tag): boolean => /^(pts?|points?)\.?$/i.test(cost.get('name'));

export function numberIn(written: string, what: string, tag: Tag): number {
  if (/^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(written)) return Number(written);
  throw new Unreadable(`${what}: expected a number, not "${written.slice(0, 60)}"`, tag.place);
}

/** Format 2.01 keeps a value in an attribute, and later ones as text. */
export const valueOf = (characteristic: Tag): string => characteristic.text || characteristic.get('value');

export function profileOf(tag: Tag): Profile {
  return {
    tag,
    name: tag.get('name'),
    type: tag.get('typeName') || tag.get('profileTypeName'),
    cells: tag.list('characteristics').map((each) => [each.get('name'), valueOf(each)]),
  };
}

export const everything = (selection: Selection): Selection[] => [selection, ...selection.children.flatMap(everything)];
