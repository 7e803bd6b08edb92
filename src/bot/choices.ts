import type { Option } from '../engine/referee.ts';
import type { Judge } from './judge.ts';
import type { Prospect } from './search.ts';
import type { Situation } from './situation.ts';

export type Weighed<World> = Prospect<World> & Option<unknown>;

/** The default policy knows things that the evaluation does not, so it is overruled only by this share of an army. */
const DOUBT = { routine: 0.02, asked: 0.001 };

/** The answers to a choice within an action, such as a reaction, best first. Each is played out by its odds. */
export function weigh<World>(situation: Situation<World>, judge: Judge<World>, work: number): Weighed<World>[] {
  const { choice, next, played } = situation;
  const { name, rule, side } = choice;
  const [options, usual] = [choice.options(), choice.suggestion()];
  const isUsual = ({ answer }: Option<unknown>) => JSON.stringify(answer) === JSON.stringify(usual);
  const first = options.find(isUsual) ?? { answer: usual, label: 'The usual' };
  const doubt = DOUBT[choice.routine ? 'routine' : 'asked'] * judge.evaluation.army;
  const weighed: Weighed<World>[] = [];
  for (const option of [first, ...options.filter((each) => !isUsual(each))]) {
    if (weighed.length > 1 && judge.spent > 2 * work) break;
    const tape = [...played, { choice: name, rule, side, answer: option.answer }];
    // A few trials cannot tell one casualty from another.
    const outlook = judge.foresight.look(next, tape, undefined, choice.routine ? 'exact' : 'either');
    if (outlook.endings.length === 0) break;
    weighed.push({ ...option, outlook, value: judge.expect(outlook.endings) - (option === first ? 0 : doubt) });
  }
  return weighed.toSorted((a, b) => b.value - a.value);
}
