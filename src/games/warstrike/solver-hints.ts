import type { Fight } from './fields.ts';
import { isFoughtOut } from './parties.ts';
import { isSureEscape } from './reactions.ts';
import { type World } from './world.ts';

export function mustSample(world: World, fights: readonly Fight[]): boolean {
  return isFoughtOut(world, fights) && !(fights.length === 1 && isSureEscape(world, fights[0]!));
}
