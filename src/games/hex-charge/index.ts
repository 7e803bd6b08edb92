import { defineGame } from '../../toolkit.ts';
import { actions } from './actions.ts';
import { assumptions, comparisons, OUTCOMES, title } from './answer-wording.ts';
import { bearDown, strikeBack, strikeHome, strikeTogether } from './blows.ts';
import { checkMorale, holdsFirm, makeOpportunityAttacks, winInitiative } from './charging.ts';
import { condition } from './condition.ts';
import { declareCharge } from './declaring.ts';
import { CIRCUMSTANCES, FIELDS, ROLLS } from './fields.ts';
import { chargeOn, enterHex, runOn } from './following-through.ts';
import { strike } from './hitting.ts';
import { restsOn } from './house-rulings.ts';
import { ideas } from './ideas.ts';
import { rollInitiative } from './initiative.ts';
import { look } from './look.ts';
import { checkMarks, deploy, savedMarks } from './marks.ts';
import { attack } from './melee.ts';
import { overbear } from './overbearing.ts';
import { begin, measure } from './question.ts';
import { closeRound } from './rounds.ts';
import { RULES } from './rules.ts';
import { shoot } from './shooting.ts';
import { gist } from './solver-hints.ts';
import { Card, type World } from './units.ts';
import { worth } from './worth.ts';

export const hexCharge = defineGame<World>({
  id: 'hex-charge',
  name: 'Hex charge',
  edition: 'house rules of 2020',
  die: 'd20',
  credit:
    'From the house rules of Alexis Smolensk for first-edition role-playing combat. Core rules from the page "Charging" of The Authentic D&D Wiki (first revision, 2020).',
  map: 'hexes',
  basing: { single: true },
  rules: RULES,
  fields: FIELDS,
  rolls: ROLLS,
  circumstances: CIRCUMSTANCES,
  steps: {
    declareCharge,
    makeOpportunityAttacks,
    checkMorale,
    holdsFirm,
    winInitiative,
    rollInitiative,
    strikeHome,
    strikeBack,
    strikeTogether,
    bearDown,
    enterHex,
    chargeOn,
    runOn,
    strike,
    overbear,
    attack,
    shoot,
    closeRound,
  },
  card: Card,
  deploy,
  checkMarks,
  savedMarks,
  actions,
  question: { outcomes: OUTCOMES, title, begin, measure, assumptions, restsOn, comparisons, gist },
  ideas,
  condition,
  worth,
  look,
});
