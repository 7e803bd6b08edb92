import { InputError, Refusal } from '../engine/errors.ts';
import { grouped } from '../engine/limits.ts';
import type { Ruleset, Setting } from '../engine/ruleset.ts';
import { list, readOrThrow, record } from '../engine/scenario/field-groups.ts';
import { decimal, text, whole } from '../engine/scenario/fields.ts';
import { seedField } from '../engine/scenario/scenario-fields.ts';
import { type HouseRules, readHouseRules } from '../formats/house-rules.ts';
import type { Measures } from '../odds/figures.ts';
import { openingOf } from '../odds/query.ts';
import { Sampler } from '../odds/sampler.ts';
import { changeBetween } from './change.ts';
import { Grid } from './grid.ts';
import { rowsOf, type Steps, stepThrough, together } from './job.ts';
import { oddsAt, type Share, type Worked, workOn } from './point.ts';
import type { CompareRow, Draft, DraftStudy, Lab, PointOdds, Study, SweepRow } from './study.ts';
import { whyNeverMet, parseCondition } from './when.ts';

type Piece = Share & { readonly index: number; readonly draft?: Draft };
type Numbered = Pick<SweepRow, 'row' | 'values'>;
type OddsFor = (draft?: Draft) => Steps<PointOdds, Piece, Worked>;

const TERMS = record(
  {
    when: list(text(), { default: [], max: 50 }),
    sample: whole({ min: 1, max: 1e9 }),
    precision: decimal({ min: 0.0001, max: 0.5 }),
    seed: seedField,
  },
  { required: true },
);

/** A study with fewer points than this shares out the trials of each. It never depends on the number of workers. */
const BUSY = 32;
const MOST_PROBES = 200;

function open<Row>(
  study: Study,
  rulesets: readonly Ruleset[],
  drafts: Partial<Record<Draft, Partial<HouseRules>>>,
  finish: (oddsFor: OddsFor, count: number) => Steps<Row, Piece, Worked>,
): Lab<Numbered & Row> {
  const { when, sample, precision, seed } = study;
  const read = readOrThrow(TERMS, { when, sample, precision, seed });
  const terms = { ...read, when: read.when.map(parseCondition) };
  const grid = new Grid(study, rulesets);
  const games = [...new Set(grid.patterns.map(({ ruleset }) => ruleset))];
  // A draft must suit every game, and reads the same in each.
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
  const work = (piece: Piece) => workOn(() => settingFor(piece), piece, terms);
  function* steps(index: number): Steps<Numbered & Row, Piece, Worked> {
    function* oddsFor(draft?: Draft): ReturnType<OddsFor> {
      const point = oddsAt(terms, Math.ceil(BUSY / grid.count));
      let step = point.next([]);
      while (!step.done) {
        const { pieces, upTo } = step.value;
        step = point.next(yield { pieces: pieces.map((share) => ({ ...share, index, draft })), upTo });
      }
      return step.value;
    }
    return { row: index + 1, values: grid.valuesAt(index), ...(yield* finish(oddsFor, grid.count)) };
  }
  const lab: Lab<Numbered & Row> = {
    count: grid.count,
    axes: grid.axes,
    rulesets: games,
    seed: terms.seed,
    when: terms.when,
    row: (index) => stepThrough(steps(index), work),
    split: grid.count < BUSY ? { steps, piece: work } : undefined,
    rows: (options) => rowsOf(lab, options),
    scenarioOf(row, draft) {
      if (Number.isInteger(row) && row >= 1 && row <= grid.count) return settingAt(row - 1, draft).scenario;
      throw new InputError(`there is no row ${row}; they run from 1 to ${grouped(grid.count)}`);
    },
    settingAt,
  };
  return lab;
}

export function openSweep(study: Study, rulesets: readonly Ruleset[]): Lab<SweepRow> {
  return open(study, rulesets, {}, (oddsFor) => oddsFor());
}

export function openComparison(study: DraftStudy, rulesets: readonly Ruleset[]): Lab<CompareRow> {
  return open(study, rulesets, { before: study.before, after: study.after }, function* (oddsFor, count) {
    const [before, after] = yield* together(oddsFor('before'), oddsFor('after'));
    const comparable = before.method !== 'skipped' && after.method !== 'skipped';
    return { ...(comparable && { change: changeBetween(before, after, count) }), before, after };
  });
}

function probe({ count, when, settingAt }: Lab<unknown>, draft: Draft | undefined): void {
  let [failure, mismatch]: unknown[] = [];
  for (let tried = 0; tried < Math.min(count, MOST_PROBES); tried++) {
    try {
      // A step with no factor in common with the count visits every axis at many places.
      const setting = settingAt(count <= MOST_PROBES ? tried : (tried * 15_485_863) % count, draft);
      let measures: Measures = {};
      new Sampler(setting).run(openingOf(setting), 1, { trials: 1 }, (trial) => ({ measures } = trial));
      const misfits = when.flatMap((condition) => whyNeverMet(condition, setting, measures) ?? []);
      if (misfits.length === 0) return;
      mismatch ??= new InputError(misfits.map((message) => ({ message })));
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Refusal)) throw error;
      failure ??= error;
    }
  }
  throw mismatch ?? failure;
}

/**
 * Throws if no point seems to work, as when a stat that they all need is missing, or none has what `when` names.
 * Workers leave this to whoever gave them the job.
 */
export function probed<Row>(lab: Lab<Row>, drafts: readonly (Draft | undefined)[] = [undefined]): Lab<Row> {
  for (const draft of drafts) probe(lab, draft);
  return lab;
}
