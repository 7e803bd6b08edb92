// A hosted game before it begins.
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/play/game.ts';
import type { Setting } from '../../engine/ruleset.ts';
import { isRecord } from '../../engine/scenario/field-groups.ts';
import { checkSide, sidesOf } from '../../engine/scenario/scenario.ts';
import { plural } from '../../engine/wording.ts';
import { readScenario, valueAt } from '../../formats/scenario.ts';
import { mayChange } from '../../table/fight-choices.ts';
import type { Brought, Seat } from '../../table/hosting.ts';

/** Whether a person has played yet. A battle's opening rolls are made before anyone has. */
export const isUnderWay = ({ mode, tape, prologue }: Game): boolean =>
  prologue.length > 0 || tape.some((entry) => ('roll' in entry ? mode === 'fight' : !('routine' in entry)));

export function seatsFor(game: Game, inviter: string): Seat[] {
  const sides = sidesOf(game.setting.scenario);
  if (sides.length < 2) throw new InputError('a hosted game needs two sides');
  checkSide(inviter, sides);
  const isFight = game.mode === 'fight';
  const { ruleset, scenario } = game.setting;
  // What a scenario only supposes, such as a reaction or an opening action, is its player's to decide.
  const scripted = scenario.actions ? ['action'] : [];
  const asked = isFight ? Object.keys(ruleset.fields.fight).filter((key) => key !== 'paths') : scripted;
  return sides.map((side) => ({
    side,
    ready: side === inviter || isUnderWay(game),
    byHand: isFight,
    asks: Object.fromEntries(asked.map((name) => [name, true])),
  }));
}

/** The same table with other units for one side. In a fight, each takes the part of the one in its place. */
export function withArmy({ setting, mode }: Game, side: string, army: readonly unknown[]): Setting {
  const { ruleset, scenario } = setting;
  const own = scenario.units.filter((unit) => unit.side === side);
  if (!army.every((unit) => isRecord(unit) && unit['side'] === side))
    throw new InputError(`every unit that you bring must have "side: ${side}"`);
  if (mode === 'fight' && army.length !== own.length)
    throw new InputError(`this fight has room for ${plural(own.length, 'unit')} of ${side}`);
  const renamed = (name: unknown): unknown =>
    Array.isArray(name)
      ? name.map(renamed)
      : (valueAt(army[own.findIndex((unit) => unit.name === name)], 'name') ?? name);
  const units = scenario.units.flatMap((unit) => (unit === own[0] ? army : unit.side === side ? [] : [unit]));
  const fight = scenario.fight?.map((each) => ({
    ...each,
    attacker: renamed(each['attacker']),
    defender: renamed(each['defender']),
  }));
  const changed = { ...scenario, units, actions: undefined, fight: mode === 'fight' ? fight : undefined };
  return readScenario(changed, [ruleset]);
}

/** The same fights with one side's own choices in them, such as its attack. */
export function withChoices(setting: Setting, side: string, choices: NonNullable<Brought['choices']>): Setting {
  const { ruleset, scenario } = setting;
  const before = scenario.fight ?? [];
  if (choices.length !== before.length) throw new InputError(`expected choices for ${plural(before.length, 'fight')}`);
  const fight = before.map((each, index) =>
    Object.fromEntries(Object.entries({ ...each, ...choices[index] }).filter(([, value]) => value !== null)),
  );
  const chosen = readScenario({ ...scenario, fight }, [ruleset]);
  chosen.scenario.fight!.forEach((after, index) => {
    const key = Object.keys(ruleset.fields.fight).find(
      (each) => !mayChange(setting, side, each, before[index]!, after),
    );
    if (key) throw new InputError(`that "${key}" is not for ${side} to choose`);
  });
  return chosen;
}
