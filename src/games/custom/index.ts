import { defineGame, listed, unitNamed } from '../../toolkit.ts';
import { CIRCUMSTANCES, FIELDS, type Question, ROLLS } from './fields.ts';
import { restsOn } from './house-rulings.ts';
import { beginFight, strikeInTurn, strikeTogether, testMorale } from './round.ts';
import { RULES } from './rules.ts';
import { strike } from './strike.ts';
import { Card, checkMarks, deploy, healthOf, isGone, type World } from './units.ts';

function begin(world: World, fight: Question) {
  const [attacker, defender] = [healthOf(unitNamed(world, fight.attacker)), healthOf(unitNamed(world, fight.defender))];
  return isGone(attacker) || isGone(defender) ? undefined : beginFight(world, fight, attacker, defender);
}

function measure(start: World, world: World, fights: readonly Question[]) {
  const defending = unitNamed(world, fights.at(-1)!.defender).card.side;
  const totals = { 'attacker-losses': 0, 'defender-losses': 0, 'attacker-damage': 0, 'defender-damage': 0 };
  let fled = 'nobody';
  for (const unit of world.units.map(healthOf)) {
    const { card, hurt } = unit;
    const [before, role] = [
      healthOf(start.units[card.index]!),
      card.side === defending ? 'defender' : 'attacker',
    ] as const;
    totals[`${role}-losses`] += card.fallen(hurt) - card.fallen(before.hurt);
    totals[`${role}-damage`] += hurt - before.hurt;
    if (unit.fled && !before.fled) fled = role;
  }
  return world.units[0]!.card.options.rolls.some(({ roll }) => roll === 'morale') ? { ...totals, fled } : totals;
}

const ORDERS = {
  together: 'Both sides strike together',
  'attacker-first': 'The attacker strikes first',
  'defender-first': 'The defender strikes first',
  'by-initiative': 'The higher Initiative strikes first',
};

function assumptions(world: World, fights: readonly Question[]): string[] {
  const { die, rolls, spill, strikes } = world.units[0]!.card.options;
  const last = fights.at(-1)!;
  return [
    `Your own game, on a d${die}: ${listed(
      rolls.map(({ roll }) => roll),
      'then',
    )}.`,
    `${last['strike-back'] ? ORDERS[strikes] : 'The defender does not strike back'}, and damage ${spill ? 'spills' : 'does not spill'} from one model to the next.`,
    last.rounds === 'all'
      ? 'They fight until one side is gone.'
      : 'If both sides are left, the one that did more damage in the last round wins.',
  ];
}

export const custom = defineGame<World>({
  id: 'custom',
  name: 'Your own game',
  edition: 'as you describe it',
  die: 'any die',
  credit: 'A frame for other games: its options say what is rolled, and in what order.',
  rules: RULES,
  fields: FIELDS,
  rolls: ROLLS,
  circumstances: CIRCUMSTANCES,
  steps: { strikeTogether, strikeInTurn, strike, testMorale },
  card: Card,
  deploy,
  checkMarks,
  question: {
    outcomes: {
      'attacker-wins': { label: 'Won by {attacker}', phrase: 'to win', favours: 'attacker' },
      draw: { label: 'Draw', phrase: 'to draw', favours: 'neither' },
      stalemate: { label: 'Stalemate', phrase: 'of a stalemate', favours: 'neither', unending: true },
      'both-destroyed': { label: 'Both destroyed', phrase: 'that both are destroyed', favours: 'neither' },
      'defender-wins': { label: 'Won by {defender}', phrase: 'to lose', favours: 'defender' },
    },
    title: ({ attacker, defender, charge }) => `${attacker} ${charge ? 'charging' : 'attacking'} ${defender}`,
    begin,
    measure,
    assumptions,
    restsOn,
  },
});
