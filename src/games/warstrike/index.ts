import type { Ruleset } from '../../engine/ruleset.ts';
import { fightOf } from './action-questions.ts';
import { act, openFire, takeAction, TAKES } from './actions.ts';
import { ideas } from './candidates.ts';
import { advice, assumptions, comparisons, OUTCOMES, title } from './commentary.ts';
import { consolidation } from './consolidation.ts';
import { FIELDS, type Keys } from './fields.ts';
import { guides } from './guides.ts';
import { restsOn } from './house-rulings.ts';
import { leadership, testLeadership } from './leadership.ts';
import { pushBacks } from './push-back.ts';
import { begin, measure, mustSample, weight } from './question.ts';
import { contest } from './reactions.ts';
import { startRound } from './round.ts';
import { RULES } from './rules.ts';
import { amend, setUp, snapshot } from './set-up.ts';
import { shooting } from './shooting.ts';
import { standingOf } from './standing.ts';
import { swings } from './swings.ts';
import { CIRCUMSTANCES, ROLLS, TRAITS } from './traits.ts';
import { closeCombatPhase, next } from './turn.ts';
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
  question: {
    outcomes: OUTCOMES,
    title,
    begin,
    measure,
    assumptions,
    restsOn,
    contest,
    comparisons,
    advice,
    mustSample,
    weight,
  },
  battle: {
    next,
    act,
    takes: TAKES,
    ideas,
    standing: standingOf,
    fightOf,
  },
  guides,
};
