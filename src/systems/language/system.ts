// A dice system, as its file has it. `system-field.ts` says what each key means.
import type { Faces } from '../../dice/stage.ts';
import type { OutcomeText } from '../../engine/ruleset.ts';
import type { RosterText } from '../../engine/scenario/dialect.ts';
import type { TraitRule } from '../../engine/traits.ts';

/** A number, a phrase such as `d6 + enemy armour`, or a chart. */
export type Value = number | string | Chart;

/** Values under conditions. The first row that holds is read. */
export interface Chart {
  readonly [condition: string]: Value;
}

/** A list, `critical`, or a phrase such as `X or more`. */
export type FacesText = Faces | string;

export const AMOUNTS = ['dice', 'modify', 'cap', 'bonus-cap', 'ignore', 'dice-times', 'at-least', 'at-most'] as const;
export const FACE_LISTS = ['fails', 'succeeds', 'explode', 'explode-once', 'outright', 'on'] as const;

type Amounts = (typeof AMOUNTS)[number] | 'automatic' | 'bonus' | 'multiply';
type Changes = { readonly [Key in Amounts | 'add' | 'set' | 'inflict']?: Value } & {
  readonly [Key in (typeof FACE_LISTS)[number] | 'reroll' | 'critical']?: FacesText;
};

/** An effect of a trait, or of one of the system's own rolls. */
export interface EffectText extends Changes {
  readonly name?: string;
  readonly rule?: string;
  readonly roll?: readonly string[];
  readonly change?: string;
  readonly whose?: 'own' | 'enemy';
  readonly when?: readonly string[];
  readonly unless?: readonly string[];
  readonly against?: string;
  readonly 'best-of'?: number;
  readonly 'worst-of'?: number;
  readonly 'skip-to'?: string;
  readonly later?: readonly EffectText[];
}

/** A stat, a weapon's key, a mark or a fact of the fight. */
export interface Key {
  readonly kind?: 'number' | 'target' | 'dice' | 'flag';
  readonly words?: readonly string[];
  readonly label?: string;
  readonly help?: string;
  readonly aliases?: readonly string[];
  readonly default?: number | string | boolean;
  readonly optional?: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly 'either-sign'?: boolean;
  readonly 'of-unit'?: boolean;
}

export type Keys = Readonly<Record<string, Key>>;
export type Who = 'attacker' | 'defender' | 'both';

/** A part of the system that is a rule by itself. Its id is given when the game is made. */
export interface Ruled {
  readonly text?: string;
  readonly rule: string;
}

export interface RollText extends Ruled, Pick<Changes, 'fails' | 'succeeds' | 'critical' | 'cap' | 'bonus-cap'> {
  readonly roll: string;
  readonly label?: string;
  readonly die?: number;
  readonly needs?: Value;
  readonly under?: boolean;
  readonly effects?: readonly EffectText[];
}

export interface AttackRoll extends RollText {
  readonly by?: 'striker' | 'target';
}

/** Which of its weapons a model uses. */
export interface ArmsText {
  readonly by?: string;
  readonly reserve?: string;
  readonly 'one-of'?: string;
  readonly best?: Value;
}

export interface AttackText extends Ruled {
  /** Without this, it uses them all, in every profile. */
  readonly weapons?: ArmsText;
  readonly models?: Value;
  readonly order: 'by-weapon' | 'by-model';
  readonly attacks: Value;
  readonly rolls: readonly AttackRoll[];
  readonly damage: Value;
}

export interface DamageText extends Ruled {
  readonly health?: string | number;
  readonly spill: boolean;
  readonly 'each-point': readonly RollText[];
}

export interface MoveText {
  readonly move: string;
  readonly spend: string;
  readonly when?: string;
  readonly damage?: Value;
  readonly discard?: string;
}

/** One step of a round. It has one of `strike`, `roll`, `damage`, `flee` and `turns`. */
export interface StepText extends Omit<RollText, 'roll'> {
  readonly when?: string;
  readonly strike?: Who;
  readonly flee?: Who;
  readonly roll?: string;
  readonly by?: Who;
  readonly as?: string;
  readonly dice?: Value;
  readonly pool?: Value;
  readonly pairs?: number;
  readonly damage?: Value;
  readonly turns?: readonly MoveText[];
  readonly choose?: string;
  /** For the short form alone: its roll is made in the circumstances of the enemy, who has won. */
  readonly beaten?: true;
}

export interface EndText extends Partial<Pick<OutcomeText, 'label' | 'phrase' | 'unending'>> {
  readonly when?: string;
  readonly favours: OutcomeText['favours'];
}

export interface System {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly style?: string;
  readonly die: number;
  readonly single?: Who;
  readonly models?: string;
  readonly repeats?: boolean;
  readonly stats: Keys;
  readonly weapon: Keys;
  readonly state: Keys;
  readonly fight: Keys;
  readonly figures: Readonly<Record<string, Value>>;
  readonly circumstances: Readonly<Record<string, string>>;
  readonly attack: AttackText;
  readonly damage: DamageText;
  readonly round: readonly StepText[];
  readonly outcomes: Readonly<Record<string, EndText>>;
  readonly measures: readonly string[];
  readonly labels: readonly string[];
  readonly traits: readonly TraitRule[];
  readonly rosters?: RosterText;
}

/** A system that is ready to play. */
export interface Playable extends System {
  /** The id of the rule that says how a fight ends. */
  readonly ending: string;
  /** The id of the rule by which a success stops a die, where that is not each roll's own. */
  readonly stopping?: string;
  /** Rolls that traits may name, but that are not made. */
  readonly absent?: readonly Pick<AttackRoll, 'roll' | 'by'>[];
}

/** What is refused as too large. */
export const MOST = { bytes: 100_000, phrase: 300, nesting: 4, words: 2000, keys: 50, steps: 20, lanes: 16 } as const;
