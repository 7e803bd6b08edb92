import { oncePer } from '../../engine/once.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { readOrThrow, record } from '../../engine/scenario/field-groups.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { listed } from '../../engine/wording.ts';
import { playedBy } from '../game.ts';
import { vocabularyOf } from '../language/names.ts';
import { questionOf } from '../question.ts';
import type { World } from '../units.ts';
import { FIELDS, LISTED_ROLLS, type Options, type Question } from './fields.ts';
import { restsOn } from './house-rulings.ts';
import { RULES } from './rules.ts';
import { writtenOut } from './short-form.ts';

const ORDERS = {
  together: 'Both sides strike together',
  'attacker-first': 'The attacker strikes first',
  'defender-first': 'The defender strikes first',
  'by-initiative': 'The higher Initiative strikes first',
};

function assumptions(world: World, fights: readonly Question[]): string[] {
  const { die, rolls, spill, strikes } = world.units[0]!.card.options as Options;
  const [names, last] = [rolls.map(({ roll }) => roll), fights.at(-1)!];
  return [
    `Your own game, on a d${die}: ${listed(names, 'then')}.`,
    `${last['strike-back'] ? ORDERS[strikes] : 'The defender does not strike back'}, and damage ${spill ? 'spills' : 'does not spill'} from one model to the next.`,
    last.rounds === 'all'
      ? 'They fight until one side is gone.'
      : 'If both sides are left, the one that did more damage in the last round wins.',
  ];
}

function customGame(): Ruleset<World> {
  // Traits may name any of the rolls, whichever a scenario lists.
  const fullest = writtenOut(readOrThrow(record(FIELDS.options, { required: true }), { rolls: LISTED_ROLLS }));
  const { id, name, summary } = fullest;
  const circumstances = ['attacking', 'defending', ...Object.keys(fullest.circumstances)];
  const vocabulary = { ...vocabularyOf(fullest), circumstances };
  const title = ({ attacker, defender, charge }: Question) =>
    `${attacker} ${charge ? 'charging' : 'attacking'} ${defender}`;
  const systemOf = oncePer(({ options }: Scenario) => writtenOut(options as Options));
  return playedBy(systemOf, vocabulary, {
    id,
    name,
    edition: 'as you describe it',
    die: 'any die',
    credit: summary,
    rules: RULES,
    fields: FIELDS,
    question: { ...questionOf(fullest), title, assumptions, restsOn } as Ruleset<World>['question'],
  });
}

export const custom = customGame();
