import type { DiceExpression } from '../dice/expression.ts';
import type { DicePool, Tally, Watch } from '../dice/pool.ts';
import type { Effect, Faces } from '../dice/stage.ts';
import type { TraitUse } from './trait-use.ts';

/** Who picks up the dice. */
export interface Roller {
  readonly name: string;
  readonly side: string;
}

/** Dice that each succeed or fail, through one or more stages. */
export interface Pool extends DicePool {
  readonly by: Roller;
  /** The weapon, or whatever else tells this roll from its neighbours. */
  readonly using?: string;
  /** Past so many successes, more make no difference to the rule; so odds may count them as so many. */
  readonly enough?: number;
  /** The same for fewer than so many. */
  readonly tooFew?: number;
}

/** Dice that are added up: damage, initiative, a morale check. */
export interface Sum {
  readonly by: Roller;
  readonly name: string;
  /** As in "rolls 2d6 for morale"; made from the name if left out. */
  readonly label?: string;
  readonly rule: string;
  readonly dice: DiceExpression;
  /** What the roller hopes for, such as "7 or more". */
  readonly needs?: string;
  /** A low total is better, so a referee's bonus is taken off it. */
  readonly under?: boolean;
}

export interface Option<Answer> {
  readonly answer: Answer;
  readonly label: string;
}

/** A decision that belongs to a player. Answers are plain JSON, as saved games keep them. */
export interface Choice<Answer = unknown> {
  readonly name: string;
  readonly rule: string;
  readonly side: string;
  prompt(): string;
  /** The default policy in words, for an answer's assumptions. Leave it out where the question itself dictates. */
  readonly policy?: string;
  /** The default policy's answer. */
  pick(): Answer;
  /** Ways to answer in a fight that is too long to solve, the soundest first. The bot samples each, and keeps to the best for a step. */
  readonly tactics?: readonly (() => Answer)[] | undefined;
  /** In a question, its side plays perfectly: it takes the option that the outcomes favour most, and `pick` on a tie. */
  readonly best?: boolean;
  /** The state of the fight in a few words, for saying when each answer is best. */
  when?(): string;
  /** The answers on offer: all that are legal, unless there is a `vet`. */
  options?(): readonly Option<Answer>[];
  /** Checks an answer that need not be on offer, such as a path, and throws if it is wrong or illegal. */
  vet?(answer: unknown): Answer;
  /** A player is asked only if they have asked to be. */
  readonly routine?: boolean;
  /** @internal The question gives this routine choice's answer, so a tape need not hold it. */
  readonly supposed?: boolean;
  /** The answer that does nothing, where an action is only being checked. */
  readonly declined?: Answer;
  /** The unit that a board lets the player drag, and how far, where the answer is `{ paths, facing? }`. */
  readonly moves?: { readonly unit: string; readonly distance?: number };
  /** The world for a board to show meanwhile, where the step has already changed it. */
  readonly world?: unknown;
}

/** A part of the rules, as a plain function. Its result depends only on its input, the dice and the choices. */
export type Rule<Input, Output> = (ref: Referee, input: Input) => Output;

/**
 * All that a rule may ask for. It never learns whether dice are rolled, typed in, or followed down every branch,
 * so it must be pure: it may be run many times over, and must not change its input.
 */
export interface Referee {
  /** The successes of the pool's last stage. */
  roll(pool: Pool): number;
  tally(pool: Pool, watch: Watch): Tally;
  total(sum: Sum): number;
  /** The faces of one handful of dice, where each is read by itself. Odds go through every throw, so keep it small. */
  faces(sum: Sum): Faces;
  /**
   * The referee's rulings on the roll that is about to be made, for a rule that must tell natural dice from modified
   * ones. It must then apply them itself. Any that no rule asks for are applied to the roll anyway.
   */
  rulings(): readonly Effect[];
  choose<Answer>(choice: Choice<Answer>): Answer;
  /** Runs a sub-rule. Odds work it out once for each input and merge equal results, so keep both small. */
  call<Input, Output>(rule: Rule<Input, Output>, input: Input): Output;
  /** What a sub-rule would give if every roll fell as well as it could for its roller. No dice are thrown, and nothing is told. */
  atBest<Input, Output>(rule: Rule<Input, Output>, input: Input): Output;
  /** Runs costly geometry that needs no dice and no choices, once for each input. */
  survey<Input, Output>(work: (input: Input) => Output, input: Input): Output;
  /** Tells the story. The text is only built if someone is reading. */
  note(rule: string, text: () => string): void;
  /** Records that the result rests on a rule, with nothing to tell. */
  cite(rule: string): void;
  /** @internal Records whether a user's trait could bend a roll. */
  citeTrait(use: TraitUse): void;
}

/** Rules that a variant has replaced, each under the original. */
export type Replacements = ReadonlyMap<Rule<never, unknown>, Rule<never, unknown>>;

export function inForce<R extends Rule<never, unknown>>(replacements: Replacements | undefined, rule: R): R {
  return (replacements?.get(rule) as R | undefined) ?? rule;
}

/** The faces of a handful, for a referee that throws no dice. */
export function facesOneByOne(ref: Pick<Referee, 'total'>, sum: Sum): Faces {
  const handful = sum.dice.handfuls[0]!;
  const die = { ...sum, dice: { handfuls: [{ ...handful, count: 1 }], plus: 0 } };
  return Array.from({ length: handful.count }, () => ref.total(die));
}
