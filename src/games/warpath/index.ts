import type { Ruleset } from '../../engine/ruleset.ts';
import { act, openFire, TAKES } from './actions.ts';
import { endTurn, next, prelude } from './activation.ts';
import { advice } from './advice.ts';
import { strike } from './assault-dice.ts';
import { exchangeBlows } from './assault.ts';
import { ideas } from './candidates.ts';
import { chargeHome, declareCharge } from './charging.ts';
import { assumptions, OUTCOMES, title } from './commentary.ts';
import { comparisons, contest, detail } from './comparisons.ts';
import { fieldsFor, type Keys } from './fields.ts';
import { guidesFor } from './guides.ts';
import { restsOnFor } from './house-rulings.ts';
import { begin, fightOf, measure } from './question.ts';
import { RULES } from './rules.ts';
import { amend, setUp, snapshot } from './set-up.ts';
import { standing } from './standing.ts';
import { CIRCUMSTANCES, ROLLS, traitsFor } from './traits.ts';
import { FIREFIGHT, type Variant, WARPATH } from './variants.ts';
import type { World } from './world.ts';

function rulesetFor(variant: Variant): Ruleset<World, Keys> {
  const fields = fieldsFor(variant.engageWithin);
  const traits = traitsFor(variant);
  return {
    id: variant.id,
    name: variant.name,
    edition: '2017 edition',
    die: 'd6',
    credit:
      'By Mantic Games. Core rules from their articles "Guide to Warpath: Movement and Terrain" and "Warpath – The Basics – Charging and Assault" (2018).',
    map: 'inches',
    basing: { stacked: !variant.garrisons },
    rules: RULES,
    fields,
    traits,
    rolls: ROLLS,
    circumstances: CIRCUMSTANCES,
    steps: { declareCharge, chargeHome, exchangeBlows, strike, openFire, endTurn },
    setUp: (scenario) => setUp(scenario, variant, traits),
    snapshot,
    amend,
    question: {
      outcomes: OUTCOMES,
      title,
      begin,
      measure,
      assumptions,
      restsOn: restsOnFor(variant),
      detail,
      contest,
      comparisons,
      advice,
    },
    battle: {
      next,
      act,
      prelude,
      takes: TAKES,
      ideas,
      standing,
      fightOf,
    },
    guides: guidesFor(variant),
  };
}

export const firefight = rulesetFor(FIREFIGHT);
export const warpath = rulesetFor(WARPATH);
