import { NO_EFFECTS } from '../dice/stage.ts';
import { facesOneByOne, type Referee } from '../engine/referee.ts';
import type { BranchingReferee } from './branching.ts';
import type { Spread } from './roll-odds.ts';

function only<Value>({ values }: Spread<Value>): Value {
  if (values.length === 1) return values[0]!;
  throw new Error('This part of a ruleset may not roll dice; roll them in a step of their own.');
}

/** A referee for the parts of the rules that roll no dice, which need no branches followed. */
export class DicelessReferee implements Referee {
  readonly #ref: BranchingReferee;

  constructor(ref: BranchingReferee) {
    this.#ref = ref;
  }

  roll: Referee['roll'] = (pool) => (this.#ref.citeStages(pool), only(this.#ref.rolls.roll(pool)));
  tally: Referee['tally'] = (pool, watch) => (this.#ref.citeStages(pool), only(this.#ref.rolls.tally(pool, watch)));
  total: Referee['total'] = (sum) => (this.cite(sum.rule), only(this.#ref.rolls.total(sum.dice)));
  faces: Referee['faces'] = (sum) => facesOneByOne(this, sum);
  rulings: Referee['rulings'] = () => NO_EFFECTS;
  choose: Referee['choose'] = (choice) => this.#ref.byPolicy(choice);
  call: Referee['call'] = (rule, input) => only(this.#ref.resultsOf(rule, input));
  atBest: Referee['atBest'] = (rule, input) => this.#ref.atBest(rule, input);
  survey: Referee['survey'] = (work, input) => this.#ref.survey(work, input);
  citeTrait: Referee['citeTrait'] = (use) => this.#ref.citeTrait(use);

  note(rule: string): void {
    this.#ref.cite(rule);
  }

  cite(rule: string): void {
    this.#ref.cite(rule);
  }
}
