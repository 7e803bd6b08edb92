import { InputError, Refusal } from '../engine/errors.ts';
import { readOrThrow, record } from '../engine/field-groups.ts';
import { decimal, whole } from '../engine/fields.ts';
import { seedField } from '../engine/game.ts';
import type { Ruleset, Setting } from '../engine/ruleset.ts';
import type { Scenario } from '../engine/scenario.ts';
import { type HouseRules, readHouseRules } from '../formats/house-rules.ts';
import { openingOf } from '../odds/juncture.ts';
import { Sampler } from '../odds/sampler.ts';
import type { Axis } from './axes.ts';
import { type Change, changeBetween } from './change.ts';
import { type Fights, Grid } from './grid.ts';
import { type Plan, rowsOf, type RunOptions, type Steps, stepThrough } from './job.ts';
import { oddsAt, type PointOdds, type Sampling, type Share, type Worked, workOn } from './point.ts';

/** A question for the lab. It is plain JSON. */
export interface Study extends Fights, Sampling {}

/** The same fights under two sets of house rules, each laid over the scenarios' own. `{}` changes nothing. */
export interface DraftStudy extends Study {
  readonly before: Partial<HouseRules>;
  readonly after: Partial<HouseRules>;
}

export type Draft = 'before' | 'after';

interface Numbered {
  /** Counted from 1, in the order of the grid. */
  readonly row: number;
  readonly values: Readonly<Record<string, unknown>>;
}

export interface SweepRow extends Numbered, PointOdds {}

export interface CompareRow extends Numbered {
  /** Missing where either draft's point was skipped. */
  readonly change?: Change;
  readonly before: PointOdds;
  readonly after: PointOdds;
}

/** A study that has been checked, and is ready to run. */
export interface Lab<Row> extends Plan<Row> {
  readonly axes: readonly Axis[];
  /** The games that it is about. */
  readonly rulesets: readonly Ruleset[];
  readonly seed: number;
  rows(options?: RunOptions): AsyncGenerator<Row>;
  /** The scenario of the row with this index (from 0), as for playing one of its seeds. */
  scenarioAt(index: number, draft?: Draft): Scenario;
  settingAt(index: number, draft?: Draft): Setting;
}

type Piece = Share & { readonly index: number; readonly draft?: Draft };
type OddsFor = (draft?: Draft) => Steps<PointOdds, Piece, Worked>;

const SAMPLING = record(
  { sample: whole({ min: 1, max: 1e9 }), precision: decimal({ min: 0.0001, max: 0.5 }), seed: seedField },
  { required: true },
);

/** A study with fewer points than this shares out the trials of each. It never depends on the number of workers. */
const BUSY = 32;
const MOST_PROBES = 200;

/** Throws if no point seems to work, as when a stat that they all need is missing. */
function probe(count: number, settingAt: (index: number) => Setting): void {
  let first: unknown;
  for (let tried = 0; tried < Math.min(count, MOST_PROBES); tried++) {
    try {
      // A step with no factor in common with the count visits every axis at many places.
      const setting = settingAt(count <= MOST_PROBES ? tried : (tried * 15_485_863) % count);
      new Sampler(setting.ruleset).trial(openingOf(setting), 1, 0);
      return;
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Refusal)) throw error;
      first ??= error;
    }
  }
  throw first;
}

/** A lab, and the check that it has something to find. Workers leave that to whoever gave them the job. */
export type Opened<Row> = Lab<Row> & { probe(): void };

export function probed<Row>(lab: Opened<Row>): Lab<Row> {
  lab.probe();
  return lab;
}

function open<Row>(
  study: Study,
  rulesets: readonly Ruleset[],
  drafts: Partial<Record<Draft, Partial<HouseRules>>>,
  finish: (oddsFor: OddsFor, count: number) => Steps<Row, Piece, Worked>,
): Opened<Numbered & Row> {
  const { sample, precision, seed } = readOrThrow(SAMPLING, {
    sample: study.sample,
    precision: study.precision,
    seed: study.seed,
  });
  const grid = new Grid(study, rulesets);
  const games = [...new Set(grid.patterns.map(({ ruleset }) => ruleset))];
  const ruled = new Map(
    Object.entries(drafts).map(([name, draft]) => [name, games.map((game) => readHouseRules(draft, game))[0]]),
  );
  const settingAt = (index: number, draft?: Draft) => grid.settingAt(index, draft && ruled.get(draft));
  // One piece is mostly followed by another of the same point.
  let latest: { readonly piece: Piece; readonly setting: Setting } | undefined;
  const settingFor = (piece: Piece) => {
    if (latest?.piece.index !== piece.index || latest.piece.draft !== piece.draft)
      latest = { piece, setting: settingAt(piece.index, piece.draft) };
    return latest.setting;
  };
  const work = (piece: Piece) => workOn(() => settingFor(piece), piece, seed);
  function* steps(index: number): Steps<Numbered & Row, Piece, Worked> {
    function* oddsFor(draft?: Draft): ReturnType<OddsFor> {
      const point = oddsAt({ sample, precision, seed }, Math.ceil(BUSY / grid.count));
      let step = point.next([]);
      while (!step.done) step = point.next(yield step.value.map((share) => ({ ...share, index, draft })));
      return step.value;
    }
    return { row: index + 1, values: grid.valuesAt(index), ...(yield* finish(oddsFor, grid.count)) };
  }
  const lab: Opened<Numbered & Row> = {
    count: grid.count,
    axes: grid.axes,
    rulesets: games,
    seed,
    row: (index) => stepThrough(steps(index), work),
    split: grid.count < BUSY ? { steps, piece: work } : undefined,
    rows: (options) => rowsOf(lab, options),
    scenarioAt: (index, draft) => settingAt(index, draft).scenario,
    settingAt,
    probe() {
      const all = ruled.size > 0 ? ([...ruled.keys()] as Draft[]) : [undefined];
      for (const draft of all) probe(grid.count, (index) => settingAt(index, draft));
    },
  };
  return lab;
}

export function openSweep(study: Study, rulesets: readonly Ruleset[]): Opened<SweepRow> {
  return open(study, rulesets, {}, (oddsFor) => oddsFor());
}

export function openComparison(study: DraftStudy, rulesets: readonly Ruleset[]): Opened<CompareRow> {
  return open(study, rulesets, { before: study.before, after: study.after }, function* (oddsFor, count) {
    const [before, after] = [yield* oddsFor('before'), yield* oddsFor('after')];
    const comparable = before.method !== 'skipped' && after.method !== 'skipped';
    return { ...(comparable && { change: changeBetween(before, after, count) }), before, after };
  });
}

/** Higher for a bigger change. Where the outcomes moved alike, the measures decide. */
export function bignessOf({ change }: Pick<CompareRow, 'change'>): number {
  if (!change) return -1;
  const moved = Math.max(0, ...Object.values(change.means).map((shift) => Math.abs(shift.change)));
  return change.size + (1e-10 * moved) / (1 + moved);
}
