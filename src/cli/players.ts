import { POLICIES, type Policy } from '../bot/policies.ts';
import { InputError } from '../engine/errors.ts';
import { checkSide, type Scenario, sidesOf } from '../engine/scenario/scenario.ts';
import { plainKey, plural, quoted, suggestion } from '../engine/wording.ts';
import type { Player } from '../index.ts';
import { wholeNumber } from './arguments.ts';

/** The computer's part in a game: the sides that policies take, and whether it rolls the dice. */
export interface Computer {
  readonly sides: readonly string[];
  readonly player: Player;
  readonly rolls: boolean;
}

const HUMAN = 'you';

export const strengthNumber = wholeNumber(1, 10);
export const STRENGTH = 'how many times longer than usual the bot thinks, from 1 to 10';

export const commaList = (typed: string): string[] => typed.split(',').map((word) => word.trim());

export function playerNamed<Name extends string>(typed: string, names: readonly Name[]): Name {
  const name = names.find((each) => each === plainKey(typed));
  if (name === undefined)
    throw new InputError(`there is no player called ${quoted(typed)}; ${suggestion(typed, names)}`);
  return name;
}

/** The sides that policies take, from `you,bot` in the scenario's order of sides, or from `blue=bot`. */
export function sidesTaken(typed: readonly string[], scenario: Scenario): Record<string, Policy> {
  const sides = sidesOf(scenario);
  const named = typed.filter((each) => each.includes('='));
  if (named.length !== typed.length && (named.length > 0 || typed.length !== sides.length))
    throw new InputError(
      `--players needs ${plural(sides.length, 'player')}, for ${sides.join(', ')}; or name sides, as in ${sides.at(-1)}=bot`,
    );
  const taken = typed.map((each, index) => {
    const split = each.lastIndexOf('=');
    const side = split < 0 ? sides[index]! : each.slice(0, split).trim();
    checkSide(side, sides);
    return [side, playerNamed(each.slice(split + 1), [HUMAN, ...POLICIES])] as const;
  });
  if (new Map(taken).size < taken.length) throw new InputError('--players names a side twice');
  return Object.fromEntries(taken.flatMap(([side, player]) => (player === HUMAN ? [] : [[side, player]])));
}
