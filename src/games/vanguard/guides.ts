import type { Drag, Guides, Leeway, Marker, Models } from '../../engine/guides.ts';
import type { Option } from '../../engine/referee.ts';
import { plural } from '../../engine/wording.ts';
import { within } from '../../space/point.ts';
import { openParts, woken } from './activation.ts';
import { boxedInRefusal } from './breaking-away.ts';
import { costOf } from './engaging.ts';
import type { Keys, Orders, Question } from './fields.ts';
import { enemiesTouching, type Ground, oblongOf, spanBetween, withStand } from './ground.ts';
import { isRemoved } from './models.ts';
import { type Gait, inchesFor, inTheWay } from './movement.ts';
import { strideOf } from './moves.ts';
import { bearing } from './routes.ts';
import { sightOf } from './sight.ts';
import { foesOf, isEngaged, modelNamed, warbandOf, type World } from './world.ts';

const indexOf = (world: World, name: string) => modelNamed(world, name).who.index;
const pathOf = ({ paths }: Drag) => strideOf({ paths }).paths[0];

/** A model that its player has not turned faces the way that it goes, if it has room to and touches nobody. */
function facingAfter(ground: Ground, model: number, drag: Drag): number {
  const [start, path] = [oblongOf(ground, model), pathOf(drag)];
  const at = path.at(-1);
  if (drag.facing !== undefined || !at) return drag.facing ?? start.facing;
  const onward = { ...start, at, facing: bearing(path.at(-2) ?? start.at, at) };
  const touches = [{ ...start, at }, onward].some(
    (each) => enemiesTouching(withStand(ground, model, each), model).length > 0,
  );
  return touches || inTheWay(ground, model, onward) ? start.facing : onward.facing;
}

function dropped(world: World, drag: Drag): Ground {
  const [ground, model] = [world.ground!, indexOf(world, drag.unit)];
  const at = pathOf(drag).at(-1) ?? ground.stands[model]!.at;
  return withStand(ground, model, { at, facing: facingAfter(ground, model, drag) });
}

function meanings(world: World, drag: Drag): Option<Orders>[] {
  const { unit, paths, onto } = drag;
  const [{ who }, after] = [modelNamed(world, unit), dropped(world, drag)];
  const order = (label: string, orders: Omit<Orders, 'unit'>) => ({ label, answer: { unit, ...orders } });
  const way = onto === undefined ? { paths, facing: after.stands[who.index]!.facing } : { target: onto };
  if (onto !== undefined && foesOf(world, who.index).includes(indexOf(world, onto)))
    return [order(`Melee against ${onto}`, { do: 'melee', target: onto, turn: true })];
  if (isEngaged(world, who.index)) return [order('Break Away', { do: 'break-away', ...way })];
  const target = onto ?? world.models[enemiesTouching(after, who.index)[0] ?? -1]?.who.name;
  const moves = (['Walk', 'Run'] as const).map((gait) => {
    const action = gait === 'Walk' ? 'walk' : 'run';
    return target === undefined
      ? order(gait, { do: action, ...way })
      : order(`${gait} into contact with ${target}`, { do: action, ...way, target });
  });
  if (!within(costOf(world.ground!, who.index, pathOf(drag)), who.speed)) moves.reverse();
  return target === undefined ? moves : [order(`Charge ${target}`, { do: 'charge', ...way, target }), ...moves];
}

/** The short actions that a model has: in the activation that it is in, or in a fresh one. */
function actionsLeft(world: World, name: string): number {
  const model = modelNamed(world, name);
  return (openParts(world).find((part) => part.model === model.who.index) ?? woken(model)).left;
}

