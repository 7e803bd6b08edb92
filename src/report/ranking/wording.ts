// The words and figures of a ranking, for the command and the app alike.
import { tallied } from '../../formats/upgrades/picks.ts';
import type { RankedAttack, RankedTarget, RankedUnit } from '../../lab/ranking/values.ts';
import { shownChance } from '../../odds/sampled.ts';
import type { Ranking } from './ranking.ts';

const LOADOUTS_SHOWN = 2;
/** A loadout that gains less than this on the unit as it is listed is not worth a line. */
const LEAST_GAIN = 0.005;

export function valueText(value: number | undefined, margin?: number): string {
  if (value === undefined) return '-';
  const shown = Math.abs(value).toFixed(2);
  const sign = Number(shown) === 0 ? '' : value > 0 ? '+' : '-';
  return `${sign}${shown}${margin ? ` ±${(Math.ceil(margin * 100) / 100).toFixed(2)}` : ''}`;
}

/** Rounded down, so that it is still as good at the price shown. */
export function priceText({ 'fair-price': price }: RankedUnit): string {
  if (price === null) return 'any';
  return price === 0 ? 'none' : String(price < 10 ? Math.floor(price * 10) / 10 : Math.floor(price));
}

export const picksText = ({ take, listed }: Pick<RankedUnit, 'take' | 'listed'>): string =>
  take.length > 0 ? `with ${tallied(take)}` : listed ? '' : 'with no upgrades';

export const nameOfRow = (row: RankedUnit): string => `${row.unit} ${picksText(row)}`.trim();

export const pointsText = (points: number): string => String(Number(points.toFixed(1)));

export const medianText = ({ median }: Ranking): string =>
  `At its fair price a unit would be as good as the median of those listed, which is ${valueText(median)}.`;

export const evasionText = ({ wins, trials }: RankedAttack): string =>
  `would evade; ${shownChance(wins, trials, 0)} to win if it stands`;

export function attackText(attack: RankedAttack): string {
  const { destroyed, lost, wins, trials, evades } = attack;
  const odds = evades ? evasionText(attack) : lost > 0 && `${shownChance(wins, trials, 0)} to win`;
  const points = `destroys ${destroyed.toFixed(1)} points${lost > 0 ? `, loses ${lost.toFixed(1)}` : ''}`;
  return odds ? `${points}; ${odds}` : points;
}

export const bestFirst = (targets: readonly RankedTarget[]): RankedTarget[] =>
  targets.toSorted((a, b) => Number(b.way !== undefined) - Number(a.way !== undefined) || b.value - a.value);

/** Each unit as it is listed, the loadouts that most improve on that, and whatever is named as an answer to an enemy. */
export function rowsWorthShowing({ rows, enemies }: Ranking): RankedUnit[] {
  const [shown, answers] = [
    new Map<string, number>(),
    new Set(enemies.flatMap(({ answer, next }) => [answer?.row, next?.row])),
  ];
  const listed = new Map(rows.flatMap((row) => (row.listed ? [[row.unit, row.value]] : [])));
  return rows.filter(({ unit, value, listed: isListed }, row) => {
    if (isListed) return true;
    const count = shown.get(unit) ?? 0;
    shown.set(unit, count + 1);
    return answers.has(row) || (count < LOADOUTS_SHOWN && value > (listed.get(unit) ?? -Infinity) + LEAST_GAIN);
  });
}

/** The least of each level of heat, in hundredths. The scale is fixed, so that two maps can be compared. */
const HEAT = [1, 15, 35, 70];

/** From 0, for no gain, to 4. */
export const heatOf = (value: number): number => HEAT.filter((least) => Math.round(value * 100) >= least).length;

/** A value for each 100 points spent, which is short enough for a map. */
export const hundredths = (value: number): string => String(Math.round(value * 100) + 0);

export const HEAT_KEY = HEAT.map((least, level) => (level === 0 ? 'above 0' : `from ${least}`));
