import type { Effect } from '../../dice/stage.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Arm } from './combatants.ts';
import { takeBlows } from './stunning.ts';
import { changed, type World } from './world.ts';

export interface Manner {
  readonly weapon: Arm;
  readonly how: readonly string[];
  readonly bonus?: Effect | undefined;
  readonly times?: number;
  /** Whether it is against a charge, so that a set weapon counts. */
  readonly set?: boolean;
}

export interface Struck {
  readonly world: World;
  readonly stuns: boolean;
}

/** One combatant strikes another. Nobody is moved. */
export function strikeAt(ref: Referee, world: World, by: number, at: number, manner: Manner): Struck {
  const [striker, victim] = [world.combatants[by]!, world.combatants[at]!];
  const { weapon, bonus, times = 1 } = manner;
  // HX-HIT-3: the first attack uses up the setting, hit or miss. HX-HIT-4: a missile weapon is never set.
  const spendsSet = striker.set && weapon.kind !== 'missile';
  const how = spendsSet && manner.set ? [...manner.how, 'set'] : manner.how;
  const blow = { by: striker.is, at: victim.is, weapon, bonus, how };
  const { body, stuns } = ref.call(takeBlows, { blow, body: victim.body, times });
  if (spendsSet) ref.note('HX-HIT-3', () => `${striker.is.name} is no longer set against a charge`);
  return { world: changed(spendsSet ? changed(world, by, { set: false }) : world, at, { body }), stuns };
}
