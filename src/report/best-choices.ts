import { groupBy } from '../engine/grouping.ts';
import { plural } from '../engine/wording.ts';
import type { Decisions } from '../odds/deciding.ts';

/** What to choose, where a question leaves a choice to be best. */
export interface BestChoice {
  readonly name: string;
  readonly side: string;
  readonly question: string;
  /** The state of the fight in which this is best. It is left out where the answer is best in all the others. */
  readonly when?: string;
  readonly answer: unknown;
  readonly label: string;
}

const MOST_TOLD = 4;

const groupsOf = <Item>(items: readonly Item[], keyOf: (item: Item) => string) => [...groupBy(items, keyOf).values()];

/** For each question that comes up: its exceptions, the likeliest first, and then the answer that is usually best. */
export function bestChoices({ picks }: Decisions): BestChoice[] {
  const all = Array.from(picks, ([{ choice, option }, weight]) => {
    const [{ name, side }, { answer, label }] = [choice, option];
    return { weight, best: { name, side, question: choice.prompt(), when: choice.when?.(), answer, label } };
  }).sort((a, b) => b.weight - a.weight);
  const weightOf = (some: typeof all) => some.reduce((sum, { weight }) => sum + weight, 0);
  return groupsOf(all, ({ best }) => `${best.side} ${best.question}`).flatMap((asked) => {
    const usual = groupsOf(asked, ({ best }) => best.label).reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a));
    const { when: _, ...otherwise } = usual[0]!.best;
    const others = asked.filter(({ best }) => best.label !== otherwise.label);
    const exceptions = groupsOf(others, ({ best }) => `${best.when} ${best.label}`).map(([first]) => first!.best);
    return [...exceptions.map((best) => ({ ...best, when: best.when ?? 'at times' })), otherwise];
  });
}

const lowered = (label: string) => label.charAt(0).toLowerCase() + label.slice(1);

/** The likeliest questions, each in a sentence or two. */
export function bestChoiceLines(choices: readonly BestChoice[]): string[] {
  const questions = groupsOf(choices, ({ side, question }) => `${side} ${question}`);
  const lines = questions.slice(0, MOST_TOLD).map((asked) => {
    const [{ question, label }, exceptions] = [asked.at(-1)!, asked.slice(0, -1)];
    const told = groupsOf(exceptions.slice(0, MOST_TOLD), (each) => each.label).map(
      (alike) => `; but ${lowered(alike[0]!.label)} ${alike.map(({ when }) => when).join(', or ')}`,
    );
    const more = exceptions.length > MOST_TOLD ? `; and ${plural(exceptions.length - MOST_TOLD, 'rarer case')}` : '';
    return `${question} Best: ${lowered(label)}${told.join('')}${more}.`;
  });
  const untold = questions.length - MOST_TOLD;
  return untold > 0 ? [...lines, `Playing it out gives the best answer to ${plural(untold, 'rarer choice')}.`] : lines;
}
