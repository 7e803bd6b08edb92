import { InputError } from '../../engine/errors.ts';
import { TraitBook } from '../../engine/traits.ts';
import type { Remark } from '../../formats/army.ts';
import type { Entry, LineUp } from '../../lab/ranking/line-up.ts';
import { type Pairing, waysOf } from '../../lab/ranking/pairings.ts';
import { bestAttack, fairPrice, medianOf, type RankedUnit, valued } from '../../lab/ranking/values.ts';
import { type NotApplied, notAppliedTo } from '../not-applied.ts';
import { warningsKey } from '../warnings.ts';
import { assumptionsOf, houseRulesIn, LEAVES_OUT, measureOf } from './notes.ts';

/** A unit and loadout against one enemy. `row` is its place among the rows, from 0. */
export interface RankedAnswer extends Pick<RankedUnit, 'unit' | 'take' | 'points' | 'value'> {
  readonly row: number;
  readonly way: string;
  readonly evades?: true;
}

export interface RankedEnemy {
  readonly unit: string;
  readonly points: number;
  /** What does best against it for its points, if anything can attack it; and the best of the other units. */
  readonly answer?: RankedAnswer;
  readonly next?: RankedAnswer;
}

/** What is worth its points: the same object as `affray rank --json`. */
export interface Ranking {
  /** Why the figures may be wrong, if they may. Show these first. */
  readonly warnings?: readonly string[];
  readonly game: string;
  /** `sampled` if any attack was. */
  readonly method: 'exact' | 'sampled';
  /** What a value is, and what it takes no account of. */
  readonly measure: string;
  readonly 'leaves-out': string;
  /** The ways to attack that some unit has, such as `shooting` and `assault`. */
  readonly ways: readonly string[];
  /** The median value of the units as they are listed. */
  readonly median: number;
  /** Best value first. */
  readonly rows: readonly RankedUnit[];
  readonly enemies: readonly RankedEnemy[];
  /** The units of either list that take no part, and why. */
  readonly skipped: readonly Remark[];
  readonly assumptions: readonly string[];
  readonly 'house-rules': readonly string[];
  readonly 'not-applied': readonly NotApplied[];
}

/** Values this close are a tie, so that rounding never puts a dearer loadout first. */
const TIE = 1e-9;
const byValue = (a: number, b: number) => (Math.abs(a - b) < TIE ? 0 : b - a);

const isFailure = ({ ways, reason }: Pairing) => reason !== undefined && Object.keys(ways).length === 0;

/** Leaves out each unit none of whose fights could be worked out, as it would only drag the means down. */
function thoseThatFought({ mine, theirs }: LineUp, pairingOf: (entry: Entry, enemy: Entry) => Pairing) {
  const skipped: Remark[] = [];
  const sift = (entries: readonly Entry[], pairingsOf: (entry: Entry) => Pairing[]) =>
    entries.filter((entry) => {
      const pairings = pairingsOf(entry);
      const failed = pairings.some(isFailure) && pairings.every(({ ways }) => Object.keys(ways).length === 0);
      const name = entry.listed ? entry.name : `${entry.name} with ${entry.take.join(', ') || 'nothing'}`;
      if (failed) skipped.push({ name, reason: pairings.find(isFailure)!.reason! });
      return !failed;
    });
  const enemies = sift(theirs, (enemy) => mine.map((entry) => pairingOf(entry, enemy)));
  if (enemies.length === 0) throw new InputError(`nothing can be ranked: ${skipped[0]!.reason}`);
  return { enemies, entries: sift(mine, (entry) => enemies.map((enemy) => pairingOf(entry, enemy))), skipped };
}

function answersTo(rows: readonly RankedUnit[], place: number): Pick<RankedEnemy, 'answer' | 'next'> {
  const answers = rows.flatMap(({ unit, take, points, targets }, row) => {
    const [{ value, way }, evades] = [targets[place]!, bestAttack(targets[place]!)?.evades];
    return way === undefined ? [] : { row, unit, take, points, value, way, ...(evades && { evades }) };
  });
  const [answer, ...rest] = answers.toSorted((a, b) => byValue(a.value, b.value) || a.points - b.points);
  return { answer, next: rest.find(({ unit }) => unit !== answer!.unit) };
}

/** `pairings` are the rows of the line-up's job, in order. */
export function rankingOf(lineUp: LineUp, pairings: readonly Pairing[]): Ranking {
  const { ruleset, pairings: spec } = lineUp;
  const pairingOf = (entry: Entry, enemy: Entry) => pairings[entry.place * spec.defenders.length + enemy.place]!;
  const { entries, enemies, skipped } = thoseThatFought(lineUp, pairingOf);
  const unpriced = entries.map((entry) => valued(entry, enemies, (enemy) => pairingOf(entry, enemy)));
  const ways = Object.keys(waysOf(ruleset)).filter((way) => unpriced.some((row) => way in row.ways));
  if (ways.length === 0) throw new InputError('nothing can be ranked: no unit can attack on these terms');
  const listed = unpriced.filter((row) => row.listed);
  const median = medianOf((listed.length > 0 ? listed : unpriced).map(({ value }) => value));
  const rows = unpriced
    .map(({ targets, ...row }) => ({ ...row, 'fair-price': fairPrice({ ...row, targets }, median), targets }))
    .toSorted((a, b) => byValue(a.value, b.value) || a.points - b.points);
  const units = [...entries, ...enemies].map(({ name, unit }) => ({ ...unit, name }));
  const book = new TraitBook(ruleset.traits, spec.head.traits, units);
  const unknown = units.flatMap((unit) => notAppliedTo(unit, book));
  return {
    ...warningsKey(units),
    game: ruleset.id,
    method: pairings.some((each) => Object.values(each.ways).some(({ sampling }) => sampling)) ? 'sampled' : 'exact',
    measure: measureOf(lineUp),
    'leaves-out': LEAVES_OUT,
    ways,
    median,
    rows,
    enemies: enemies.map(({ name, points }, place) => ({ unit: name, points, ...answersTo(rows, place) })),
    skipped: [...new Map([...lineUp.skipped, ...skipped].map((each) => [each.name + each.reason, each])).values()],
    assumptions: assumptionsOf(lineUp, rows),
    'house-rules': houseRulesIn(lineUp, pairings),
    'not-applied': [...new Map(unknown.map((each) => [`${each.unit}\n${each.trait}`, each])).values()],
  };
}
