// Who would be in each combat, and what a block gains by being one of them.
import type { Attack } from './attacks.ts';
import type { Block } from './blocks.ts';
import { Combat } from './combats.ts';
import type { Sketch } from './sketch.ts';

const meet = (sketch: Sketch, a: Block, b: Block) =>
  a.sign !== b.sign && b.strength > 0 && sketch.gap(a, b) <= a.can.range + 0.1;

export const isInRange = (sketch: Sketch, block: Block): boolean =>
  block.can.range >= 0 && sketch.enemiesOf(block).some((enemy) => meet(sketch, block, enemy));

/** The blocks that are linked by being in range of enemies, with one left out. */
export function groupsIn(sketch: Sketch, but?: Block): Block[][] {
  const groups: Block[][] = [];
  for (const start of sketch.ours) {
    if (start.unit === but?.unit || start.strength <= 0 || start.can.range < 0) continue;
    if (groups.some((group) => group.includes(start))) continue;
    const group = [start];
    for (const block of group)
      for (const enemy of sketch.enemiesOf(block))
        if (enemy.unit !== but?.unit && meet(sketch, block, enemy) && !group.includes(enemy)) group.push(enemy);
    if (group.length > 1) groups.push(group);
  }
  return groups;
}

/** The sign of the side that began a group's combat, or else the one that is given. */
export function starterOf(group: readonly Block[], otherwise = 0): number {
  let [sign, soonest] = [otherwise, Infinity];
  for (const { started, sign: own } of group) {
    if (started === soonest && own !== sign) sign = 0;
    else if (started > 0 && started < soonest) [sign, soonest] = [own, started];
  }
  return sign;
}

/** A combat that is pending without some block, and what that block makes of it, once asked. */
export interface Group {
  readonly blocks: readonly Block[];
  mean?: number;
}

/** What a block's side gains by its being where it is, given the groups that there are without it. */
export function gainByJoining(sketch: Sketch, block: Block, groups: readonly Group[]): number {
  const joined = [block];
  let before = 0;
  for (const enemy of sketch.enemiesOf(block)) {
    if (!meet(sketch, block, enemy) || joined.includes(enemy)) continue;
    const group = groups.find(({ blocks }) => blocks.some(({ unit }) => unit === enemy.unit));
    joined.push(...(group?.blocks ?? [enemy]));
    if (group) before += group.mean ??= new Combat(sketch, group.blocks, starterOf(group.blocks)).mean(block);
  }
  return joined.length > 1
    ? block.sign * (new Combat(sketch, joined, starterOf(joined, block.sign)).mean(block) - before)
    : 0;
}

/** What one block would gain by closing with another, which would draw in the friends that are beside it. */
export function gainByClosing(sketch: Sketch, a: Block, b: Block, { reach, moves }: Attack): number {
  const beside = sketch
    .enemiesOf(a)
    .filter(
      (each) => each.unit !== b.unit && each.strength > 0 && sketch.gap(each, b) + reach - moves < a.can.range - 1,
    );
  return a.sign * new Combat(sketch, [a, b, ...beside], a.sign, reach - moves).mean(a);
}
