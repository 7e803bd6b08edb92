import { grouped } from '../engine/limits.ts';
import type { Chances, Ruleset } from '../engine/ruleset.ts';
import { type Fight, namesIn } from '../engine/scenario.ts';
import { listed, percent, titleOf } from '../engine/wording.ts';
import { meanOf } from '../odds/figures.ts';
import type { Compared, Odds } from './answer.ts';
import type { Explanation } from './explain.ts';
import { describeNotApplied } from './not-applied.ts';
import { outcomeText, shownChance } from './outcomes.ts';
import { bar, columns, wrapped } from './plain-text.ts';

/** `defender-losses` as "Wardens: losses". */
export function measureLabel(measure: string, fights: readonly Fight[]): string {
  const [, role, rest] = /^(attacker|defender)-(.+)$/.exec(measure) ?? [];
  if (!role || !rest) return titleOf(measure);
  const named = fights.map((fight) => namesIn(fight, role as 'attacker' | 'defender'));
  // Losses add up over all who fought, but what is left is that of one.
  const names = new Set(rest.endsWith('-left') ? named.at(-1)?.slice(0, 1) : named.flat());
  return `${listed([...names])}: ${rest.replaceAll('-', ' ')}`;
}

const MOST_ROWS = 12;
const LEAST_ROW = 0.001;

/** A measure in a few rows: its unlikely tails are folded into the end rows, and a wide one is put in bands. */
export function bandsOf(measure: Chances): [label: string, chance: number][] {
  if (meanOf(measure) === undefined)
    return Object.entries(measure)
      .toSorted(([, a], [, b]) => b - a)
      .map(([value, chance]) => [titleOf(value), chance]);
  const values = Object.keys(measure)
    .map(Number)
    .toSorted((a, b) => a - b);
  const likely = values.filter((value) => measure[value]! >= LEAST_ROW);
  const [low, high] = [likely[0] ?? values[0]!, likely.at(-1) ?? values.at(-1)!];
  const width = likely.length <= MOST_ROWS ? 1 : Math.ceil((high - low + 1) / MOST_ROWS);
  const bands = new Map<number, number[]>();
  for (const value of values) {
    const band = Math.floor((Math.min(high, Math.max(low, value)) - low) / width);
    bands.set(band, [...(bands.get(band) ?? []), value]);
  }
  return Array.from(bands.values(), (band) => [
    band.length === 1 ? String(band[0]) : `${band[0]} to ${band.at(-1)}`,
    band.reduce((sum, value) => sum + measure[value]!, 0),
  ]);
}

const MOST_WITH_BARS = 2;

/** The values that nine fights in ten lie between. */
function usualRange(measure: Chances): string {
  const values = Object.keys(measure)
    .map(Number)
    .toSorted((a, b) => a - b);
  const [low, high] = [0.05, 0.95].map((share) => {
    let below = 0;
    return values.find((value) => (below += measure[value]!) >= share) ?? values.at(-1);
  });
  return low === high ? String(low) : `${low} to ${high}`;
}

/** Bars for the first figures and for any measure in words; a line each for the rest. */
function measureLines({ measures, method }: Odds, fights: readonly Fight[]): string[] {
  const lines: string[] = [];
  const rest: string[][] = [];
  let figures = 0;
  for (const [name, measure] of Object.entries(measures)) {
    const [label, mean] = [measureLabel(name, fights), meanOf(measure)];
    if (mean !== undefined && (++figures > MOST_WITH_BARS || Object.keys(measure).length === 1)) {
      rest.push([label, mean.toFixed(2), usualRange(measure)]);
      continue;
    }
    const rows = bandsOf(measure).map(([band, chance]) => [
      band,
      shownChance(chance, method === 'sampled'),
      bar(chance),
    ]);
    lines.push('', mean === undefined ? label : `${label}, ${mean.toFixed(2)} on average`);
    lines.push(...columns(rows, mean === undefined ? [1] : [0, 1]));
  }
  return rest.length > 0 ? [...lines, '', ...columns([['', 'Average', 'Nine times in ten'], ...rest], [1])] : lines;
}

function comparisonLines(
  { title, options, rates = [] }: Compared,
  ruleset: Ruleset,
  fights: readonly Fight[],
): string[] {
  const worthShowing = (outcome: string) => options.some((option) => (option.outcomes[outcome] ?? 0) >= 0.0005);
  const outcomes = Object.keys(ruleset.question.outcomes).filter(worthShowing);
  const labels = [
    ...outcomes.map((outcome) => outcomeText(ruleset, outcome, fights.at(-1)).label),
    ...rates.map((rate) => measureLabel(rate, fights)),
  ];
  const rows = options.map(({ name, asked, method, outcomes: chances, means }) => [
    titleOf(name),
    ...outcomes.map((outcome) => shownChance(chances[outcome] ?? 0, method === 'sampled')),
    ...rates.map((rate) => shownChance(means[rate] ?? 0, method === 'sampled')),
    [asked && '← above', method === 'sampled' && 'sampled'].filter(Boolean).join(', '),
  ]);
  return [
    '',
    title,
    ...columns(
      [['', ...labels, ''], ...rows],
      labels.map((_, index) => index + 1),
    ),
  ];
}

export function explanationLines(explanation: readonly Explanation[]): string[] {
  return columns(explanation.map(({ rule, text, detail }) => [rule, detail ? `  ${text}` : text]));
}

/** An answer for people: the verdict, bars for the outcomes and the measures, and then what it assumed. */
export function oddsText(odds: Odds, ruleset: Ruleset, fights: readonly Fight[]): string {
  const sampled = odds.method === 'sampled';
  const outcomes = Object.entries(odds.outcomes).map(([outcome, chance]) => {
    const range = odds.intervals?.[outcome]?.map((end) => percent(end)).join(' to ');
    return [
      outcomeText(ruleset, outcome, fights.at(-1)).label,
      shownChance(chance, sampled),
      ...(range ? [`(${range})`] : []),
      bar(chance),
    ];
  });
  const method = sampled
    ? `Sampled: ${grouped(odds.trials ?? 0)} fights from seed ${odds.seed}, with 95% intervals.`
    : 'Exact: no dice were sampled.';
  const house =
    odds['house-rules'].length > 0
      ? [
          `House rulings, ours and not the publisher's: ${odds['house-rules'].join(', ')}. See "affray rules ${ruleset.id}".`,
        ]
      : [];
  const assumed = [method, ...odds.assumptions.filter((line) => !line.startsWith('Not applied')), ...house];
  return [
    odds.verdict,
    ...(odds.reaction ? [`The best reaction is: ${odds.reaction}.`] : []),
    ...odds.advice,
    ...odds['not-applied'].map((trait) => `Not applied: ${describeNotApplied(trait)}`),
    '',
    ...columns(outcomes, [1]),
    ...measureLines(odds, fights),
    ...odds.comparisons.flatMap((comparison) => comparisonLines(comparison, ruleset, fights)),
    '',
    'Assumed',
    ...assumed.map((line) => `  - ${wrapped(line, 104, '    ')}`),
  ].join('\n');
}
