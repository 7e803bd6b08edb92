// A ranking for a terminal.
import { plural, titleOf } from '../../engine/wording.ts';
import { bestAttack, type RankedAttack, type RankedTarget, type RankedUnit } from '../../lab/ranking/values.ts';
import { shownChance } from '../../odds/sampled.ts';
import { notAppliedLines } from '../not-applied.ts';
import { columns, wrapped } from '../plain-text.ts';
import type { Ranking } from './ranking.ts';
import {
  attackText,
  bestFirst,
  evasionText,
  HEAT_KEY,
  heatOf,
  hundredths,
  medianText,
  nameOfRow,
  picksText,
  pointsText,
  priceText,
  rowsWorthShowing,
  valueText,
} from './wording.ts';

const SHADES = [' ', '░', '▒', '▓', '█'];
const [LABEL_WIDTH, MOST_EVASIONS] = [24, 10];

interface Sheet {
  readonly ranking: Ranking;
  readonly shown: readonly RankedUnit[];
  readonly width: number;
}

const numberOf = ({ ranking }: Sheet, row: RankedUnit) => String(ranking.rows.indexOf(row) + 1);
const cut = (text: string, most: number) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
const range = (from: number, count: number) => Array.from({ length: count }, (_, index) => from + index);

/** A, B, … Z, AA, AB, as in a spreadsheet. */
const letterOf = (place: number): string =>
  (place >= 26 ? letterOf(Math.floor(place / 26) - 1) : '') + String.fromCodePoint(65 + (place % 26));

/** Ways get columns of their own only where there are several. */
const waysApart = ({ ways }: Ranking) => (ways.length > 1 ? ways : []);

/** Rows in columns, each with any further lines under the column that has this heading. */
function withNotes(
  head: string[],
  rows: { cells: string[]; notes: (string | undefined)[] }[],
  right: number[],
  under: string,
) {
  const [heading, ...lines] = columns([head, ...rows.map(({ cells }) => cells)], right);
  const indent = ' '.repeat(heading!.indexOf(under) + 2);
  const notesOf = (row: number) => rows[row]!.notes.flatMap((note) => (note ? indent + note : []));
  return [heading!, ...lines.flatMap((line, row) => [line, ...notesOf(row)])];
}

function bestTargetText({ ranking }: Sheet, { targets }: RankedUnit): string {
  const [target] = bestFirst(targets) as [RankedTarget];
  const attack = bestAttack(target);
  if (ranking.enemies.length === 1) return attack ? attackText(attack) : '-';
  return attack && attack.value > 0 ? `${target.enemy}${attack.evades ? ' (evades)' : ''}` : '-';
}

function unitLines(sheet: Sheet): string[] {
  const [{ ranking, shown }, ways] = [sheet, waysApart(sheet.ranking)];
  const rows = shown.map((row) => ({
    cells: [
      numberOf(sheet, row),
      row.unit,
      pointsText(row.points),
      valueText(row.value, row.margin),
      ...ways.map((way) => valueText(row.ways[way])),
      priceText(row),
      bestTargetText(sheet, row),
    ],
    notes: [picksText(row)],
  }));
  const last = ranking.enemies.length === 1 ? `Against ${ranking.enemies[0]!.unit}, in points` : 'Best target';
  const head = ['', 'Unit', 'Points', 'Value', ...ways.map(titleOf), 'Fair price', last];
  const hidden = ranking.rows.length - shown.length;
  return [
    ...withNotes(head, rows, [0, ...range(2, ways.length + 3)], 'Unit'),
    '',
    medianText(ranking),
    ...(hidden > 0
      ? [`Not shown: ${plural(hidden, 'other loadout')}. Add --all, or --attacker NAME, to see them.`]
      : []),
  ];
}

function targetLines({ ranking }: Sheet, row: RankedUnit): string[] {
  const ways = waysApart(ranking);
  const cells = bestFirst(row.targets).map((target) => {
    const best = bestAttack(target);
    return [
      target.enemy,
      valueText(best?.value, best?.margin),
      ...ways.map((way) => valueText(target.ways[way]?.value)),
      best ? attackText(best) : (target.reason ?? 'it has no attack'),
    ];
  });
  const head = ['Enemy', 'Value', ...ways.map(titleOf), 'In points'];
  return [`Targets for ${nameOfRow(row)}, best first`, ...columns([head, ...cells], range(1, ways.length + 1))];
}

function answerLines({ ranking }: Sheet): string[] {
  const { enemies, rows, ways } = ranking;
  const lines = enemies.map(({ unit, points, answer, next }, place) => {
    const start = [letterOf(place), unit, pointsText(points)];
    if (!answer) return { cells: [...start, '-', 'nothing can attack it'], notes: [] };
    const [row, attack] = [rows[answer.row]!, bestAttack(rows[answer.row]!.targets[place]!)!];
    const named = ways.length > 1 ? `${row.unit}, by ${answer.way}` : row.unit;
    const then = next ? `${valueText(next.value)} ${next.unit} (row ${next.row + 1})` : '';
    return {
      cells: [...start, valueText(attack.value, attack.margin), named, then],
      notes: [picksText(row), attack.evades && `it ${evasionText(attack)}`],
    };
  });
  const head = ['', 'Enemy', 'Points', 'Value', 'Best answer', enemies.some(({ next }) => next) ? 'Next best' : ''];
  return withNotes(head, lines, [2, 3], 'Best answer');
}