function leeway(world: World, name: string): Leeway {
  const { who, down } = modelNamed(world, name);
  const pace = (label: string, gait: Gait) => ({ label, distances: [inchesFor(gait, who.profile.stats.speed ?? 0)] });
  const [long, engaged] = [actionsLeft(world, name) === 2, isEngaged(world, who.index)];
  const paces = engaged
    ? [long && !boxedInRefusal(world, who.index) && pace('Break Away', 'Run')]
    : [pace('Walk', 'Walk'), long && pace('Run or Charge', 'Run')];
  return {
    paces: down ? [] : paces.filter((each) => each !== false),
    keepAway: { distance: 1, label: 'A Charge stays over 1 inch from other enemies' },
  };
}

function charge(world: World, attacker: string, defender: string): Partial<Question> | undefined {
  const [{ who, down }, enemy] = [modelNamed(world, attacker), indexOf(world, defender)];
  if (foesOf(world, who.index).includes(enemy)) return { attacker, defender, action: 'melee' };
  const gait = actionsLeft(world, attacker) === 2 ? 'Charge' : 'Walk';
  const { inches } = spanBetween(world.ground!, who.index, enemy);
  if (down || !within(inches, inchesFor(gait, who.profile.stats.speed ?? 0))) return undefined;
  return { attacker, defender, ...(gait === 'Walk' && { action: 'melee', engage: true }) };
}

function fighters(world: World, drag: Drag): Models[] {
  const model = indexOf(world, drag.unit);
  const foes = enemiesTouching(dropped(world, drag), model);
  return foes.length === 0 ? [] : [model, ...foes].map((each) => ({ unit: world.models[each]!.who.name, models: [0] }));
}

function markers(world: World, name: string): Marker[] {
  const model = modelNamed(world, name);
  if (isRemoved(model)) return [];
  const { who, wounds = 0, activated, fatigued, down, braced } = model;
  const acting = openParts(world).some((part) => part.model === who.index);
  const all: (Marker | false)[] = [
    activated && !acting && { label: 'Activated', look: 'done' },
    fatigued && { label: 'Fatigued', look: 'shaken' },
    down && { label: 'Knocked down', look: 'down' },
    braced && { label: 'Braced', look: 'guard' },
    isEngaged(world, who.index) && { label: 'Engaged', look: 'engaged' },
    wounds < (who.profile.stats.wounds ?? 0) && {
      label: `${plural(wounds, 'wound')} left`,
      look: 'wound',
      count: wounds,
    },
  ];
  return all.filter((marker) => marker !== false);
}

function stocks(world: World, side: string): string[] {
  const { power, broken } = warbandOf(world, side);
  return [...(power === undefined ? [] : [`${power} Power`]), ...(broken ? ['broken'] : [])];
}

export const GUIDES: Guides<World, Keys> = {
  meanings,
  leeway,
  spent: (world, drag) => [costOf(world.ground!, indexOf(world, drag.unit), pathOf(drag))],
  charge,
  fighters,
  sight: (world, drag, enemy) => sightOf(dropped(world, drag), indexOf(world, drag.unit), indexOf(world, enemy)),
  markers,
  stocks,
  arcs: [
    { label: 'Front', from: -90, to: 90, apex: 'rear' },
    { label: 'Rear', from: 90, to: 270, apex: 'rear' },
  ],
  terrain: {
    difficult: { look: 'woods', height: 2, help: 'Costs double, and costs a Charge its bonus die.' },
    impassable: { look: 'rock', height: 3, help: 'Cannot be crossed.' },
    decorative: {
      look: 'scatter',
      height: 0,
      help: 'Costs nothing to cross, and cuts sight only if it is high enough.',
    },
  },
  choices: {
    retaliate: { label: 'Whether to retaliate' },
    'armour-dice': { label: 'Bonus Armour dice, bought with Power' },
    'clear-fatigue': { label: 'Clearing fatigue in the end phase' },
    paths: { label: 'Where a model goes when charging, breaking away or falling back', routine: true },
  },
  motions: { 'VG-NRV-5': 'fall-back', 'VG-NRV-7': 'fall-back' },
};
