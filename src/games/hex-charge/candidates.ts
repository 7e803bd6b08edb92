import type { Idea } from '../../engine/ruleset.ts';
import { type Hex, hexDistance, nearestHex } from '../../space/hex.ts';
import { attacksLeft, type Combatant, pointsLeft } from './combatants.ts';
import type { Keys, Orders } from './fields.ts';
import { reachOf } from './melee.ts';
import { ATTACK_COSTS, RUNNING, stridesFor } from './movement.ts';
import { activeIn, isReady, sideToAct } from './rounds.ts';
import { pointsToRun } from './run-up.ts';
import { enemiesOf, type World } from './world.ts';

const MOST_TARGETS = 4;

/** The hex so far along the way from one hex to another; a negative distance goes the other way. */
function partWay(from: Hex, to: Hex, distance: number): Hex {
  const share = Math.min(1, distance / Math.max(1, hexDistance(from, to)));
  return nearestHex([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]);
}

function ideasFor(world: World, one: Combatant): Idea<Keys>[] {
  const [{ name, weapon }, at, left, strides] = [one.is, one.at!, pointsLeft(one), stridesFor(one)];
  const ideas: Idea<Keys>[] = [];
  const add = (label: string, orders: Omit<Orders, 'unit'>, to?: Hex) =>
    ideas.push({ label: `${name}: ${label}`, answer: { unit: name, ...orders }, ...(to && { to }) });
  const enemies = enemiesOf(world, one)
    .map((enemy) => ({ target: enemy.is.name, hex: enemy.at!, away: hexDistance(at, enemy.at!), enemy }))
    .toSorted((a, b) => a.away - b.away)
    .slice(0, MOST_TARGETS);
  const [nearest, top] = [enemies[0], strides.at(-1)!];
  const flee = () => add('flee', { do: 'flee' }, nearest && partWay(at, nearest.hex, -RUNNING * Math.max(0, left - 3)));
  if (one.broken) return (flee(), ideas);
  const [engaged, armed] = [nearest?.away === 1, attacksLeft(one) > 0];
  const canAttack = armed && weapon !== undefined && left >= ATTACK_COSTS;
  for (const { target } of enemies.filter(({ away }) => canAttack && away <= reachOf(one)))
    add(`attack ${target}`, { do: 'attack', target });
  const inRange = enemies.filter(
    ({ away }) => armed && !engaged && top >= RUNNING && away - 1 <= top * pointsToRun(one),
  );
  for (const { target } of inRange) add(`charge ${target}`, { do: 'charge', target });
  for (const { target, hex, away } of enemies.slice(0, 2))
    if (canAttack && away > reachOf(one) && away - reachOf(one) <= top * (left - ATTACK_COSTS) && !engaged)
      add(`close with ${target}`, { do: 'advance', target }, partWay(at, hex, away - reachOf(one)));
  const maySet = canAttack && !engaged && !one.set;
  const braces = maySet && weapon.kind === 'polearm' && nearest?.enemy.is.weapon?.kind !== 'polearm';
  const set = () => add(`set ${weapon!.name}`, { do: 'set' });
  const rest = () => add(one.round.points > 0 ? 'do no more' : 'hold', { do: 'end' });
  // The first idea is the default: having moved or fought once, that is to stop.
  const settled = engaged || one.round.points > 0;
  if (braces) set();
  if (settled) rest();
  const paces = [...new Set([RUNNING, 1, top])].filter((stride) => strides.includes(stride));
  for (const { target, hex, away } of engaged ? [] : enemies.slice(0, 2))
    for (const stride of paces.length > 0 ? paces : strides) {
      // Stopping short leaves room to charge next round.
      const most = Math.min(left, Math.floor((away - 3) / stride));
      const towards = { do: 'move', towards: hex, stride, points: most } as const;
      if (most > 0) add(`move towards ${target} at stride ${stride}`, towards, partWay(at, hex, most * stride));
    }
  for (const site of world.ground.sites) {
    const towards = nearestHex(site.middle);
    if (hexDistance(at, towards) > site.within)
      add(`move to ${site.name}`, { do: 'move', towards }, partWay(at, towards, top * left));
  }
  for (const { target } of inRange.slice(0, 2))
    add(`charge past ${target}`, { do: 'charge', target, charge: 'passing' });
  if (maySet && !braces) set();
  if (!settled) rest();
  if (nearest) flee();
  return ideas;
}

/** For each combatant that may act: attacks and charges first, then moves, then the rest. */
export function ideas(world: World): Idea<Keys>[] {
  const [active, side] = [activeIn(world), sideToAct(world)];
  const ready = active ? [active] : world.combatants.filter((one) => one.is.side === side && isReady(one));
  return ready.flatMap((one) => ideasFor(world, one));
}
