import {
  agree,
  type Chances,
  type Comparison,
  type Contest,
  isDestroyed,
  unitNamed,
  withMarks,
} from '../../toolkit.ts';
import type { Fight, Keys, Reaction } from './fields.ts';
import { bothStand, declaredIn, isCharge } from './question.ts';
import { reactionsTo } from './reactions.ts';
import type { World } from './units.ts';

export const reactionsIn = (world: World, fight: Fight): Reaction[] =>
  bothStand(world, fight) && isCharge(world, fight) ? reactionsTo(declaredIn(world, fight)) : [];

export const SHOT_DOWN = 'charger-destroyed';

/** A charger that is destroyed before contact is a `charge-fails` like any other, but is worth more to its target. */
export const detail = (world: World, { attacker }: Fight, outcome: string): string | undefined =>
  outcome === 'charge-fails' && isDestroyed(unitNamed(world, attacker)) ? SHOT_DOWN : undefined;

export const forTheDefender = (chances: Chances) =>
  (chances['defender-wins'] ?? 0) + (chances[SHOT_DOWN] ?? 0) - (chances['attacker-wins'] ?? 0);

export function contest(world: World, fight: Fight): Contest<Keys> | undefined {
  if (fight.reaction !== 'best' || fight.action !== 'assault') return undefined;
  const reactions = reactionsIn(world, fight);
  const options = (reactions.length > 0 ? reactions : ['none' as const]).map((reaction) => ({
    name: reaction,
    fight: { ...fight, reaction },
  }));
  return { key: 'reaction', options, score: forTheDefender };
}

/** What each reaction comes to in the Assault, which is why some have the same figures. */
const EFFECTS: Partial<Record<Reaction, string>> = {
  rally: 'Only removes suppression, and does not activate the unit.',
  evade: 'One Move away. A unit that is caught is activated, so strikes with half its dice.',
  'blaze-away': 'No damage: it stops a charge only by grounding it. The unit then strikes with half its dice.',
  fire: 'Shots at the charger. The unit then strikes with half its dice.',
};

export const NOW = 'now';
export const LATER = 'once they have activated';

export function comparisons(world: World, fights: readonly Fight[]): Comparison<World, Keys>[] {
  const last = fights.at(-1)!;
  const lastWith = (changes: Partial<Fight>) => fights.with(-1, { ...last, ...changes });
  const reactions = reactionsIn(world, last).map((reaction) => ({
    name: reaction,
    fights: lastWith({ reaction }),
    asked: reaction === last.reaction,
    note: EFFECTS[reaction],
  }));
  const defender = unitNamed(world, last.defender);
  const spent = withMarks(world, defender.card, { activated: true, overwatch: false });
  const waiting = [
    { name: NOW, fights, asked: true },
    {
      name: LATER,
      fights: lastWith({ reaction: 'none' }),
      world: spent,
      note: 'The unit cannot react, and strikes with half its dice.',
    },
  ];
  return [
    ...(reactions.length > 1
      ? [{ key: 'reaction', title: `By the reaction of ${last.defender}`, options: reactions }]
      : []),
    ...(last.action === 'assault' && !defender.marks.activated
      ? [
          {
            key: 'timing',
            title: `Now, or after ${last.defender} ${agree(defender.card, 'activates', 'activate')}`,
            options: waiting,
          },
        ]
      : []),
  ];
}
