import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/play/game.ts';
import type { ChoiceEntry } from '../engine/play/tape.ts';
import { readOrThrow, record } from '../engine/scenario/field-groups.ts';
import { text } from '../engine/scenario/fields.ts';
import { type Action, checkSide, sidesOf } from '../engine/scenario/scenario.ts';
import { gameOf } from '../odds/games.ts';
import { type Advice, type AdviceOptions, judge } from './advice.ts';
import { strengthField } from './policies.ts';
import { isAction } from './situation.ts';

/** A decision for which the bot finds a better answer. */
export interface Mistake {
  /** Its place on the game's tape. */
  readonly entry: number;
  readonly turn: number;
  /** The name of the choice, such as `action`, and what was asked. */
  readonly choice: string;
  readonly question: string;
  /** The unit that acted, where the choice was an action. */
  readonly unit?: string;
  readonly made: Advice;
  readonly best: Advice;
  /** The bot's estimate of what it cost, in the mission's points. */
  readonly cost: number;
}

/** How one side has played. */
export interface Review {
  readonly side: string;
  /** How many of its decisions were judged. */
  readonly decisions: number;
  /** At most three, the costliest first. */
  readonly mistakes: readonly Mistake[];
}

export interface ReviewOptions extends AdviceOptions {
  /** Every side, if left out. */
  readonly side?: string;
  /** Hears what share of the work is done. */
  readonly onProgress?: (share: number) => void;
}

const OPTIONS = record({ side: text(), strength: strengthField }, { required: true });

const MOST = 3;
/** The costliest of many estimates owe something to chance, so this many are judged again, with more care. */
const SHORT_LIST = 6;
const CARE = 3;
/** A smaller cost would be shown as none. */
const LEAST_COST = 0.05;

const costliest = (judged: readonly Mistake[], most: number) =>
  judged
    .filter(({ cost }) => cost >= LEAST_COST)
    .toSorted((a, b) => b.cost - a.cost)
    .slice(0, most);

/** Judges decisions on a copy of the game that has come no further, and so cannot know how the dice fell. */
function judgeOf({ setting, mode, ask, tape }: Game, strength: number) {
  const copy = gameOf(setting, { mode, ask });
  return (entry: number, care: number): Mistake | undefined => {
    copy.follow(tape.slice(0, entry));
    const [{ waiting: choice }, { answer }] = [copy, tape[entry] as ChoiceEntry];
    // A routine choice that a player once asked for may be one that the copy makes for itself.
    if (copy.tape.length > entry || choice.kind !== 'choice' || choice.routine) return undefined;
    if (!choice.open && choice.options().length < 2) return undefined;
    const { made, best } = judge(copy, answer, strength, care);
    return {
      entry,
      turn: copy.position().turn!.number,
      choice: choice.name,
      question: choice.text,
      ...(isAction({ choice }) && { unit: (answer as Action).unit }),
      made,
      best,
      cost: best.value - made.value,
    };
  };
}

/** A review, a decision at a time. Before each it yields the share of its work that is done. */
export function* reviewing(game: Game, options: ReviewOptions = {}): Generator<number, Review[]> {
  const [{ side: wanted, strength }, all] = [readOrThrow(OPTIONS, options), sidesOf(game.setting.scenario)];
  if (game.mode !== 'battle')
    throw new InputError('only a whole game on a table can be reviewed; for one fight, the odds compare the choices');
  if (wanted !== undefined) checkSide(wanted, all);
  const [sides, judgeAt] = [wanted === undefined ? all : [wanted], judgeOf(game, strength)];
  const places = game.tape.flatMap((each, entry) =>
    'choice' in each && !each.routine && sides.includes(each.side) ? [{ entry, side: each.side }] : [],
  );
  const work = places.length + sides.length * SHORT_LIST * CARE;
  const judged = new Map(sides.map((side) => [side, [] as Mistake[]]));
  let done = 0;
  for (const { entry, side } of places) {
    yield done++ / work;
    const decision = judgeAt(entry, 1);
    if (decision) judged.get(side)!.push(decision);
  }
  const reviews: Review[] = [];
  for (const [side, decisions] of judged) {
    const confirmed: Mistake[] = [];
    for (const { entry } of costliest(decisions, SHORT_LIST)) {
      yield done / work;
      const again = judgeAt(entry, CARE);
      if (again) confirmed.push(again);
      done += CARE;
    }
    reviews.push({ side, decisions: decisions.length, mistakes: costliest(confirmed, MOST) });
  }
  return reviews;
}

/** For each side, the decisions so far that cost it most, by the odds as they stood. The game is not changed. */
export function review(game: Game, { onProgress, ...options }: ReviewOptions = {}): Review[] {
  const steps = reviewing(game, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
