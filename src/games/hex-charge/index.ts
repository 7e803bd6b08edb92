import type { Ruleset } from '../../engine/ruleset.ts';
import { act, fightOf, prelude, TAKES } from './actions.ts';
import { bearDown, strikeBack, strikeHome, strikeTogether } from './blows.ts';
import { ideas } from './candidates.ts';
import { checkMorale, holdsFirm, makeOpportunityAttacks, winInitiative } from './charging.ts';
import { assumptions, comparisons, OUTCOMES, title } from './commentary.ts';
import { declareCharge } from './declaring.ts';
import { CIRCUMSTANCES, FIELDS, type Keys, ROLLS } from './fields.ts';
import { chargeOn, enterHex, runOn } from './following-through.ts';
import { gist } from './gist.ts';
import { guides } from './guides.ts';
import { strike } from './hitting.ts';
import { restsOn } from './house-rulings.ts';
import { rollInitiative } from './initiative.ts';
import { attack } from './melee.ts';
import { overbear } from './overbearing.ts';
import { begin, measure } from './question.ts';
import { closeRound, next } from './rounds.ts';
import { RULES } from './rules.ts';
import { amend, setUp, snapshot } from './set-up.ts';
import { standing } from './standing.ts';
import type { World } from './world.ts';

export const hexCharge: Ruleset<World, Keys> = {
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
  traits: [],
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
    closeRound,
  },
  setUp,
  snapshot,
  amend,
  question: { outcomes: OUTCOMES, title, begin, measure, assumptions, restsOn, comparisons, gist },
  battle: { next, act, prelude, takes: TAKES, ideas, standing, fightOf },
  guides,
};
