import { InputError, Refusal } from '../../engine/errors.ts';
import type { OutcomeText, Setting } from '../../engine/ruleset.ts';
import type { Fight, UnitText } from '../../engine/scenario/scenario.ts';
import { listed, titleOf } from '../../engine/wording.ts';
import { DRAFTS, type PointOdds } from '../../lab/study.ts';
import { measureLabel } from '../measures.ts';
import { describeNotApplied, notApplied } from '../not-applied.ts';
import { outcomeText } from '../outcomes.ts';
import { unitsInvolved, warningsAbout } from '../warnings.ts';
import { type Findings, type Happening, isCompared, pointsOf, type Row } from './findings.ts';
import { conditionText } from './wording.ts';

/** What one pass over all the rows finds: the columns that they need, and what must be said beside them. */
export class Summary {
  readonly findings: Findings;
  readonly outcomes: string[];
  /** The measures to show the means of, out of `allMeans`. */
  readonly means: string[];
  readonly allMeans = new Set<string>();
  /** The values seen of each measure whose values are words. */
  readonly words: Record<string, Set<string>> = {};
  readonly chosen = new Set<string>();
  readonly methods = { exact: 0, sampled: 0, skipped: 0 };
  readonly verdicts = { real: 0, noise: 0, none: 0 };
  readonly trials = { fewest: Infinity, most: 0 };
  readonly houseRules = new Set<string>();
  /** The rows at which a fight may never end, and the worst of them. */
  unending: { rows: number; worst: Row; point: PointOdds } | undefined;
  firstSkipped: { row: Row; reason: string } | undefined;
  readonly notApplied = new Set<string>();
  /** What must be said before any figure. */
  readonly warnings: string[];
  /** Those that hold all over the grid. */
  readonly assumptions: string[];
  /** The fights, if they are between the same units all over the grid. */
  readonly fights: readonly Fight[] | undefined;

  constructor(findings: Findings) {
    const { lab, rows, measures } = (this.findings = findings);
    const outcomes = new Set<string>();
    for (const row of rows) {
      for (const point of pointsOf(row)) {
        for (const name in point.outcomes) outcomes.add(name);
        this.#countPoint(point, row);
      }
      this.#countRow(row);
    }
    const order = lab.rulesets.flatMap(({ question }) => Object.keys(question.outcomes));
    this.outcomes = [...new Set([...order.filter((name) => outcomes.has(name)), ...outcomes])];
    this.means = measures?.filter((name) => this.allMeans.has(name)) ?? [...this.allMeans];
    let first: Setting | undefined;
    let assumed: string[] | undefined;
    const units = new Set<UnitText>();
    for (const [setting, lines] of spokes(findings)) {
      first ??= setting;
      for (const unit of unitsInvolved(setting.scenario)) units.add(unit);
      for (const trait of notApplied(setting)) this.notApplied.add(describeNotApplied(trait));
      assumed = assumed?.filter((line) => lines.includes(line)) ?? lines;
    }
    [this.assumptions, this.warnings] = [assumed ?? [], warningsAbout([...units])];
    const recast = lab.axes.some(({ name }) => /^scenario$|(attacker|defender)$/.test(name));
    this.fights = recast ? undefined : first?.scenario.fight;
  }

  #countPoint(point: PointOdds, row: Row): void {
    this.methods[point.method]++;
    for (const name in point.measures) {
      if (name in point.means) this.allMeans.add(name);
      else for (const word in point.measures[name]) (this.words[name] ??= new Set()).add(word);
    }
    for (const name in point.chosen) this.chosen.add(name);
    for (const rule of point['house-rules'] ?? []) this.houseRules.add(rule);
    if (point.reason !== undefined) this.firstSkipped ??= { row, reason: point.reason };
    this.trials.fewest = Math.min(this.trials.fewest, point.trials ?? Infinity);
    this.trials.most = Math.max(this.trials.most, point.trials ?? 0);
  }

  #countRow(row: Row): void {
    if (isCompared(row) && row.change) this.verdicts[row.change.verdict]++;
    const point = pointsOf(row).reduce((a, b) => ((b.unending ?? 0) > (a.unending ?? 0) ? b : a));
    if (point.unending === undefined) return;
    const { rows = 0, point: known } = this.unending ?? {};
    const worse = point.unending > (known?.unending ?? 0);
    this.unending = { ...(worse ? { worst: row, point } : this.unending!), rows: rows + 1 };
  }

  outcome(name: string): OutcomeText {
    const { rulesets } = this.findings.lab;
    const ruleset = rulesets.find(({ question }) => Object.hasOwn(question.outcomes, name)) ?? rulesets[0]!;
    const text = outcomeText(ruleset, name, this.fights);
    return { ...text, label: this.fights ? text.label : text.label.replace(/^the/, 'The') };
  }

  measure(name: string): string {
    return this.fights ? measureLabel(name, this.fights) : titleOf(name);
  }

  label(happening: Happening): string {
    const { when, rulesets } = this.findings.lab;
    if (happening === 'when') return when.map((each) => conditionText(each, rulesets[0]!, this.fights)).join(', and ');
    return listed(
      happening.map((name) => this.outcome(name).label),
      'or',
    );
  }

  /** What to show where there is room for one chance: what `when` asks for, or the outcomes that go the attacker's way. */
  get headline(): Happening {
    if (this.findings.lab.when.length > 0) return 'when';
    const hoped = this.outcomes.filter((name) => this.outcome(name).favours === 'attacker');
    return hoped.length > 0 ? hoped : this.outcomes.slice(0, 1);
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
    for (const draft of drafts ? DRAFTS : [undefined]) {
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
