import type { Option } from '../../engine/referee.ts';
import type { Situation } from '../situation.ts';
import { sameAnswer } from '../supposition.ts';
import type { Prospect } from './actions.ts';
import type { Decision } from './decision.ts';

type Weighed<World> = Prospect<World> & Option<unknown>;

/** The default policy knows things that the evaluation does not, so it is overruled only by this share of an army. */
const DOUBT = { routine: 0.02, asked: 0.001 };

/**
 * The answers to a choice within an action, such as a reaction, best first. Each is played out by its odds; if those
 * must be `exact`, the list ends where they cannot be.
 */
export function weigh<World>(
  situation: Situation<World>,
  decision: Decision<World>,
  work: number,
  method: 'exact' | 'either',
): Weighed<World>[] {
  const { choice, next, played } = situation;
  const { name, rule, side } = choice;
  const [options, usual] = [choice.options(), choice.suggestion()];
  const isUsual = ({ answer }: Option<unknown>) => sameAnswer(answer, usual);
  const first = options.find(isUsual) ?? { answer: usual, label: 'The usual' };
  const doubt = DOUBT[choice.routine ? 'routine' : 'asked'] * decision.evaluation.army;
  const weighed: Weighed<World>[] = [];
  for (const option of [first, ...options.filter((each) => !isUsual(each))]) {
    if (weighed.length > 1 && decision.spent > 2 * work) break;
    const tape = [...played, { choice: name, rule, side, answer: option.answer }];
    const outlook = decision.ahead.look(next, tape, undefined, method);
    if (outlook.endings.length === 0) break;
    weighed.push({ ...option, outlook, value: decision.expect(outlook.endings) - (option === first ? 0 : doubt) });
  }
  return weighed.toSorted((a, b) => b.value - a.value);
}
