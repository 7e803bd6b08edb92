import type { Referee } from '../../engine/referee.ts';
import { type Hex, hexDistance, hexText, neighbour } from '../../space/hex.ts';
import type { Combatant } from './combatants.ts';
import { changed, enemiesOf, isFree, parting, type World } from './world.ts';

/** The hexes that a forced move may go to, as turns from straight back. A later rank is used only if the earlier is full. */
interface Way {
  readonly rule: string;
  readonly words: string;
  readonly ranks: readonly (readonly number[])[];
  /** Whether the one who drove it back is still beside it afterwards. */
  readonly staysClose?: true;
}

export const KNOCKED_BACK: Way = { rule: 'HX-STUN-1', words: 'is knocked back', ranks: [[0], [1, -1]] };
export const OVERBORNE: Way = { rule: 'HX-OVR-2', words: 'is forced aside', ranks: [[1, -1], [0]], staysClose: true };
export const BREAKING: Way = { rule: 'HX-CHG-17', words: 'falls back', ranks: [[1, -1, 0], [2, -2], [3]] };

function chooseHex(
  ref: Referee,
  world: World,
  one: Combatant,
  rule: string,
  hexes: readonly (readonly [Hex, number])[],
): Hex {
  const danger = (hex: Hex) => enemiesOf(world, one).filter((enemy) => hexDistance(enemy.at!, hex) === 1).length;
  const sideOf = (turns: number) =>
    turns === 0 ? 'straight back' : `to the attacker's ${turns > 0 ? 'left' : 'right'}`;
  return ref.choose<Hex>({
    name: 'give-ground',
    rule,
    side: one.is.side,
    world,
    prompt: () => `Which hex does ${one.is.name} go to?`,
    policy: "One who must give ground takes the hex beside fewest enemies; on a tie, that to the attacker's left.",
    pick: () => hexes.toSorted(([a], [b]) => danger(a) - danger(b))[0]![0],
    options: () => hexes.map(([hex, turns]) => ({ answer: hex, label: `${hexText(hex)}, ${sideOf(turns)}` })),
  });
}

/** The world with a combatant driven one hex in about this direction; nothing if it has nowhere to go. */
export function giveGround(ref: Referee, world: World, index: number, direction: number, way: Way): World | undefined {
  const one = world.combatants[index]!;
  const { at, is } = one;
  if (!at) {
    ref.note(way.rule, () => `${is.name} ${way.words} one hex`);
    return changed(way.staysClose ? world : parting(world, index), index, { set: false });
  }
  for (const rank of way.ranks) {
    const free = rank
      .map((turns) => [neighbour(at, direction + turns), turns] as const)
      .filter(([hex]) => isFree(world, hex));
    if (free.length === 0) continue;
    const hex = free.length > 1 ? chooseHex(ref, world, one, way.rule, free) : free[0]![0];
    ref.note(way.rule, () => `${is.name} ${way.words}, from ${hexText(at)} to ${hexText(hex)}`);
    return changed(world, index, { at: hex, set: false });
  }
  ref.note(way.rule, () => `${is.name} has no free hex to go to, and stays in ${hexText(at)}`);
  return undefined;
}
