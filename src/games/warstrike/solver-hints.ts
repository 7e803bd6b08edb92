import type { Fight } from './fields.ts';
import { cardsNamed, isFoughtOut } from './parties.ts';
import { isSureEscape } from './reactions.ts';
import { modelsLeft, type World } from './world.ts';

/** With more models a side than this, exact odds would only use up their budget slowly. */
const MOST_EXACT = 100;

export function mustSample(world: World, fights: readonly Fight[]): boolean {
  const isMany = (names: readonly string[]) =>
    cardsNamed(world, names).reduce((sum, card) => sum + modelsLeft(world, card), 0) > MOST_EXACT;
  if (fights.some(({ attacker, defender }) => isMany(attacker) && isMany(defender))) return true;
  return isFoughtOut(world, fights) && !(fights.length === 1 && isSureEscape(world, fights[0]!));
}

/** Each move is measured against every other model, which tells once there are more than a few dozen. */
export const weight = ({ board }: World): number => Math.max(1, board.stands.length / 80);
