import { defineGame } from '../../toolkit.ts';
import { ACTIONS } from './actions.ts';
import { advice } from './advice-wording.ts';
import { assumptions, OUTCOMES, title } from './answer-wording.ts';
import { breakAway } from './breaking-away.ts';
import { closeIn } from './closing-in.ts';
import { comparisons } from './comparisons.ts';
import { condition } from './condition.ts';
import * as deployment from './deployment.ts';
import { checkFallback } from './fallback.ts';
import { FIELDS } from './fields.ts';
import { restsOn } from './house-rulings.ts';
import { ideas } from './ideas.ts';
import { CIRCUMSTANCES, LANGUAGE, ROLLS } from './language.ts';
import { look } from './look.ts';
import { retaliate, strike, takeTurn } from './melee.ts';
import { Card, type World } from './models.ts';
import { move } from './moves.ts';
import { testNerve } from './nerve.ts';
import { begin, measure } from './question.ts';
import { beginActivation, beginRound, endRound } from './round.ts';
import { RULES } from './rules.ts';
import { shoot, shootInTurn } from './shooting.ts';
import { TRAITS } from './traits.ts';
import { worth } from './worth.ts';
import { injure, rollWounds } from './wounds.ts';

/** Mantic Games' Kings of War: Vanguard. */
export const vanguard = defineGame<World>({
  id: 'vanguard',
  name: 'Vanguard',
  edition: '2017 preview',
  die: 'd8',
  credit:
    'Kings of War: Vanguard, by Mantic Games. Core rules from Rob Burman\'s article "Kings of War: Vanguard – More Details About Combat" (Mantic, 2017).',
  map: 'inches',
  basing: { single: true, square: true },
  rules: RULES,
  fields: FIELDS,
  traits: TRAITS,
  rolls: ROLLS,
  circumstances: CIRCUMSTANCES,
  language: LANGUAGE,
  steps: {
    beginRound,
    beginActivation,
    move,
    closeIn,
    strike,
    retaliate,
    takeTurn,
    shoot,
    shootInTurn,
    injure,
    rollWounds,
    testNerve,
    breakAway,
    checkFallback,
    endRound,
  },
  card: Card,
  ...deployment,
  actions: ACTIONS,
  question: { outcomes: OUTCOMES, title, begin, measure, assumptions, restsOn, comparisons, advice },
  ideas,
  condition,
  worth,
  look,
});