function mapLines(sheet: Sheet, way: string): string[] {
  const rows = sheet.shown.filter((row) => way in row.ways);
  const figures = rows.map(({ targets }) => targets.map(({ ways }) => ways[way]));
  const digits = Math.max(2, ...figures.flat().map((attack) => (attack ? hundredths(attack.value).length : 0)));
  const cell = (attack: RankedAttack | undefined) =>
    attack
      ? hundredths(attack.value).padStart(digits + 1, SHADES[heatOf(attack.value)]) + (attack.evades ? 'e' : ' ')
      : '· '.padStart(digits + 2);
  const labels = columns(
    [['', ''], ...rows.map((row) => [numberOf(sheet, row), cut(row.listed ? row.unit : `+ ${row.unit}`, LABEL_WIDTH)])],
    [0],
  );
  const left = Math.max(...labels.map(({ length }) => length)) + 1;
  const letters = sheet.ranking.enemies.map((_, place) => `${letterOf(place)} `.padStart(digits + 2));
  const grid = [letters, ...figures.map((attacks) => attacks.map(cell))];
  const blocks = Math.ceil(letters.length / Math.max(1, Math.floor((sheet.width - left) / (digits + 2))));
  const across = Math.ceil(letters.length / blocks);
  return range(0, blocks).flatMap((block) => [
    '',
    ...(block === 0 ? [`${titleOf(way)}: value for each 100 points spent`] : []),
    ...grid.map((line, at) =>
      (labels[at]!.padEnd(left) + line.slice(block * across, (block + 1) * across).join('')).trimEnd(),
    ),
  ]);
}

function evasionLines({ shown }: Sheet): string[] {
  const all = shown.flatMap((row) => {
    const evading = row.targets.flatMap(({ enemy, ways }) =>
      Object.values(ways).flatMap(({ evades, wins, trials }) =>
        evades ? `${enemy} ${shownChance(wins, trials, 0)}` : [],
      ),
    );
    return evading.length > 0 ? `  ${nameOfRow(row)}: ${evading.join(', ')}` : [];
  });
  if (all.length === 0) return [];
  const more =
    all.length > MOST_EVASIONS
      ? [`  … and ${plural(all.length - MOST_EVASIONS, 'more unit')}, which --json lists.`]
      : [];
  return ['', 'Targets that would evade, and the chance to win if they stand', ...all.slice(0, MOST_EVASIONS), ...more];
}

function gridLines(sheet: Sheet): string[] {
  const shades = HEAT_KEY.map((words, level) => `${SHADES[level + 1]} ${words}`);
  return [
    '',
    ...answerLines(sheet),
    ...sheet.ranking.ways.flatMap((way) => mapLines(sheet, way)),
    `  ${shades.join('  ')}  · no attack  e would evade  + a loadout`,
  ];
}

function noteLines({ ranking }: Sheet): string[] {
  const { skipped, assumptions, 'house-rules': rules, 'not-applied': unknown } = ranking;
  const [traits, holders] = [new Set(unknown.map(({ trait }) => trait)), new Set(unknown.map(({ unit }) => unit))];
  return [
    ...assumptions,
    ...skipped.map(({ name, reason }) => `Left out: ${name}, as ${reason}.`),
    // A catalogue's units share most of theirs.
    ...(holders.size > 4
      ? [`Not applied: ${[...traits].join(', ')}. --json says whose they are.`]
      : notAppliedLines(unknown)),
    ...(rules.length > 0 ? [`House rulings, ours and not the publisher's: ${rules.join(', ')}.`] : []),
  ];
}

/** With one unit, all its loadouts are shown, and its targets too. */
export function rankingText(ranking: Ranking, title: string, { all = false, width = 100 } = {}): string {
  const listed = ranking.rows.filter((row) => row.listed);
  const alone = listed.length === 1 ? listed[0] : undefined;
  const sheet = { ranking, width, shown: all || alone ? ranking.rows : rowsWorthShowing(ranking) };
  const prose = (indent: string) => (text: string) => wrapped(text, width, indent);
  return [
    title,
    '',
    ...[ranking.measure, ranking['leaves-out']].map(prose('')),
    '',
    ...(alone ? [...targetLines(sheet, alone), ''] : []),
    ...unitLines(sheet),
    ...(ranking.enemies.length > 1 ? gridLines(sheet) : []),
    ...evasionLines(sheet).map(prose('    ')),
    '',
    ...noteLines(sheet).map((note) => `  - ${prose('    ')(note)}`),
  ].join('\n');
}
