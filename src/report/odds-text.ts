import type { Ruleset } from '../engine/ruleset.ts';
import type { Fight } from '../engine/scenario/scenario.ts';
import { percent, plural, titleOf } from '../engine/wording.ts';
import { meanOf } from '../odds/figures.ts';
import { roughChance, shownChance, shownMean } from '../odds/sampled.ts';
import type { Compared, Odds } from './answer.ts';
import type { Explanation } from './explain.ts';
import { bandsOf, measureLabel, usualRange } from './measures.ts';
import { notAppliedLines } from './not-applied.ts';
import { methodText, outcomesAmong, outcomeText } from './outcomes.ts';
import { bar, columns, wrapped } from './plain-text.ts';

const WIDTH = 104;
const MOST_WITH_BARS = 2;

/** Bars for the first figures and for any measure in words; a line each for the rest. */
function measureLines({ measures, trials }: Odds, fights: readonly Fight[]): string[] {
  const lines: string[] = [];
  const rest: string[][] = [];
  let figures = 0;
  for (const [name, measure] of Object.entries(measures)) {
    const [label, mean] = [measureLabel(name, fights), meanOf(measure)];
    if (mean !== undefined && (++figures > MOST_WITH_BARS || Object.keys(measure).length === 1)) {
      rest.push([label, shownMean(measure, trials), usualRange(measure)]);
      continue;
    }
    const rows = bandsOf(measure).map(([band, chance]) => [band, shownChance(chance, trials), bar(chance)]);
    lines.push('', mean === undefined ? label : `${label}, ${shownMean(measure, trials)} on average`);
    lines.push(...columns(rows, mean === undefined ? [1] : [0, 1]));
  }
  return rest.length > 0
    ? [...lines, '', ...columns([['', 'Average', `Nine ${trials ? 'trials' : 'times'} in ten`], ...rest], [1])]
    : lines;
}

function comparisonLines(
  { title, options, rates = [] }: Compared,
  ruleset: Ruleset,
  fights: readonly Fight[],
): string[] {
  const outcomes = outcomesAmong(ruleset, options);
  const labels = [
    ...outcomes.map((outcome) => outcomeText(ruleset, outcome, fights).label),
    ...rates.map((rate) => measureLabel(rate, fights)),
  ];
  const rows = options.map(({ name, asked, trials, outcomes: chances, means }) => [
    titleOf(name),
    ...outcomes.map((outcome) => shownChance(chances[outcome] ?? 0, trials)),
    ...rates.map((rate) => shownChance(means[rate] ?? 0, trials)),
    [asked && '← above', trials && plural(trials, 'trial')].filter(Boolean).join(', '),
  ]);
  return [
    '',
    title,
    ...columns(
      [['', ...labels, ''], ...rows],
      labels.map((_, index) => index + 1),
    ),
    ...options.flatMap(({ name, note }) => (note ? `  - ${wrapped(`${titleOf(name)}: ${note}`, WIDTH, '    ')}` : [])),
  ];
}

export function explanationLines(explanation: readonly Explanation[]): string[] {
  return columns(explanation.map(({ rule, text, detail }) => [rule, detail ? `  ${text}` : text]));
}

/** An answer for people: the verdict, bars for the outcomes and the measures, and then what it assumed. */
export function oddsText(odds: Odds, ruleset: Ruleset, fights: readonly Fight[]): string {
  const outcomes = Object.entries(odds.outcomes).map(([outcome, chance]) => {
    const range = odds.intervals?.[outcome]?.map((end) => percent(end)).join(' to ');
    return [
      outcomeText(ruleset, outcome, fights).label,
      roughChance(chance, odds.trials),
      ...(range ? [`(${range})`] : []),
      bar(chance),
    ];
  });
  const house =
    odds['house-rules'].length > 0
      ? [
          `House rulings, ours and not the publisher's: ${odds['house-rules'].join(', ')}. See "affray rules ${ruleset.id}".`,
        ]
      : [];
  const assumed = [methodText(odds), ...odds.assumptions.filter((line) => !line.startsWith('Not applied')), ...house];
  return [
    ...(odds.warnings ?? []).flatMap((warning) => [warning, '']),
    odds.verdict,
    ...odds.advice,
    ...notAppliedLines(odds['not-applied']),
    '',
    ...columns(outcomes, [1]),
    ...measureLines(odds, fights),
    ...odds.comparisons.flatMap((comparison) => comparisonLines(comparison, ruleset, fights)),
    '',
    'Assumed',
    ...assumed.map((line) => `  - ${wrapped(line, WIDTH, '    ')}`),
  ].join('\n');
}
