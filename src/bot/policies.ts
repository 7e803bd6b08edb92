import { DiceCup, trialSeed } from '../dice/generator.ts';
import { readOrThrow, record } from '../engine/field-groups.ts';
import { oneOf, whole } from '../engine/fields.ts';
import { type Game, type Player, seedField } from '../engine/game.ts';
import type { WaitingForChoice } from '../engine/waiting.ts';
import { weigh } from './search/choices.ts';
import { greedyAction } from './greedy.ts';
import { Decision } from './search/decision.ts';
import { ActionSearch } from './search/actions.ts';
import { attempt, ideasIn, isAction, type Situation, situationOf } from './situation.ts';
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
const OPTIONS = record({ seed: seedField, strength: strengthField }, { required: true });

function atRandom<World>(situation: Situation<World>, cup: DiceCup): unknown {
  const { setting, world, choice } = situation;
  if (!isAction(situation)) {
    const options = choice.options();
    return options.length > 0 ? options[cup.below(options.length)]!.answer : undefined;
  }
  // Drawing until one is legal is as fair as sifting them all first, and much cheaper.
  const ideas = [...ideasIn(setting, world)];
  while (ideas.length > 0) {
    const { answer } = ideas.splice(cup.below(ideas.length), 1)[0]!;
    if (attempt(setting, world, answer)) return answer;
  }
  return undefined;
}

function byTheOdds<World>(situation: Situation<World>, strength: number): unknown {
  if (!isAction(situation) && situation.choice.options().length < 2) return undefined;
  const decision = new Decision(situation, Math.sqrt(strength) * (situation.choice.routine ? 1 / 8 : 1));
  // A choice within a long combat cannot be followed to its end, so it is left to its default policy.
  if (!isAction(situation) && decision.board.some(({ standing }) => standing.committed)) return undefined;
  if (!isAction(situation)) return weigh(situation, decision, WORK * strength)[0]?.answer;
  return new ActionSearch(situation, decision, WORK * strength).plans()[0]?.idea.answer;
}

/** Computer players, by side. They keep nothing between choices, so a game may be undone or reloaded under them. */
export function policies(sides: Readonly<Record<string, Policy>>, options: PolicyOptions = {}): Policies {
  const { seed, strength } = readOrThrow(OPTIONS, options);
  const playing = new Map(Object.entries(sides).map(([side, name]) => [side, readOrThrow(policyField, name, [side])]));
  const player = (choice: WaitingForChoice, game: Game) => {
    const [policy, situation] = [playing.get(choice.side), situationOf(game, choice)];
    if (!policy) return undefined;
    const answer = {
      random: () => atRandom(situation, new DiceCup(trialSeed(~seed, game.tape.length))),
      greedy: () => (isAction(situation) ? greedyAction(situation) : undefined),
      bot: () => byTheOdds(situation, strength),
    }[policy]();
    return answer === undefined ? choice.suggestion() : answer;
  };
  const bots = [...playing].filter(([, policy]) => policy === 'bot');
  return Object.assign(player, { ask: bots.map(([side]) => `${side}:casualties`) });
}
