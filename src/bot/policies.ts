import { DiceCup, trialSeed } from '../dice/generator.ts';
import type { Game, Player } from '../engine/play/game.ts';
import type { WaitingForChoice } from '../engine/play/waiting.ts';
import { keyed, readOrThrow, record } from '../engine/scenario/field-groups.ts';
import { oneOf, whole } from '../engine/scenario/fields.ts';
import { seedField } from '../engine/scenario/scenario-fields.ts';
import { checkSide, type Scenario, sidesOf } from '../engine/scenario/scenario.ts';
import { greedyAction } from './greedy.ts';
import { hasPending } from './pending-fights.ts';
import { ActionSearch } from './search/actions.ts';
import { weigh } from './search/choices.ts';
import { Decision } from './search/decision.ts';
import { Forecaster } from './search/forecaster.ts';
import { bestTactic } from './search/tactics.ts';
import { attempt, isAction, type Situation, situationOf } from './situation.ts';
import { WORK } from './work.ts';

export type Policy = 'random' | 'greedy' | 'bot';
export const POLICIES: readonly Policy[] = ['random', 'greedy', 'bot'];

export interface PolicyOptions {
  /** For the choices of `random`. It has nothing to do with the game's dice. */
  readonly seed?: number;
  /** From 1 to 10: how many times longer than usual `bot` thinks. */
  readonly strength?: number;
}

/** A player that answers for some sides, and leaves the choices of the others waiting. */
export interface Policies extends Player {
  /** For `startGame`: the routine choices that it would rather make itself. */
  readonly ask: readonly string[];
}

export const policyField = oneOf(POLICIES, { required: true });
export const strengthField = whole({ min: 1, max: 10, default: 1 });
const SIDES = keyed(policyField, { required: true });
const OPTIONS = record({ seed: seedField, strength: strengthField }, { required: true });

function atRandom<World>(situation: Situation<World>, cup: DiceCup): unknown {
  const { setting, world, choice } = situation;
  if (!isAction(situation)) {
    const options = choice.options();
    return options.length > 0 ? options[cup.below(options.length)]!.answer : undefined;
  }
  // Drawing until one is legal is as fair as sifting them all first, and much cheaper.
  const ideas = [...setting.ruleset.battle.ideas(world)];
  while (ideas.length > 0) {
    const { answer } = ideas.splice(cup.below(ideas.length), 1)[0]!;
    if (attempt(setting, world, answer)) return answer;
  }
  return undefined;
}

function byTheOdds<World>(situation: Situation<World>, strength: number): unknown {
  const [{ choice }, effort, work] = [situation, Math.sqrt(strength), (WORK * strength) / 2];
  const forecasting = (decision: Decision<World>) => new Forecaster(situation, decision, strength);
  if (isAction(situation))
    return new ActionSearch(situation, forecasting(new Decision(situation, strength, effort)), strength).best().idea
      .answer;
  if (choice.tactics) return choice.tactics[bestTactic(situation, strength)]!();
  // With no table there is no position to judge, and a choice that is left to be best suggests perfect play.
  if (choice.options().length < 2 || situation.setting.ruleset.map === 'none') return undefined;
  const decision = new Decision(situation, strength, choice.routine ? effort / 8 : effort);
  // A choice within a pending fight cannot be followed to its end, so it is left to its default policy.
  if (hasPending(decision.board)) return undefined;
  // A few trials cannot tell one casualty from another.
  const trials = 2 * Math.round((choice.routine ? 1 : 4) * effort);
  return weigh(situation, forecasting(decision), work, trials, choice.routine ? 'exact' : 'either')[0]?.runner.answer;
}

/** A misspelt side would otherwise go unplayed, with no word said. */
export function checkSides(named: Iterable<string>, scenario: Scenario): void {
  const sides = sidesOf(scenario);
  for (const side of named) checkSide(side, sides);
}

/** Computer players, by side. They keep nothing between choices, so a game may be undone or reloaded under them. */
export function policies(sides: Readonly<Record<string, Policy>>, options: PolicyOptions = {}): Policies {
  const { seed, strength } = readOrThrow(OPTIONS, options);
  const playing = new Map(Object.entries(readOrThrow(SIDES, sides)));
  const player = (choice: WaitingForChoice, game: Game) => {
    checkSides(playing.keys(), game.setting.scenario);
    const policy = playing.get(choice.side);
    if (!policy) return undefined;
    const situation = situationOf(game, choice);
    const answer = {
      random: () => atRandom(situation, new DiceCup(trialSeed(~seed, game.tape.length))),
      greedy: () => (isAction(situation) ? greedyAction(situation) : undefined),
      bot: () => byTheOdds(situation, strength),
    }[policy]();
    return answer === undefined ? choice.suggestion() : answer;
  };
  const bots = [...playing].filter(([, policy]) => policy === 'bot');
  return Object.assign(player, { ask: bots.flatMap(([side]) => [`${side}:casualties`, `${side}:tactics`]) });
}
