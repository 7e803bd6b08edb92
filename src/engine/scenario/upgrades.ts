import type { Values } from './fields.ts';
import type { GameFields, TraitText, WeaponText } from './scenario.ts';

/** In `for`: the models that are not among a unit's members. */
export const STANDARD = 'standard';
/** In `replaces`: whatever weapons a model has. */
export const ALL_WEAPONS = 'all weapons';

/** What an upgrade does to some of a unit's models. */
export interface ChangeText<G extends GameFields = GameFields> {
  /** It adds so many standard models, and changes those. */
  readonly models?: number;
  /** It changes so many models; all that it can, if left out. */
  readonly count?: number;
  /** The models that may have it: `standard`, a member, or those with one of these upgrades. */
  readonly for?: readonly string[];
  /** What the models are from then on, in place of what they were. */
  readonly as?: string;
  /** The weapons and traits that each model gives up. */
  readonly replaces?: readonly string[];
  readonly base?: string;
  readonly stats?: Partial<Values<G['stats']>>;
  readonly weapons?: readonly WeaponText<G>[];
  readonly traits?: readonly TraitText[];
}

/** Something that a unit may take. */
export interface UpgradeText<G extends GameFields = GameFields> extends ChangeText<G> {
  readonly name: string;
  readonly points: number;
  /** How often the unit may take it, and how often one model may; once, if left out. */
  readonly max?: number;
  readonly 'per-model'?: number;
  /** The groups that it counts towards. It is listed under the last. */
  readonly group?: readonly string[];
  /** Upgrades or groups that must be taken too. A name given twice is needed twice. */
  readonly needs?: readonly string[];
  /** What it does to further models. */
  readonly also?: readonly ChangeText<G>[];
}

/** The most that may be taken of a group or an upgrade. While one with `with` holds, it stands in for the usual. */
export interface LimitText {
  readonly of: string;
  readonly max?: number;
  readonly 'per-model'?: number;
  readonly with?: readonly string[];
  readonly unless?: readonly string[];
}
