import type { Drag, Guides, Leeway, Marker, Models } from '../../engine/guides.ts';
import type { Option } from '../../engine/referee.ts';
import { inchesOf, plural } from '../../engine/wording.ts';
import { within } from '../../space/point.ts';
import { chargeOf } from './action-questions.ts';
import { flat, isLocked, volleysAt } from './actions.ts';
import { whoIsIn } from './combat.ts';
import { ACTIONS, type Keys, type Orders } from './fields.ts';
import { withCamp } from './models.ts';
import { allowanceOf, marched, PACE_NAMES } from './moves.ts';
import { sees } from './sight.ts';
import { costOf } from './ways.ts';
import { modelsLeft, standing, stateOf, unitsOf, type World } from './world.ts';

const dropped = (world: World, { unit, paths }: Drag) => marched(world, world.field.unit(unit), flat(paths));

function spent(world: World, drag: Drag): number[] {
  const paths = flat(drag.paths);
  return standing(world, world.field.unit(drag.unit).models).map((stand, index) =>
    costOf(world, stand, paths[index] ?? []),
  );
}

function meanings(world: World, drag: Drag): Option<Orders>[] {
  const { paths, onto } = drag;
  const unit = world.field.unit(drag.unit);
  const order = (label: string, orders: Omit<Orders, 'unit'>) => ({ label, answer: { unit: unit.name, ...orders } });
  if (onto !== undefined) {
    return [
      order(`Charge ${onto} At The Double`, { do: 'at-the-double', target: onto }),
      order(`Advance on ${onto}`, { do: 'advance', target: onto }),
      order(`Open Fire at ${onto}`, { do: 'open-fire', target: onto }),
    ];
  }
  const [own, costs, after] = [standing(world, unit.models), spent(world, drag), dropped(world, drag)];
  // The slowest pace that covers the ground leaves the most shots.
  const pace =
    ACTIONS.find((each) => own.every(({ of }, index) => within(costs[index]!, allowanceOf(of, each)))) ??
    'at-the-double';
  const targets = world.field.units.filter(
    (enemy) =>
      enemy.camp !== unit.camp && modelsLeft(world, enemy) > 0 && volleysAt(after, unit, enemy, pace).length > 0,
  );
  const plain = pace === 'open-fire' ? 'advance' : pace;
  return [
    ...targets.map(({ name }) => order(`${PACE_NAMES[pace]}, shooting at ${name}`, { do: pace, paths, target: name })),
    order(PACE_NAMES[plain], { do: plain, paths }),
  ];
}

function leeway(world: World, name: string): Leeway {
  const unit = world.field.unit(name);
  const [own, distance, { leadership }] = [
    standing(world, unit.models),
    world.options['combat-range'],
    unit.commonest.stats,
  ];
  return {
    paces: (isLocked(world, unit) ? [] : ACTIONS).map((pace) => ({
      label: PACE_NAMES[pace],
      distances: own.map(({ of }) => allowanceOf(of, pace)),
    })),
    keepAway: { distance, label: `A move that ends within ${inchesOf(distance)} of an enemy starts a combat` },
    ...(leadership !== undefined && { coherency: { inches: leadership, chain: false } }),
  };
}

function fighters(world: World, drag: Drag): Models[] {
  const unit = world.field.unit(drag.unit);
  const members = whoIsIn(dropped(world, drag), withCamp([[], []], unit.camp, unit.models)).flat();
  return unitsOf(members).map((each) => ({
    unit: each.name,
    models: members.filter((model) => model.unit === each).map(({ name }) => name.model - 1),
  }));
}

function sight(world: World, drag: Drag, enemy: string): 'clear' | 'partial' | 'blocked' {
  const after = dropped(world, drag);
  const [own, marks] = [drag.unit, enemy].map((name) => standing(after, world.field.unit(name).models));
  const seeing = own!.map((viewer) => marks!.some((mark) => sees(after, viewer, mark)));
  return seeing.every(Boolean) ? 'clear' : seeing.some(Boolean) ? 'partial' : 'blocked';
}

function markers(world: World, name: string): Marker[] {
  const unit = world.field.unit(name);
  const { activated, markers: count, started } = stateOf(world, unit);
  const all: (Marker | false)[] = [
    activated && { label: 'Has acted', look: 'done' },
    isLocked(world, unit) && { label: 'Engaged', look: 'engaged' },
    started > 0 && { label: 'Has started a combat', look: 'other' },
    count > 0 && { label: plural(count, 'suppression marker'), look: 'shaken', count },
  ];
  return all.filter((marker) => marker !== false);
}

export const guides: Guides<World, Keys> = {
  meanings,
  leeway,
  spent,
  charge: chargeOf,
  fighters,
  sight,
  markers,
  terrain: {
    wall: { look: 'wall', height: 3, help: 'Nothing crosses it. Pushed models slide along it.' },
    roof: {
      look: 'platform',
      height: 4,
      help: 'A raised surface. Climbing costs its height, and models can be pushed off.',
    },
    decorative: { look: 'scatter', height: 0, help: 'Changes nothing.' },
  },
  choices: {
    'combat-order': { label: 'Which combat is fought next' },
    strike: { label: 'Which enemy a model swings at', routine: true },
    casualties: { label: 'Who takes each hit', routine: true },
    'push-back': { label: 'Where pushed models go', routine: true },
    'fall-test': { label: 'Whether to test to kill after a fall', routine: true },
    retreat: { label: 'Where models retreat, run or fall back to', routine: true },
    shoot: { label: 'Whether a model shoots in a combat', routine: true },
    consolidation: { label: 'Where models consolidate', routine: true },
    paths: { label: 'Which way a unit goes when sent at something', routine: true },
  },
  motions: {
    'WS-PB-4': 'push',
    'WS-PB-7': 'fall',
    'WS-LD-6': 'fall-back',
    'WS-LD-7': 'fall-back',
    'WS-CC-12': 'fall-back',
  },
};
