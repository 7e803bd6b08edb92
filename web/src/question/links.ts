import type { Ruleset, Scenario } from 'affray';
import { catalogue, opening } from 'virtual:catalogue';
import { InputError, isRecord, kindOf, overlaid, packLink, readOrThrow, scenarioField, unpackLink } from '#ui';
import type { Ruled } from '../forms/HouseRulesForm.tsx';
import { get } from '../store/database.ts';
import { recall, remember } from '../store/remembered.ts';
import type { Question } from './edits.ts';
import { gameOnce, lastGame } from './games.tsx';

/** What a link holds, and the game that it is for. */
export function contentsOf(link: string): { readonly game: string; readonly value: Record<string, unknown> } {
  const value = unpackLink(link);
  if (!isRecord(value) || kindOf(value) !== 'scenario') throw new InputError('this link does not hold a question');
  const { game } = value;
  if (typeof game !== 'string' || !(value['system'] || catalogue.some(({ id }) => id === game)))
    throw new InputError(
      `this link is for a game that this app does not have${typeof game === 'string' ? `: ${game}` : ''}`,
    );
  return { game, value };
}

/** Checks only the shape. A question that is half edited must still open, so that it can be finished. */
export function questionOf(ruleset: Ruleset, value: unknown): Question {
  const scenario = readOrThrow(scenarioField(ruleset), value);
  if (!scenario.fight) throw new InputError('this link holds a table, but asks about no fight');
  return { ruleset, scenario: { ...scenario, fight: scenario.fight } };
}

export async function openQuestion(link: string): Promise<Question> {
  const { game, value } = contentsOf(link);
  return questionOf(await gameOnce(game, value['system']), value);
}

const storedRules = (game: string): Promise<Ruled | undefined> => get('house-rules', game).catch(() => undefined);

/** A question under the user's house rules: their options, and their traits as well as its own. */
export const ruledBy = <Asked extends Scenario>(scenario: Asked, rules: Ruled): Asked => ({
  ...scenario,
  options: rules.options,
  traits: overlaid(scenario, rules).traits,
});

export function rememberQuestion(game: string, link: string): void {
  // The Referee is to take up the new question, and not go back to the fight that it last showed.
  if (game !== (recall('game') ?? game) || link !== (recall(`question:${game}`) ?? link)) remember('fight-shown', '');
  remember('game', game);
  remember(`question:${game}`, link);
}

/** The first screen does without the list of examples. */
const exampleOf = async (game: string) =>
  game === catalogue[0]!.id ? opening() : (await import('./examples.ts')).fightsOf(game)[0]!.load();

export async function exampleLink(game: string): Promise<string> {
  const [example, rules] = await Promise.all([exampleOf(game), storedRules(game), gameOnce(game)]);
  return packLink(rules ? ruledBy(example, rules) : example);
}

/** The question last asked of a game, or else its worked example. */
export async function latestLink(game: string): Promise<string> {
  const link = recall(`question:${game}`);
  return link && (await openQuestion(link).catch(() => undefined)) ? link : exampleLink(game);
}

/** The question last asked of all, which may carry a system of its own. */
export const lastLink = (): Promise<string> =>
  latestLink(recall('game') ?? lastGame()).catch(() => latestLink(lastGame()));
