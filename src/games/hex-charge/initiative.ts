import { signed } from '../../dice/describe.ts';
import { bentTotal } from '../../engine/bent-sum.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Fighter } from './combatants.ts';
import { effectsOn } from './hitting.ts';

export interface Rival {
  readonly is: Fighter;
  readonly how: readonly string[];
  readonly bonus: number;
}

function roll(ref: Referee, { is, how, bonus }: Rival, against: Fighter, toBeat?: number): number {
  const { initiative } = is.stats;
  const parts = [initiative && `Initiative: ${signed(initiative)}`, bonus && `Charging: ${signed(bonus)}`].filter(
    Boolean,
  );
  const sum = {
    by: is,
    name: 'initiative',
    label: `for initiative${parts.length > 0 ? ` (${parts.join('; ')})` : ''}`,
    rule: 'HX-CHG-6',
    dice: { handfuls: [{ count: 1, sides: 6 }], plus: initiative + bonus },
    ...(toBeat !== undefined && { needs: `a total of ${toBeat + 1} to strike first` }),
  };
  const effects = effectsOn('initiative', is, against, how);
  return effects.length > 0 ? bentTotal(ref, sum, effects) : ref.total(sum);
}

/** HX-CHG-6: above 0 if the first wins, below if the second does, and 0 for a tie. */
export function rollInitiative(ref: Referee, [first, second]: readonly [Rival, Rival]): number {
  const own = roll(ref, first, second.is);
  const other = roll(ref, second, first.is, own);
  ref.note('HX-CHG-6', () =>
    own === other
      ? `Initiative is tied at ${own}`
      : `${(own > other ? first : second).is.name} wins initiative, ${Math.max(own, other)} to ${Math.min(own, other)}`,
  );
  return Math.sign(own - other);
}
