import type { Referee } from '../../toolkit.ts';
import { explodeLost } from './explosions.ts';
import type { Card, World } from './units.ts';
import { withWrecksEmptied } from './wrecks.ts';

/** What follows from a unit's losses between two worlds: its wrecks are emptied, and its dead may explode. */
export function afterLosses(ref: Referee, before: World, after: World, card: Card): World {
  const world = withWrecksEmptied(ref, before.board, after, card);
  return card.bursts ? explodeLost(ref, before, world, card) : world;
}
