import { type CardParts, defineGame, type Ruleset } from '../../toolkit.ts';
import { ACTIONS } from './actions.ts';
import { endTurn } from './activation.ts';
import { advice } from './advice.ts';
import { assumptions, OUTCOMES, title } from './answer-wording.ts';
import { exchangeBlows } from './assault-rounds.ts';
import { strike } from './assault.ts';
import { chargeHome, declareCharge } from './charging.ts';
import { comparisons, contest, detail } from './comparisons.ts';
import { condition } from './condition.ts';
import { checkMarks, deploy, savedMarks } from './deployment.ts';
import { fieldsFor, type Keys } from './fields.ts';
import { restsOnFor } from './house-rulings.ts';
import { ideas } from './ideas.ts';
import { lookOf } from './look.ts';
import { begin, measure } from './question.ts';
import { RULES } from './rules.ts';
import { openFire } from './shooting.ts';
import { gist } from './solver-hints.ts';
import { CIRCUMSTANCES, LANGUAGE, ROLLS, traitsFor } from './traits.ts';
import { Card, type World } from './units.ts';
import { FIREFIGHT, type Variant, WARPATH } from './variants.ts';
import { worth } from './worth.ts';

const QUESTION = { outcomes: OUTCOMES, title, begin, measure, assumptions, detail, contest, comparisons, advice, gist };

const gameOf = (variant: Variant): Ruleset<World, Keys> =>
  defineGame<World>({
    id: variant.id,
    name: variant.name,
    edition: '2017 edition',
    die: 'd6',
    credit:
      'By Mantic Games. Core rules from their articles "Guide to Warpath: Movement and Terrain" and "Warpath – The Basics – Charging and Assault" (2018).',
    map: 'inches',
    basing: { stacked: !variant.garrisons, cleared: true },
    rules: RULES,
    fields: fieldsFor(variant.engageWithin),
    traits: traitsFor(variant),
    language: LANGUAGE,
    rolls: ROLLS,
    circumstances: CIRCUMSTANCES,
    steps: { declareCharge, chargeHome, exchangeBlows, strike, openFire, endTurn },
    card: class extends Card {
      constructor(parts: CardParts<Keys>) {
        super(parts, variant);
      }
    },
    deploy,
    checkMarks,
    savedMarks,
    actions: ACTIONS,
    question: { ...QUESTION, restsOn: restsOnFor(variant) },
    look: lookOf(variant),
    ideas,
    condition,
    worth,
  });

export const firefight = gameOf(FIREFIGHT);
export const warpath = gameOf(WARPATH);
