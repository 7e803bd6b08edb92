import { readOrThrow, record } from '../../engine/field-groups.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { go } from '../../engine/steps.ts';
import { act, openFire } from './actions.ts';
import { endTurn, openActivation, sideToAct } from './activation.ts';
import { strike } from './assault-dice.ts';
import { exchangeBlows } from './assault.ts';
import { candidates, ideas } from './candidates.ts';
import { chargeHome, declareCharge } from './charging.ts';
import { advice, assumptions, comparisons, contest, OUTCOMES, title } from './commentary.ts';
import { fieldsFor, type Keys, type Orders, type Question } from './fields.ts';
import { guidesFor } from './guides.ts';
import { begin, measure } from './question.ts';
import { RULES } from './rules.ts';
import { amend, setUp, snapshot } from './set-up.ts';
import { standing } from './standing.ts';
import { CIRCUMSTANCES, ROLLS, traitsFor } from './traits.ts';
import { FIREFIGHT, type Variant, WARPATH } from './variants.ts';
import { unitNamed, type World } from './world.ts';

function fightOf(fields: Keys, world: World, orders: Orders): Question | undefined {
  const [enemy] = unitNamed(world, orders.unit).marks.engaged;
  const defender = orders.target ?? (orders.do === 'assault' ? world.units[enemy ?? -1]?.roster.name : undefined);
  if (defender === undefined) return undefined;
  const how =
    orders.do === 'move' || orders.do === 'double-move'
      ? { move: orders.do, reaction: 'best' }
      : { action: orders.do, charge: false };
  return readOrThrow(record(fields.fight, { required: true }), { attacker: orders.unit, defender, ...how });
}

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
    rules: RULES,
    fields,
    traits,
    rolls: ROLLS,
    circumstances: CIRCUMSTANCES,
    steps: { declareCharge, chargeHome, exchangeBlows, strike, openFire, endTurn },
    setUp: (scenario) => setUp(scenario, variant, traits),
    snapshot,
    amend,
    question: { outcomes: OUTCOMES, title, begin, measure, assumptions, contest, comparisons, advice },
    battle: {
      next(world) {
        const side = sideToAct(world);
        return side === undefined ? { upkeep: go(endTurn, { world }) } : { side };
      },
      act,
      prelude(world, { unit }) {
        const active = world.units[openActivation(world)?.unit ?? -1]?.roster.name;
        return active === undefined || active === unit ? undefined : { unit: active, do: 'end' };
      },
      candidates,
      ideas,
      standing,
      fightOf: (world, orders) => fightOf(fields, world, orders),
    },
    guides: guidesFor(fields, variant),
  };
}

export const firefight = rulesetFor(FIREFIGHT);
export const warpath = rulesetFor(WARPATH);
