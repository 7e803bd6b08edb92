import { refusalOf } from '../../engine/errors.ts';
import type { Drag, Guides, Marker } from '../../engine/guides.ts';
import type { Option } from '../../engine/referee.ts';
import type { Spot } from '../../engine/scenario/scenario.ts';
import { plural } from '../../engine/wording.ts';
import { type Hex, hexDistance } from '../../space/hex.ts';
import { declarationOf } from './actions.ts';
import { type Combatant, isSlain, pointsLeft } from './combatants.ts';
import { planCharge } from './declaring.ts';
import type { Keys, Orders } from './fields.ts';
import { reachOf } from './melee.ts';
import { paceOf, points, RUNNING, stridesFor, topStride } from './movement.ts';
import { pointsToRun } from './run-up.ts';
import { enemiesOf, inMeleeWith, named, type World } from './world.ts';

function endOf(one: Combatant, { paths }: Drag): Hex {
  const [q, r] = paths[0]?.at(-1) ?? one.at!;
  return [q, r];
}

/** The fastest stride of each pace that is open to it. */
const pacesFor = (one: Combatant) =>
  stridesFor(one).filter((stride, index, all) => index === all.length - 1 || paceOf(stride + 1) !== paceOf(stride));

function meanings(world: World, drag: Drag): Option<Orders>[] {
  const { unit, paths, facing, onto } = drag;
  const one = named(world, unit);
  const option = (label: string, orders: Omit<Orders, 'unit'>) => ({ label, answer: { unit, ...orders } });
  if (onto !== undefined) {
    const attack = option(`Attack ${onto}`, { do: 'attack', target: onto });
    if (hexDistance(one.at!, named(world, onto).at!) <= reachOf(one)) return [attack];
    return [
      option(`Charge ${onto}`, { do: 'charge', target: onto }),
      option(`Charge ${onto} at stride ${topStride(one.is)}`, {
        do: 'charge',
        target: onto,
        stride: topStride(one.is),
      }),
      option(`Charge past ${onto}`, { do: 'charge', target: onto, charge: 'passing' }),
      option(`Close with ${onto}`, { do: 'advance', target: onto }),
    ];
  }
  const [path = [], turn] = [paths[0], facing === undefined ? {} : { facing: Math.round(facing / 60) * 60 }];
  if (path.length === 0) return facing === undefined ? [] : [option('Turn', { do: 'move', ...turn })];
  if (one.broken) return [option('Flee', { do: 'flee', paths })];
  const beside = (enemy: Combatant, [q, r]: Spot) => hexDistance(enemy.at!, [q, r]) === 1;
  const enemies = inMeleeWith(world, one).length > 0 ? [] : enemiesOf(world, one);
  const charges = (label: string, near: Combatant[], more: Partial<Orders>) =>
    near.map(({ is }) => option(`${label} ${is.name}`, { ...more, do: 'charge', target: is.name, paths }));
  return [
    ...charges(
      'Charge',
      enemies.filter((enemy) => beside(enemy, endOf(one, drag))),
      {},
    ),
    option('Move', { do: 'move', paths, ...turn }),
    ...pacesFor(one).map((stride) =>
      option(`Move at stride ${stride}, ${paceOf(stride)}`, { do: 'move', paths, stride, ...turn }),
    ),
    ...charges(
      'Charge past',
      enemies.filter((enemy) => path.slice(0, -1).some((hex) => beside(enemy, hex))),
      { charge: 'passing' },
    ),
  ];
}

function markers(world: World, unit: string): Marker[] {
  const one = named(world, unit);
  const { hp, stunned, attacksLost } = one.body;
  if (isSlain(one)) return [];
  const all: (Marker | false)[] = [
    hp !== undefined && { label: `${plural(hp, 'hit point')} left`, look: 'wound', count: hp },
    stunned && { label: 'Stunned', look: 'down' },
    one.broken && { label: 'Broken', look: 'shaken' },
    one.set && { label: 'Set against a charge', look: 'guard' },
    inMeleeWith(world, one).length > 0 && { label: 'In melee', look: 'engaged' },
    attacksLost > 0 && { label: `${plural(attacksLost, 'attack')} lost`, look: 'other', count: attacksLost },
    one.round.points > 0 && { label: `${points(pointsLeft(one))} left`, look: 'other', count: pointsLeft(one) },
    one.acted && { label: 'Has had its round', look: 'done' },
  ];
  return all.filter((marker) => marker !== false);
}

export const guides: Guides<World, Keys> = {
  meanings,
  markers,
  leeway(world, unit) {
    const one = named(world, unit);
    const paces = pacesFor(one).map((stride) => ({
      label: `Stride ${stride}, ${paceOf(stride)}`,
      distances: [stride * pointsLeft(one)],
    }));
    return { paces, keepAway: { distance: 1, label: 'Beside an enemy is in melee' } };
  },
  charge(world, attacker, defender) {
    const [one, target] = [named(world, attacker), named(world, defender)];
    if (isSlain(one) || isSlain(target) || one.is.side === target.is.side) return undefined;
    const away = hexDistance(one.at!, target.at!);
    if (away <= reachOf(one)) return { attacker, defender: [defender], charge: 'none' };
    if (away - 1 > topStride(one.is) * pointsToRun(one)) return undefined;
    const declared = declarationOf(world, { unit: attacker, do: 'charge', target: defender });
    const stride = refusalOf(() => planCharge(world, declared)) ? RUNNING : declared.stride;
    return { attacker, defender: [defender], stride };
  },
  fighters(world, drag) {
    const one = named(world, drag.unit);
    const foes = inMeleeWith(world, { ...one, at: endOf(one, drag) });
    return (foes.length > 0 ? [one, ...foes] : []).map(({ is }) => ({ unit: is.name, models: [0] }));
  },
  sight: (world, drag, enemy) =>
    world.ground.sees(endOf(named(world, drag.unit), drag), named(world, enemy).at!) ? 'clear' : 'blocked',
  arcs: [{ label: 'One turn', from: -60, to: 60, apex: 'centre' }],
  terrain: {
    blocked: { look: 'rock', help: 'Nobody can enter it or see through it.', height: 0 },
    decorative: { look: 'scatter', help: 'It has no effect.', height: 0 },
  },
  choices: {
    opportunity: { label: 'Attacks of opportunity' },
    'counter-charge': { label: 'Whether to charge back' },
    'give-ground': { label: 'Which hex to give ground to' },
    'charge-on': { label: 'Whether to go on into the next enemy in line' },
    'enter-hex': { label: 'Whether to enter a cleared hex', routine: true },
    paths: { label: 'The way to go, where none is given', routine: true },
  },
  motions: { 'HX-STUN-1': 'push', 'HX-OVR-2': 'push', 'HX-CHG-17': 'fall-back' },
};
