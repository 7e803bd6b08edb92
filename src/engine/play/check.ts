import { DiceCup } from '../../dice/generator.ts';
import { InputError, type Measurement, Refusal } from '../errors.ts';
import type { Setting } from '../ruleset.ts';
import { onTable } from '../scenario/scenario.ts';
import { PlayingReferee } from './playing.ts';
import { cue, type Cursor } from './programme.ts';

/** Whether some actions are legal; and if not, which is not and by what rule. */
export type Verdict =
  | {
      readonly legal: true;
      /** How many actions were checked, where dice ended the checking before the last. */
      readonly checked?: number;
    }
  | {
      readonly legal: false;
      readonly action: number;
      readonly rule: string;
      readonly reason: string;
      readonly measurement?: Measurement;
    };

class DiceNeeded extends Error {}

/** Are the scenario's actions legal? Nobody reacts, and checking ends with the first action that rolls dice. */
export function checkActions<World>(setting: Setting<World>): Verdict {
  const { actions } = setting.scenario;
  if (!actions) throw new InputError([{ path: ['actions'], message: 'there are no actions to check' }]);
  if (!onTable(setting.scenario))
    throw new InputError([{ path: ['units'], message: 'actions need a table: give each unit "at"' }]);
  // Dice between actions, as at the start of a round, belong to no action and so do not end the checking.
  const cup = new DiceCup(0);
  let upkeep = false;
  const ref = new PlayingReferee(
    {
      throw({ handful }) {
        if (upkeep) return cup.throw(handful);
        throw new DiceNeeded();
      },
      answer: (choice) => ('declined' in choice ? choice.declined! : choice.pick()),
    },
    setting.ruleset.replacements,
  );
  let { world } = setting;
  let cursor: Cursor = { begun: 0, outcome: undefined };
  let action = 0;
  let accepted = false;
  try {
    for (;;) {
      [action, accepted] = [cursor.begun, false];
      const cued = cue(setting, 'actions', world, cursor);
      if ('over' in cued) return { legal: true };
      [cursor, upkeep] = [cued.cursor, cued.upkeep === true];
      let { next } = cued;
      if (!upkeep) next = ref.advance(next);
      accepted = !upkeep;
      while (next.step || next.aftermath) next = ref.advance(next);
      ({ world } = next);
    }
  } catch (error) {
    // Once an action is accepted, a stat that is missing is one that only its dice would need.
    if (error instanceof DiceNeeded || (accepted && error instanceof InputError))
      return { legal: true, ...(action + 1 < actions.length && { checked: action + 1 }) };
    if (!(error instanceof Refusal)) throw error;
    const { rule, reason, measurement } = error;
    return { legal: false, action, rule, reason, ...(measurement && { measurement }) };
  }
}
