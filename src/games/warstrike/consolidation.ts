import { ModelMove, type ModelMoveTerms } from '../../board.ts';
import type { Referee } from '../../toolkit.ts';
import { active, afterChange, attackersIn, defendersIn, type InCombat } from './combat.ts';
import { CLOSE_IN, closeIn, nearestFirst } from './move-policies.ts';
import { CONSOLIDATING } from './tactics.ts';
import { isEngaged, withBoard } from './world.ts';

const CONSOLIDATE: ModelMoveTerms = {
  name: 'consolidation',
  policy: CLOSE_IN,
  verb: 'consolidates',
  rule: 'WS-CON-1',
  passingRule: 'WS-TER-3',
  climbs: 'WS-TER-1',
  tactics: CONSOLIDATING,
};

/** WS-CON-2: after a two-handed shot it cannot move into engagement. */
const AFTER_SHOT = { ...CONSOLIDATE, keepsClear: 'WS-CON-2' };

/** WS-CON-1: each unengaged attacker may move half its Move. WS-CON-3: one that makes contact is engaged from then on. */
export function consolidation(ref: Referee, state: InCombat): InCombat {
  const [{ combat }, defenders] = [state, defendersIn(state)];
  if (defenders.all.length === 0) return state;
  // WS-LD-10: a failed unit does not consolidate. WS-SHT-2: nor does a model that fired a two-handed weapon.
  const barred = state.world.options['two-handed-may-move'] ? [] : combat.firedTwoHanded;
  const free = attackersIn(state).filter(
    (stand) => !combat.failed.includes(stand.of.unit) && !barred.includes(stand.of) && !isEngaged(stand, defenders),
  );
  let { world } = state;
  for (const { stand, target } of nearestFirst(world, free, defenders)) {
    const terms = combat.firedTwoHanded.includes(stand.of) ? AFTER_SHOT : CONSOLIDATE;
    const move = new ModelMove(world, stand, terms, stand.of.profile.need('move') / 2);
    world = withBoard(world, move.make(ref, closeIn(move, target)));
  }
  return world === state.world ? state : afterChange({ world, combat: active(combat) }, free[0]!.of.side, 'moved-away');
}
