import type { Charge } from './declaring.ts';
import { type Card, type Unit, unitOf, type World } from './units.ts';

/** A charge under way. */
export interface Contact {
  readonly world: World;
  readonly charge: Charge;
  /** How many of the present stage's attacks of opportunity, morale checks or hexes in line are done. */
  readonly done: number;
  /** Who has the initiative, and who struck last; neither is known if they struck together. */
  readonly first: Card | undefined;
  readonly last: Card | undefined;
  /** Whether the charger has struck, the target has been stunned or overborne, and its hex is empty. */
  readonly struck: boolean;
  readonly driven: boolean;
  readonly cleared: boolean;
}

export const both = ({ world, charge }: Contact): [charger: Unit, target: Unit] => [
  unitOf(world, charge.charger),
  unitOf(world, charge.target),
];

export function circumstancesOf({ kind, charger }: Charge, card: Card): string[] {
  if (kind === 'mutual') return ['charging', 'charged', 'mutual'];
  return [card === charger ? 'charging' : 'charged', ...(kind === 'passing' ? [kind] : [])];
}
