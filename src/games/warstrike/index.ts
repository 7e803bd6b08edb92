import { defineGame } from '../../toolkit.ts';
import { openFire, takeAction } from './action-phase.ts';
import { ACTIONS } from './actions.ts';
import { advice, assumptions, comparisons, OUTCOMES as outcomes, title } from './answer-wording.ts';
import { Card } from './cards.ts';
import { condition } from './condition.ts';
import { consolidation } from './consolidation.ts';
import { checkMarks, deploy } from './deployment.ts';
import { FIELDS } from './fields.ts';
import { rollToHit, rollToKill } from './hits.ts';
import { restsOn } from './house-rulings.ts';
import { ideas } from './ideas.ts';
import { leadership, testLeadership } from './leadership.ts';
import { look } from './look.ts';
import { pushBacks } from './push-back.ts';
import { begin, measure } from './question.ts';
import { contest } from './reactions.ts';
import { startRound } from './round.ts';
import { RULES } from './rules.ts';
import { shooting } from './shooting.ts';
import { mustSample } from './solver-hints.ts';
import { swings } from './swings.ts';
import { CIRCUMSTANCES, ROLLS, TRAITS } from './traits.ts';
import { closeCombatPhase } from './turn.ts';
import type { World } from './world.ts';
import { worth } from './worth.ts';

export const warstrike = defineGame<World>({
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
  card: Card,
  deploy,
  checkMarks,
  actions: ACTIONS,
  question: { outcomes, title, begin, measure, assumptions, restsOn, contest, comparisons, advice, mustSample },
  look,
  ideas,
  condition,
  worth,
});
