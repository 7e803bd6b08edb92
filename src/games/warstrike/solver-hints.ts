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
