// Figures in words. Each takes the trials that it was sampled from, or nothing if it is exact.
import type { Chances } from '../engine/ruleset.ts';
import { percent } from '../engine/wording.ts';
import { type Interval, interval, meanOf, varianceOf } from './figures.ts';

type Trials = number | undefined;

/** An interval that reaches further than this, to either side, is shown in place of its middle. */
const WIDE = 0.025;
/** One that reaches less far than this earns a decimal place. */
const NARROW = 0.005;

// Bounds are rounded outwards, so that they stay true.
const upTo = (high: number, places: number) => (Math.ceil(high * 10 ** (2 + places)) / 10 ** places).toFixed(places);
const downTo = (low: number, places: number) => (Math.floor(low * 10 ** (2 + places)) / 10 ** places).toFixed(places);

/** A chance that has its interval beside it: "~40%" if sampled, or a bound where it comes to none or all. */
export function roughChance(chance: number, trials: Trials, places = 1): string {
  if (trials === undefined) return percent(chance, places);
  const [low, high] = interval(Math.min(1, chance), trials);
  const digits = high - low < 2 * NARROW ? places : 0;
  const shown = Number((100 * chance).toFixed(digits));
  if (shown <= 0) return `<${upTo(high, digits)}%`;
  return shown >= 100 ? `>${downTo(low, digits)}%` : `~${shown.toFixed(digits)}%`;
}

/** From one chance up to another, as "23–77%". */
const rangeText = ([low, high]: Interval): string => `${downTo(low, 0)}–${upTo(high, 0)}%`;

/** A chance that stands alone, and so is its whole interval where that is wide. */
export function shownChance(chance: number, trials: Trials, places = 1): string {
  const range = trials === undefined ? undefined : interval(Math.min(1, chance), trials);
  const isWide = range && range[1] - range[0] > 2 * WIDE && range[0] > 0 && range[1] < 1;
  return isWide ? rangeText(range) : roughChance(chance, trials, places);
}

/** The mean of a measure, with the reach of its 95% interval if it was sampled. */
export function shownMean(measure: Chances, trials: Trials, places = 2): string {
  const mean = meanOf(measure) ?? 0;
  if (trials === undefined) return mean.toFixed(places);
  // Student's t, near enough; and one stray trial's variance, so that a few that agree do not pass for certainty.
  const reach = (1.96 + 5 / trials) * Math.sqrt((varianceOf(measure) + 1 / trials) / trials);
  const digits = Math.min(places, reach >= 10 ? 0 : reach >= 0.1 ? 1 : 2);
  return `${mean.toFixed(digits)} ±${upTo(reach / 100, digits)}`;
}
