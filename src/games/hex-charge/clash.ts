import { go, type Step } from '../../engine/steps.ts';
import type { Combatant } from './combatants.ts';
import type { Charge } from './declaring.ts';
import type { Next, World } from './world.ts';

/** A charge under way. */
export interface Clash {
  readonly world: World;
  readonly charge: Charge;
  /** How many of the present stage's attacks of opportunity, morale checks or hexes in line are done. */
  readonly done: number;
  /** Who has the initiative, and who struck last; neither is known if they struck together. */
  readonly first: number | undefined;
  readonly last: number | undefined;
  /** Whether the charger has struck, the target has been stunned or overborne, and its hex is empty. */
  readonly struck: boolean;
  readonly driven: boolean;
  readonly cleared: boolean;
}

export const both = ({ world, charge }: Clash): [charger: Combatant, target: Combatant] => [
  world.combatants[charge.charger]!,
  world.combatants[charge.target]!,
];

export function onTo<State extends Clash>(step: Step<State, World>, clash: State): Next {
  const [one, target] = both(clash);
  return go(step, clash, (one.body.hp ?? 0) + (target.body.hp ?? 0) + 1);
}

const HOW = {
  direct: [['charging'], ['charged']],
  passing: [
    ['charging', 'passing'],
    ['charged', 'passing'],
  ],
  mutual: [
    ['charging', 'charged', 'mutual'],
    ['charging', 'charged', 'mutual'],
  ],
} as const;

export const circumstancesOf = ({ kind, charger }: Charge, index: number): readonly string[] =>
  HOW[kind][index === charger ? 0 : 1];
