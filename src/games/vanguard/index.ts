import type { Ruleset } from '../../engine/ruleset.ts';
import { move } from './actions.ts';
import { advice } from './advice.ts';
import { breakAway } from './breaking-away.ts';
import { ideas } from './candidates.ts';
import { closeIn } from './charging.ts';
import { assumptions, OUTCOMES, title } from './commentary.ts';
import { comparisons } from './comparisons.ts';
import { FIELDS, type Keys } from './fields.ts';
import { GUIDES } from './guides.ts';
import { restsOn } from './house-rulings.ts';
import { retaliate, strike, takeTurn } from './melee.ts';
import { testNerve } from './nerve.ts';
import { act, beginActivation, fightOf, prelude, TAKES } from './orders.ts';
import { begin, checkFallback, measure } from './question.ts';
import { beginRound, endRound, nextInRound } from './round.ts';
import { RULES } from './rules.ts';
import { amend, setUp, snapshot } from './set-up.ts';
import { shoot, shootInTurn } from './shooting.ts';
import { standing } from './standing.ts';
import { CIRCUMSTANCES, ROLLS, TRAITS } from './traits.ts';
import type { World } from './world.ts';
import { injure, rollWounds } from './wounds.ts';

export const vanguard: Ruleset<World, Keys> = {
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
  setUp,
  snapshot,
  amend,
  guides: GUIDES,
  question: { outcomes: OUTCOMES, title, begin, measure, assumptions, restsOn, comparisons, advice },
  battle: { next: nextInRound, act, prelude, takes: TAKES, ideas, standing, fightOf },
};
