import { InputError, Refusal } from '../../engine/errors.ts';
import { grouped } from '../../engine/limits.ts';
import type { OutcomeText, Setting } from '../../engine/ruleset.ts';
import { percent, quoted, suggestion } from '../../engine/wording.ts';
import type { PointOdds } from '../../lab/point.ts';
import type { CompareRow, Draft, Lab, SweepRow } from '../../lab/study.ts';
import { interval } from '../../odds/figures.ts';
import { describeNotApplied, notApplied } from '../not-applied.ts';
import { outcomeText } from '../outcomes.ts';

export type Row = SweepRow | CompareRow;

/** A study with its rows. They may be millions, so they are gone through, more than once, and never held. */
export interface Findings {
  readonly title: string;
  readonly lab: Lab<Row>;
  readonly rows: Iterable<Row>;
  /** The measures to give the means of, if not all. */
  readonly measures?: readonly string[];
  /** For a comparison, what to call the two drafts. */
  readonly drafts?: Readonly<Record<Draft, string>>;
}

const isCompared = (row: Row): row is CompareRow => 'before' in row;
export const pointsOf = (row: Row): PointOdds[] => (isCompared(row) ? [row.before, row.after] : [row]);

export function valueText(value: unknown): string {
  if (value === null || (Array.isArray(value) && value.length === 0)) return 'none';
  if (Array.isArray(value)) return value.map(valueText).join(', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** A path without the words that every path has: `units.Reavers.stats.melee` as "Reavers melee". */
export const axisLabel = (name: string): string =>
  name
    .replace(/^(units|options|fight|traits)\./, '')
    .replace(/^\*/, "everyone's")
    .replaceAll(/\.((stats|state|weapons|members|effects)\.)?(?! )/g, ' ');

export function rowName({ values }: Row): string {
  const { scenario, attacker, defender, ...varied } = values;
  const names = [scenario, attacker !== undefined && [attacker, defender].map(valueText).join(' against ')];
  const rest = Object.entries(varied).map(([name, value]) => `${axisLabel(name)} ${valueText(value)}`);
  return [...names.filter(Boolean).map(valueText), ...rest].join(', ') || 'the fight';
}

export function signed(change: number, places: number): string {
  const size = Math.abs(change).toFixed(places);
  if (Number(size) === 0) return change === 0 ? '0' : '~0';
  return `${change < 0 ? '-' : '+'}${size}`;
}

/** What a pass over all the rows finds: the columns that they need, and what must be said beside them. */
export class Summary {
  readonly outcomes: string[];
  readonly means: string[];
  readonly chosen: string[];
  readonly methods = { exact: 0, sampled: 0, skipped: 0 };
  readonly verdicts = { real: 0, noise: 0, none: 0 };
  readonly trials = { fewest: Infinity, most: 0 };
  readonly houseRules = new Set<string>();
  /** The rows at which a fight may never end, and the worst of them. */
  unending: { rows: number; worst: Row; point: PointOdds } | undefined;
  firstSkipped: { row: Row; reason: string } | undefined;
  readonly notApplied: string[];
  /** Those that hold all over the grid. */
  readonly assumptions: string[];
  readonly #unknownMeasures: string[];
  readonly #findings: Findings;
  readonly #only: Setting | undefined;

  constructor(findings: Findings) {
    const { lab, rows } = (this.#findings = findings);
    const [outcomes, means, chosen] = [new Set<string>(), new Set<string>(), new Set<string>()];
    for (const row of rows) {
      for (const point of pointsOf(row)) {
        for (const name in point.outcomes) outcomes.add(name);
        for (const name in point.means) means.add(name);
        for (const name in point.chosen) chosen.add(name);
      }
      this.#count(row);
    }
    const order = lab.rulesets.flatMap(({ question }) => Object.keys(question.outcomes));
    this.outcomes = [...new Set([...order.filter((name) => outcomes.has(name)), ...outcomes])];
    [this.means, this.chosen] = [findings.measures?.filter((name) => means.has(name)) ?? [...means], [...chosen]];
    this.#unknownMeasures = (findings.measures ?? [])
      .filter((name) => !means.has(name))
      .map((name) => `No point has a measure called ${quoted(name)}; ${suggestion(name, [...means])}`);
    const [unknown, assumed] = [new Set<string>(), [] as string[][]];
    let first: Setting | undefined;
    for (const [setting, assumptions] of spokes(findings)) {
      first ??= setting;
      for (const trait of notApplied(setting)) unknown.add(describeNotApplied(trait));
      assumed.push(assumptions);
    }
    this.notApplied = [...unknown];
    this.assumptions = assumed[0]?.filter((line) => assumed.every((lines) => lines.includes(line))) ?? [];
    this.#only = lab.axes.some(({ name }) => /^scenario$|(attacker|defender)$/.test(name)) ? undefined : first;
  }

  #count(row: Row): void {
    const points = pointsOf(row);
    for (const point of points) {
      this.methods[point.method]++;
      for (const rule of point['house-rules'] ?? []) this.houseRules.add(rule);
      if (point.reason !== undefined) this.firstSkipped ??= { row, reason: point.reason };
      this.trials.fewest = Math.min(this.trials.fewest, point.trials ?? Infinity);
      this.trials.most = Math.max(this.trials.most, point.trials ?? 0);
    }
    if (isCompared(row) && row.change) this.verdicts[row.change.verdict]++;
    const point = points.reduce((a, b) => ((b.unending ?? 0) > (a.unending ?? 0) ? b : a));
    if (point.unending === undefined) return;
    const { rows = 0, point: known } = this.unending ?? {};
    const worse = point.unending > (known?.unending ?? 0);
    this.unending = { ...(worse ? { worst: row, point } : this.unending!), rows: rows + 1 };
  }

  /** The fights, if they are between the same units all over the grid. */
  get fights() {
    return this.#only?.scenario.fight;
  }

  outcome(name: string): OutcomeText {
    const { rulesets } = this.#findings.lab;
    const ruleset = rulesets.find(({ question }) => Object.hasOwn(question.outcomes, name)) ?? rulesets[0]!;
    const text = outcomeText(ruleset, name, this.fights?.at(-1));
    return { ...text, label: this.fights ? text.label : text.label.replace(/^the/, 'The') };
  }

  /** The outcomes that go the attacker's way. */
  get hoped(): string[] {
    return this.outcomes.filter((name) => this.outcome(name).favours === 'attacker');
  }

  /** The chance of any of these outcomes, with its interval if it was sampled. */
  static chanceOf({ outcomes, trials }: PointOdds, names: readonly string[]) {
    const chance = Math.min(
      1,
      names.reduce((sum, name) => sum + (outcomes[name] ?? 0), 0),
    );
    return { chance, range: trials ? interval(chance, trials) : undefined };
  }

  #some(count: number): string {
    const { exact, sampled, skipped } = this.methods;
    return `${grouped(count)} of ${grouped(exact + sampled + skipped)} ${this.#findings.drafts ? 'answers' : 'points'}`;
  }

  /** How the figures were found; and for a comparison, what they come to. */
  get method(): string {
    const { lab, drafts } = this.#findings;
    const [{ exact, sampled }, { fewest, most }, { real, noise, none }] = [this.methods, this.trials, this.verdicts];
    const fights = fewest === most ? grouped(most) : `${grouped(fewest)} to ${grouped(most)}`;
    return [
      drafts && `Real changes: ${grouped(real)}. Within noise: ${grouped(noise)}. Unchanged: ${grouped(none)}.`,
      sampled === 0
        ? 'Exact: no dice were sampled.'
        : `Sampled: ${this.#some(sampled)}, with ${fights} ${most === 1 ? 'fight' : 'fights'} each from seed ${lab.seed}.`,
      sampled > 0 && exact > 0 && 'The rest are exact.',
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** What nobody should miss, whatever form they take the rows in. */
  get warnings(): string[] {
    const { firstSkipped: first, unending } = this;
    return [
      ...(unending ? [this.#neverEnding(unending)] : []),
      ...(first
        ? [`Skipped: ${this.#some(this.methods.skipped)}. The first is at ${rowName(first.row)}: ${first.reason}.`]
        : []),
      ...this.notApplied.map((trait) => `Not applied: ${trait}`),
      ...this.#unknownMeasures,
    ];
  }

  get basis(): string[] {
    const rules = [...this.houseRules].toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    const ending = this.methods.sampled > 0 ? 'No fight that was played went' : 'No fight goes';
    return [
      ...(this.unending ? [] : [`${ending} on for ever, or to a stalemate.`]),
      ...this.assumptions,
      'Choices follow the default policies, which "affray odds" lists for any one fight.',
      ...(rules.length > 0 ? [`House rulings, ours and not the publisher's: ${rules.join(', ')}.`] : []),
    ];
  }

  get notes(): string[] {
    return [this.method, ...this.warnings, ...this.basis];
  }

  #neverEnding({ rows, worst, point }: NonNullable<Summary['unending']>): string {
    const draft = isCompared(worst)
      ? ` under ${this.#findings.drafts?.[point === worst.before ? 'before' : 'after']}`
      : '';
    const seed = point.replays?.unending ? `; seed ${point.replays.unending.seed} plays one` : '';
    const how = `${percent(point.unending!)}${draft}${seed}.`;
    if (this.#findings.lab.count === 1) return `Some fights never end, or end in stalemate: ${how}`;
    const where = `${grouped(rows)} of ${grouped(this.#findings.lab.count)} rows`;
    return `Some fights never end, or end in stalemate, in ${where}. The worst is row ${worst.row} (${rowName(worst)}), at ${how}`;
  }
}

const MOST_ON_A_SPOKE = 500;

/** Each value of each axis, with the others at their first: that meets every unit, without setting up every point. */
function* spokes({ lab, drafts }: Findings): Generator<[Setting, assumptions: string[]]> {
  const indexes = new Set([0, lab.count - 1]);
  let stride = lab.count;
  for (const { count } of lab.axes) {
    stride /= count;
    for (let place = 0; place < Math.min(count, MOST_ON_A_SPOKE); place++) indexes.add(place * stride);
  }
  for (const index of indexes) {
    for (const draft of drafts ? (['before', 'after'] as const) : [undefined]) {
      try {
        const setting = lab.settingAt(index, draft);
        yield [setting, setting.ruleset.question.assumptions(setting.world, setting.scenario.fight ?? [])];
      } catch (error) {
        // That point's own row says why it was skipped.
        if (!(error instanceof InputError || error instanceof Refusal)) throw error;
      }
    }
  }
}
