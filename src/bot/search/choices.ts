import type { Option } from '../../engine/referee.ts';
import { same } from '../../engine/same.ts';
import type { Outlook } from '../look-ahead.ts';
import type { Situation } from '../situation.ts';
import type { Forecaster } from './forecaster.ts';
import { Prospect } from './prospects.ts';
import { MOST_TRIALS, race, type Runner } from './race.ts';

export type Weighed<World> = Option<unknown> & Runner & { readonly outlook: Outlook<World> };

/** The default policy knows things that a forecast does not, so it is overruled only by this share of an army. */
const DOUBT = { routine: 0.02, asked: 0.003 };

/**
 * The answers to a choice within an action, such as a reaction, best first. Each is played out by its odds; if those
 * must be `exact`, the list ends where they cannot be.
 */
export function weigh<World>(
  situation: Situation<World>,
  forecaster: Forecaster<World>,
  work: number,
  trials: number,
  method: 'exact' | 'either',
  given?: unknown,
): { runner: Weighed<World>; value: number }[] {
  const [{ choice, next, played }, { decision, sketch }] = [situation, forecaster];
  const { name, rule, side } = choice;
  const [options, usual] = [choice.options(), choice.suggestion()];
  const isUsual = ({ answer }: Option<unknown>) => same(answer, usual);
  const standard = options.find(isUsual) ?? { answer: usual, label: 'The usual' };
  const doubt = DOUBT[choice.routine ? 'routine' : 'asked'] * sketch.stakes.army;
  const weighed: Weighed<World>[] = [];
  let acting: number | undefined;
  const isGiven = ({ answer }: Option<unknown>) => same(answer, given);
  const second =
    given === undefined || isGiven(standard) ? [] : [options.find(isGiven) ?? { answer: given, label: 'Its own way' }];
  for (const option of [standard, ...second, ...options.filter((each) => !isUsual(each) && !isGiven(each))]) {
    if (weighed.length > 1 && decision.spent > work) break;
    const tape = [...played, { choice: name, rule, side, answer: option.answer }];
    const outlook = decision.ahead.look(next, tape, undefined, method);
    if (outlook.endings.length === 0) break;
    const prospect = new Prospect(forecaster, outlook);
    const turn = decision.facts.setting.ruleset.battle.next(prospect.world);
    acting ??= 'side' in turn && turn.side !== side ? -1 : 1;
    weighed.push({
      ...option,
      outlook,
      start: forecaster.weights.atOnce * prospect.forces - (option === standard ? 0 : doubt),
      trial: (index) => prospect.trial(index, acting!),
    });
  }
  const first = forecaster.trials(trials);
  return race(weighed, first, method === 'exact' ? first : MOST_TRIALS * first);
}
