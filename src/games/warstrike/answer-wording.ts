import { type Answered, type Comparison, inchesOf, listed, type OutcomeText } from '../../toolkit.ts';
import type { Fight, Keys } from './fields.ts';
import { isBrief, isFoughtOut } from './parties.ts';
import type { World } from './world.ts';

export const OUTCOMES: Readonly<Record<string, OutcomeText>> = {
  'attacker-wins': { label: 'Won by {attacker}', phrase: 'to win', favours: 'attacker' },
  'fighting-on': { label: 'Still fighting', phrase: 'still fighting', favours: 'neither' },
  stalemate: { label: 'Stalemate', phrase: 'of a stalemate', favours: 'neither', unending: true },
  'no-combat': { label: 'No combat follows', phrase: 'that no combat follows', favours: 'neither' },
  'defender-wins': { label: 'Won by {defender}', phrase: 'to lose', favours: 'defender' },
};

const DOING = { none: 'attacking', 'open-fire': 'shooting at', advance: 'advancing on', 'at-the-double': 'charging' };

export const title = ({ attacker, defender, action }: Fight): string =>
  `${listed(attacker)} ${DOING[action]} ${listed(defender)}`;

const REACTING = {
  'get-away': 'will get out of range At The Double, if free to act and there is a way',
  'open-fire': 'will Open Fire, if free to act',
  best: 'will stand, Open Fire or get away, whichever is possible and best',
};

export function assumptions(world: World, fights: readonly Fight[]): string[] {
  const lines = [
    world.options.chart
      ? 'Tests use the chart given in the options (WS-TEST-1).'
      : "The result depends heavily on WS-TEST-1, our stand-in for the game's own comparison chart, which was not found: a die needs 4, plus the opposing stat, less one's own.",
  ];
  for (const fight of world.onTable ? [] : fights) {
    const apart = fight.distance === 0 ? 'in contact' : `${inchesOf(fight.distance)} apart`;
    lines.push(`The sides start on open ground in two facing lines, ${apart}, paired off from one end.`);
    if (isBrief(world, fight) && world.options.sequence.includes('swings'))
      lines.push('The question ends after the swings.');
  }
  for (const { defender, reaction } of fights)
    if (reaction !== 'none') lines.push(`Before the combat, ${listed(defender)} ${REACTING[reaction]}.`);
  return lines;
}

/** Where a side can be seen to run, the ruling on engaged models is what it most depends on. */
export function comparisons(world: World, fights: readonly Fight[]): Comparison<World, Keys>[] {
  if (!isFoughtOut(world, fights)) return [];
  const options = (['stay', 'retreat'] as const).map((ruling) => ({
    name: ruling,
    fights,
    world: { ...world, options: { ...world.options, 'failed-engaged': ruling } },
    asked: ruling === world.options['failed-engaged'],
  }));
  const title = 'When a unit fails Leadership, its engaged models (failed-engaged, WS-LD-10)';
  return [{ key: 'failed-engaged', title, options, rates: ['attacker-fled', 'defender-fled'] }];
}

/** A rout is what players remember, so even a rare one is told. */
const WORTH_TELLING = 0.005;

export function advice(_world: World, fights: readonly Fight[], { measures, shown }: Answered): string[] {
  return (['attacker', 'defender'] as const).flatMap((role) => {
    const fled = measures[`${role}-fled`] ?? {};
    if ((fled['1'] ?? 0) < WORTH_TELLING) return [];
    return [`${listed(fights.at(-1)![role])}: suppressed until it runs in ${shown(fled, '1')} of combats.`];
  });
}
