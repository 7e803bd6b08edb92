import { Budget, OverBudget } from '../dice/budget.ts';
import { describeEffect, labelOf, needs } from '../dice/describe.ts';
import { average, makeDice } from '../dice/expression.ts';
import { meanSuccesses, type Tally, type Watch, withExtras } from '../dice/pool.ts';
import { finalFaces, readings, type Stage } from '../dice/stage.ts';
import { Interner } from '../engine/interner.ts';
import { diceThrown } from '../engine/play/dice-call.ts';
import { PlayingReferee } from '../engine/play/playing.ts';
import type { Pool, Sum } from '../engine/referee.ts';
import type { Setting } from '../engine/ruleset.ts';
import { percent, plural } from '../engine/wording.ts';
import { openingOf } from '../odds/query.ts';
import { RollOdds, type Spread } from '../odds/roll-odds.ts';
import { Sampler } from '../odds/sampler.ts';

export interface Explanation {
  readonly rule: string;
  readonly text: string;
  /** Whether it tells what bends the roll on the line before. */
  readonly detail?: true;
}

const MOST_LINES = 60;
const WORK = 20_000_000;

function median<Value>({ values, chances }: Spread<Value>, size: (value: Value) => number): Value {
  const order = [...values.keys()].toSorted((a, b) => size(values[a]!) - size(values[b]!));
  let below = 0;
  const half = chances.reduce((sum, chance) => sum + chance, 0) / 2;
  return values[order.find((index) => (below += chances[index]!) >= half) ?? 0]!;
}

function chanceOf(stage: Stage): number {
  const read = readings(stage);
  return finalFaces(read).reduce((sum, chance, face) => sum + (read[face]!.success ? chance : 0), 0);
}

/** A roll that one side makes over and over, as when hits are saved one at a time. */
interface Repeated {
  readonly pool: Pool;
  /** Its first line: where that is, and what it says after the roller's name. */
  readonly line: number;
  readonly text: string;
  readonly names: string[];
}

/** Plays the rules with every roll at its median, and says what each roll is. */
class Explainer extends PlayingReferee {
  readonly lines: Explanation[];
  readonly #rolls = new RollOdds(new Interner(), new Budget(WORK));

  constructor(setting: Setting, lines: Explanation[] = []) {
    const never = () => {
      throw new Error('An explanation throws no dice.');
    };
    super(
      {
        throw: never,
        answer: (choice) => choice.pick(),
        tell: (rule, text) => void lines.push({ rule, text: text() }),
      },
      setting.ruleset.replacements,
    );
    this.lines = lines;
  }

  #run: Repeated[] = [];

  /** Counts a roll on its earlier line, if its side has made it before and the other has rolled nothing since. */
  #fold({ by, dice, stages }: Pool): boolean {
    if (this.#run[0]?.pool.by.side !== by.side) this.#run = [];
    const earlier = this.#run.find(({ pool }) => pool.stages === stages && pool.dice === dice);
    if (!earlier) return false;
    const { line, text, names } = earlier;
    names.push(by.name);
    const others = new Set(names).size - 1;
    const who = others > 0 ? `${names[0]} and ${plural(others, 'other')}` : by.name;
    this.lines[line] = { ...this.lines[line]!, text: `${who}, ${names.length} times${text}` };
    return true;
  }

  #tell(pool: Pool, result: number): void {
    if (pool.dice === 0 || this.#fold(pool)) return;
    const line = this.lines.length;
    pool.stages.forEach((stage, index) => {
      const mean = meanSuccesses({ ...pool, stages: pool.stages.slice(0, index + 1) }).toFixed(2);
      const dice =
        index === 0
          ? `${diceThrown(withExtras(pool.dice, stage), stage)} ${labelOf(stage)}${pool.using ? ` with ${pool.using}` : ''}`
          : `each then rolls ${labelOf(stage)}`;
      const need =
        needs(stage) === 'no roll'
          ? 'with no roll'
          : `needing ${needs(stage)} (${percent(Math.min(1, chanceOf(stage) + 1e-15))} a die)`;
      const typical = index === pool.stages.length - 1 ? `, typically ${result}` : '';
      this.lines.push({ rule: stage.rule, text: `${pool.by.name}: ${dice}, ${need}; ${mean} on average${typical}` });
      for (const effect of stage.effects) {
        const text = describeEffect(effect, stage.effects);
        if (text) this.lines.push({ rule: effect.rule, text, detail: true });
      }
    });
    const { name } = pool.by;
    this.#run.push({ pool, line, text: this.lines[line]!.text.slice(name.length), names: [name] });
  }

  #typical(pool: Pool, exact: () => Tally): Tally {
    let tally: Tally;
    try {
      tally = exact();
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
      const successes = Math.round(meanSuccesses(pool));
      tally = { successes, watched: Math.min(1, successes) };
    }
    this.#tell(pool, tally.successes);
    return tally;
  }

  override roll(pool: Pool): number {
    const typical = () => ({ successes: median(this.#rolls.roll(pool), Number), watched: 0 });
    return this.given(this.#typical(pool, typical).successes);
  }

  override tally(pool: Pool, watch: Watch): Tally {
    const typical = () => {
      const { values, chances } = this.#rolls.tally(pool, watch);
      const { successes } = median({ values, chances }, (tally) => tally.successes);
      const among = chances.map((chance, index) => (values[index]!.successes === successes ? chance : 0));
      return median({ values, chances: among }, ({ watched }) => watched);
    };
    return this.given(this.#typical(pool, typical));
  }

  override total({ by, name, label = `for ${name}`, rule, dice, needs: needed }: Sum): number {
    // Two equal medians would tie for ever, so one total in three leans the other way.
    const mean = average(dice);
    const total = (this.#totals++ % 3 === 1 ? Math.floor : Math.ceil)(mean);
    const text = `${by.name}: ${makeDice(dice)} ${label}${needed ? `, needing ${needed}` : ''}; ${mean.toFixed(2)} on average, here ${total}`;
    if (dice.handfuls.length > 0) this.lines.push({ rule, text });
    return this.given(total);
  }

  #totals = 0;

  override faces({ by, name, label = `for ${name}`, rule, dice, needs: needed }: Sum): number[] {
    const { count, sides } = dice.handfuls[0]!;
    const faces = Array.from({ length: count }, (_, die) => Math.ceil(((count - die) * sides) / (count + 1)));
    this.lines.push({
      rule,
      text: `${by.name}: ${makeDice(dice)} ${label}${needed ? `, needing ${needed}` : ''}; here ${faces.join(' ')}`,
    });
    return this.given(faces);
  }
}

/** The dice, the targets and the rule behind each, along a fight in which every roll is typical. */
export function explainFight(setting: Setting): Explanation[] {
  const { question } = setting.ruleset;
  const { start, fights } = openingOf(setting);
  const [ref, { chooser }] = [new Explainer(setting), new Sampler(setting)];
  let world = start;
  for (const [index, fight] of fights.entries()) {
    ref.best = (at) => chooser.pick(at, fights, index)?.option;
    let next = question.begin(world, chooser.decide(world, fights, index)?.fight ?? fight, fights.slice(0, index));
    for (let steps = 0; next && (next.step || next.aftermath); steps++) {
      if (ref.lines.length >= MOST_LINES || steps > MOST_LINES * 10)
        return [...ref.lines, { rule: '', text: '… and so on.' }];
      next = ref.advance(next);
    }
    if (next && !next.step) ({ world } = next);
  }
  return ref.lines;
}
