import type { Ruleset } from '../../engine/ruleset.ts';
import { go } from '../../engine/steps.ts';
import { act, openFire, takeAction } from './actions.ts';
import { candidates, fightOf, standingOf } from './candidates.ts';
import { advice, assumptions, comparisons, OUTCOMES, title } from './commentary.ts';
import { consolidation } from './consolidation.ts';
import { FIELDS, type Keys } from './fields.ts';
import { guides } from './guides.ts';
import { leadership, testLeadership } from './leadership.ts';
import { pushBacks } from './push-back.ts';
import { begin, measure, mustSample, weight } from './question.ts';
import { startRound } from './round.ts';
import { RULES } from './rules.ts';
import { amend, setUp, snapshot } from './set-up.ts';
import { shooting } from './shooting.ts';
import { swings } from './swings.ts';
import { CIRCUMSTANCES, ROLLS, TRAITS } from './traits.ts';
import { campToAct, closeCombatPhase } from './turn.ts';
import type { World } from './world.ts';
import { rollToHit, rollToKill } from './wounds.ts';

export const warstrike: Ruleset<World, Keys> = {
  id: 'warstrike',
  name: 'WarStrike',
  edition: 'October 2012 draft',
  die: 'd6',
  credit: 'By the M42 Project. Core rules from Sandwyrm\'s "Close Combat Sequence Outline".',
  map: 'inches',
  rules: RULES,
  fields: FIELDS,
  traits: TRAITS,
  rolls: ROLLS,
  circumstances: CIRCUMSTANCES,
  steps: {
    takeAction,
    openFire,
    closeCombatPhase,
    startRound,
    leadership,
    testLeadership,
    swings,
    rollToHit,
    rollToKill,
    pushBacks,
    shooting,
    consolidation,
  },
  setUp,
  snapshot,
  amend,
  question: { outcomes: OUTCOMES, title, begin, measure, assumptions, comparisons, advice, mustSample, weight },
  battle: {
    next(world) {
      const camp = campToAct(world);
      return camp === undefined
        ? { upkeep: go(closeCombatPhase, { world, fought: [] }) }
        : { side: world.field.sides[camp] };
    },
    act,
    candidates,
    ideas: candidates,
    standing: standingOf,
    fightOf,
  },
  guides,
};
