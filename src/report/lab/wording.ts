// The lab's values, chances and changes as text.
import { grouped } from '../../engine/limits.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Fight } from '../../engine/scenario/scenario.ts';
import { UNFINISHED } from '../../engine/steps.ts';
import { percent, plainKey, titleOf } from '../../engine/wording.ts';
import type { Shift } from '../../lab/change.ts';
import type { PointOdds } from '../../lab/study.ts';
import type { Condition } from '../../lab/when.ts';
import { roughChance, shownMean } from '../../odds/sampled.ts';
import { measureLabel } from '../measures.ts';
import { outcomeText } from '../outcomes.ts';
import { chanceOf, type Happening, type Row } from './findings.ts';

export function valueText(value: unknown): string {
  if (value === null || (Array.isArray(value) && value.length === 0)) return 'none';
  if (Array.isArray(value)) return value.map(valueText).join(', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** A path without the words that every path has: `units.Reavers.stats.melee` as "Reavers melee". */
export const axisLabel = (name: string): string =>
  name
    .replace(/^(units|options|fight|traits|sides)\./, '')
    .replace(/^\*/, "everyone's")
    .replaceAll(/\.((stats|state|weapons|members|effects)\.)?(?! )/g, ' ');

export function rowName({ values: { scenario, ...values } }: Row): string {
  const { attacker, defender, ...varied } = values;
  const pair =
    attacker !== undefined && defender !== undefined && [attacker, defender].map(valueText).join(' against ');
  const rest = Object.entries(pair ? varied : values).map(([name, value]) => `${axisLabel(name)} ${valueText(value)}`);
  return [...[scenario, pair].filter(Boolean).map(valueText), ...rest].join(', ') || 'the fight';
}

export function signed(change: number, places: number): string {
  const size = Math.abs(change).toFixed(places);
  if (Number(size) === 0) return change === 0 ? '0' : '~0';
  return `${change < 0 ? '-' : '+'}${size}`;
}

export const shiftText = ({ change, noise }: Shift, scale: number, places: number): string =>
  signed(change * scale, places) + (noise > 0 ? ` ±${(noise * scale).toFixed(places)}` : '');

export const VERDICTS = { real: 'real', noise: 'within noise', none: 'unchanged' } as const;

/** A chance, and its interval in brackets if it was sampled. */
export function chanceText(point: PointOdds, happening: Happening): string {
  if (point.method === 'skipped') return '';
  const { chance, range } = chanceOf(point, happening);
  const shown = roughChance(chance, point.trials);
  return range ? `${shown} (${range.map((end) => (100 * end).toFixed(1)).join('-')})` : shown;
}

/** A measure's mean at a point, if it has one there. */
export const meanText = ({ means, measures, trials }: PointOdds, name: string): string =>
  means[name] === undefined ? '' : shownMean(measures[name]!, trials, 2);

/** `attacker-fled` as "Walker: fled", and `rounds=20..` as "Rounds: 20 or more". */
export function conditionText({ name, word, range }: Condition, ruleset: Ruleset, fights?: readonly Fight[]): string {
  const outcome = [...Object.keys(ruleset.question.outcomes), UNFINISHED].find((each) => plainKey(each) === name);
  if (outcome && word === undefined && !range) return outcomeText(ruleset, outcome, fights).label;
  const label = fights ? measureLabel(name, fights) : titleOf(name);
  const [least, most] = range ?? [];
  const span =
    least === undefined ? `${most} or less` : most === undefined ? `${least} or more` : `${least} to ${most}`;
  const value = range ? (least === most ? least : span) : word?.replaceAll('-', ' ');
  return value === undefined ? label : `${label}${label.includes(':') ? '' : ':'} ${value}`;
}

/** With fewer sightings than this, "1 in 770" would claim far more than is known. */
const FEW = 10;

function oftenText(chance: number, trials: number | undefined): string {
  const seen = trials && Math.round(chance * trials);
  if (trials && (seen! < FEW || trials - seen! < FEW))
    return `${seen ? grouped(seen) : 'None'} of ${grouped(trials)} fights`;
  if (chance === 0 || chance === 1) return chance === 0 ? 'Never' : 'Always';
  if (chance >= 0.95) return 'Nearly every fight';
  if (chance >= 0.27) return `About ${Math.round(10 * chance)} fights in 10`;
  return `About 1 fight in ${grouped(Number((1 / chance).toPrecision(chance > 0.11 ? 1 : 2)))}`;
}

/** Whether it was a fluke: how often a point gives what `when` asks for, in a few words and then in figures. */
export function rarityOf(point: PointOdds): { readonly words: string; readonly figures: string } {
  const { chance, range } = chanceOf(point, 'when');
  const [words, shown] = [oftenText(chance, point.trials), (share: number) => percent(share, chance < 0.01 ? 2 : 1)];
  if (!range) return { words, figures: `${shown(chance)}, worked out exactly` };
  if (chance === 0) return { words, figures: `under ${shown(range[1])}, with 95% confidence` };
  if (chance === 1) return { words, figures: `over ${shown(range[0])}, with 95% confidence` };
  return {
    words,
    figures: `${roughChance(chance, point.trials)}, with a 95% interval of ${range.map(shown).join(' to ')}`,
  };
}
