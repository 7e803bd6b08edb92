import type { Sensitivity } from '../../lab/sensitivity.ts';
import { shownChance } from '../../odds/sampled.ts';
import { columns, wrapped } from '../plain-text.ts';
import { WIDTH } from './table.ts';
import { shiftText, valueText } from './wording.ts';

/** The house options that matter, and a line for those that do not. */
export function sensitivityLines(all: readonly Sensitivity[]): string[] {
  if (all.length === 0) return ['This answer rests on no house option that can be moved.'];
  const rows = all.flatMap(({ option, rule, from, to, step, matters, change, trials }) => {
    if (!matters || !change) return [];
    const outcome = change.outcomes[change.outcome ?? '']!;
    const means = Object.entries(change.means).filter(([, { real, change: by }]) => real && Math.abs(by) >= 0.005);
    const [mean] = means.toSorted(([, a], [, b]) => Math.abs(b.change) - Math.abs(a.change));
    const chances = (['before', 'after'] as const).map((draft) => shownChance(outcome[draft], trials?.[draft]));
    return [
      [
        `${option}: ${step ?? `${valueText(from)} → ${valueText(to)}`}`,
        rule,
        ...(outcome.change === 0
          ? ['same outcomes', '']
          : [`${change.outcome} ${chances.join(' → ')}`, shiftText(outcome, 100, 1)]),
        mean ? `${mean[0]} ${shiftText(mean[1], 1, 2)}` : '',
      ],
    ];
  });
  const mattering = new Set(all.filter(({ matters }) => matters).map(({ option }) => option));
  const rest = [
    ...new Set(all.filter(({ option, change }) => change && !mattering.has(option)).map(({ option }) => option)),
  ];
  const sampled = all.some(({ change }) => Object.values(change?.outcomes ?? {}).some(({ noise }) => noise > 0));
  return [
    rows.length > 0
      ? 'House options that matter, each moved by one step'
      : 'No house option matters, moved by one step',
    ...columns(rows, [3]),
    ...(rest.length > 0
      ? [
          `  ${wrapped(`Little or no change${sampled ? ' beyond sampling noise (±)' : ''}: ${rest.join(', ')}.`, WIDTH, '  ')}`,
        ]
      : []),
    ...all.flatMap(({ option, to, reason }) => (reason ? [`  With ${option} at ${valueText(to)}: ${reason}.`] : [])),
  ];
}
