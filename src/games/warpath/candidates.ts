import { refusalOf } from '../../engine/errors.ts';
import type { Option } from '../../engine/referee.ts';
import { within } from '../../space/point.ts';
import { act } from './actions.ts';
import { isReady, openActivation, sideToAct } from './activation.ts';
import { spanBetween } from './contact.ts';
import type { Orders } from './fields.ts';
import { gapBetween, pieceHeld } from './ground.ts';
import { scattered } from './movement.ts';
import { isDestroyed, slowestSpeed, type Unit } from './units.ts';
import type { World } from './world.ts';

function ideasFor(world: World, unit: Unit): Option<Orders>[] {
  const ground = world.ground!;
  const { name, index, side, options, variant } = unit.roster;
  const ideas: Option<Orders>[] = [];
  const add = (label: string, orders: Omit<Orders, 'unit'>) =>
    ideas.push({ label: `${name}: ${label}`, answer: { unit: name, ...orders } });
  const enemies = world.units
    .filter((enemy) => enemy.roster.side !== side && !isDestroyed(enemy))
    .map(({ roster }) => ({
      index: roster.index,
      target: roster.name,
      inches: gapBetween(ground, index, roster.index),
    }))
    .toSorted((a, b) => a.inches - b.inches);
  for (const { target } of enemies.filter((enemy) => unit.marks.engaged.includes(enemy.index)))
    add(`assault ${target}`, { do: 'assault', target });
  add('disengage', { do: 'disengage' });
  for (const { target } of enemies) add(`shoot at ${target}`, { do: 'shoot', target });
  for (const { target, inches } of enemies) {
    // An obstacle in front of the target can be met up to 3 inches short of it.
    const could = (moves: number) => within(inches, moves * slowestSpeed(unit) + options['engage-within'] + 3);
    if (could(1)) add(`charge ${target} with a Move`, { do: 'move', target });
    if (could(2)) add(`charge ${target} with a Double Move`, { do: 'double-move', target });
  }
  if (scattered(ground, index, 'WP-MOVE-4')) {
    add('close up with a Move', { do: 'move' });
    add('close up with a Double Move', { do: 'double-move' });
  } else {
    for (const enemy of enemies.slice(0, 2)) {
      const towards = spanBetween(ground, index, enemy.index).to;
      add(`Move towards ${enemy.target}`, { do: 'move', towards });
      if (!pieceHeld(ground, index)) add(`Double Move towards ${enemy.target}`, { do: 'double-move', towards });
    }
  }
  if (variant.garrisons && !pieceHeld(ground, index)) add('enter the terrain', { do: 'enter' });
  if (unit.tokens > 0) add('rally', { do: 'rally' });
  for (const { target } of enemies) add(`blaze away at ${target}`, { do: 'blaze-away', target });
  add('go on overwatch', { do: 'overwatch' });
  add('do no more', { do: 'end' });
  return ideas;
}

/** Some legal actions for the side to act: attacks first, then moves, then the rest. */
export function candidates(world: World): Option<Orders>[] {
  const [open, side] = [openActivation(world), sideToAct(world)];
  const units = open
    ? [world.units[open.unit]!]
    : world.units.filter((unit) => unit.roster.side === side && isReady(unit));
  return units.flatMap((unit) => ideasFor(world, unit)).filter(({ answer }) => !refusalOf(() => act(world, answer)));
}
