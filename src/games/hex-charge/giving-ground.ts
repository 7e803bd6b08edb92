import { Hex } from '../../board.ts';
import { type Referee, withMarks } from '../../toolkit.ts';
import { hexOf, isFree, parting, placed } from './map.ts';
import { chooseHex } from './policies.ts';
import type { Card, World } from './units.ts';
import * as say from './wording.ts';

// The hexes that a forced move may go to, as turns from straight back. A later group is used only if the earlier is full.
export const KNOCKED_BACK = { rule: 'HX-STUN-1', name: 'is knocked back', turns: [[0], [1, -1]] };
export const OVERBORNE = { rule: 'HX-OVR-2', name: 'is forced aside', turns: [[1, -1], [0]] };
export const BREAKING = { rule: 'HX-CHG-17', name: 'falls back', turns: [[1, -1, 0], [2, -2], [3]] };

/** The world with a combatant driven one hex, and so no longer set (HX-HIT-4); nothing if it has nowhere to go. */
export function giveGround(
  ref: Referee,
  world: World,
  card: Card,
  back: number,
  kind: typeof BREAKING,
): World | undefined {
  if (!world.board) {
    ref.note(kind.rule, () => say.givesGround(card, kind.name));
    return withMarks(kind === OVERBORNE ? world : parting(world, card), card, { set: false });
  }
  const from = hexOf(world, card);
  for (const group of kind.turns) {
    const free = group
      .map((turns) => ({ hex: Hex.ahead(from, back + 60 * turns), turns }))
      .filter(({ hex }) => isFree(world, hex));
    if (free.length === 0) continue;
    const to = free.length > 1 ? chooseHex(ref, world, card, kind.rule, free) : free[0]!.hex;
    ref.note(kind.rule, () => say.givesGround(card, kind.name, from, to));
    return withMarks(placed(world, card, to), card, { set: false });
  }
  ref.note(kind.rule, () => say.stays(card, from));
  return undefined;
}
