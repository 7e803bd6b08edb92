import type { Idea as Unsifted } from '../../engine/ruleset.ts';
import { type Flank, flanksTowards } from '../../space/flanks.ts';
import { placeFlush } from '../../space/flush.ts';
import { direction, distance, dot, heading, minus, type Point, stepped, within } from '../../space/point.ts';
import { gap, middle } from '../../space/shape.ts';
import { mayAct, mayActivateAnother, openParts, sideToAct, woken } from './activation.ts';
import type { Keys, Orders } from './fields.ts';
import { baseOf, bodiesWithin, enemiesOf, type Ground, oblongOf } from './ground.ts';
import { isReady, type Model } from './models.ts';
import { type Gait, inchesFor } from './movement.ts';
import { powerOf } from './power.ts';
import { bearing } from './routes.ts';
import { isInRearArc } from './sight.ts';
import { foesOf, modelsOf, type Part, type World } from './world.ts';

/** The order in which ideas are offered, so that the first is a sensible default. */
const RANKS = ['stand', 'attack', 'advance', 'end', 'other'] as const;

interface Idea extends Omit<Unsifted<Keys>, 'rank'> {
  readonly rank: (typeof RANKS)[number];
}

type Add = (rank: Idea['rank'], label: string, orders: Omit<Orders, 'unit'>, to?: Point) => void;

interface Enemy {
  readonly index: number;
  readonly target: string;
  readonly at: Point;
  readonly inches: number;
}

const MOST_TARGETS = 4;

const tidy = ([x, y]: Point): Point => [Math.round(x * 100) / 100 + 0, Math.round(y * 100) / 100 + 0];

/** About where a model would stand once it had engaged an enemy. */
function beside(ground: Ground, model: number, enemy: number, side?: Flank): Point {
  const target = oblongOf(ground, enemy);
  const flank = side ?? flanksTowards(target, baseOf(ground, model))[0]!;
  return placeFlush(oblongOf(ground, model), target, flank, { taken: [], size: undefined })!.at;
}

function attacks(world: World, { who }: Model, enemies: readonly Enemy[], add: Add): void {
  const [ground, foes] = [world.ground!, foesOf(world, who.index)];
  const attack = (label: string, orders: Omit<Orders, 'unit'>, to?: Point) => {
    add('attack', label, orders, to);
    if (powerOf(world, who.side) > 0) add('other', `${label}, with a bonus die`, { ...orders, 'bonus-dice': 1 }, to);
  };
  const { stats, weapons } = who.profile;
  const fights = stats.melee !== undefined && Boolean(stats['melee-dice']);
  for (const { target } of fights ? enemies.filter(({ index }) => foes.includes(index)) : [])
    attack(`Melee against ${target}`, { do: 'melee', target, turn: true });
  if (foes.length > 0) return;
  const near = enemies.filter(({ inches }) => within(inches, inchesFor('Charge', stats.speed ?? 0)));
  for (const { index, target } of fights ? near.slice(0, MOST_TARGETS) : []) {
    const [square] = flanksTowards(oblongOf(ground, index), baseOf(ground, who.index));
    attack(`Charge ${target}`, { do: 'charge', target }, beside(ground, who.index, index));
    if (square !== 'rear' && isInRearArc(ground, who.index, index))
      attack(
        `Charge the rear of ${target}`,
        { do: 'charge', target, side: 'rear' },
        beside(ground, who.index, index, 'rear'),
      );
  }
  const armed = stats.ranged !== undefined && weapons.every(({ dice }) => (dice ?? stats['ranged-dice']) !== undefined);
  const range = Math.max(-1, ...(armed ? weapons : []).map((weapon) => weapon.range));
  for (const { target } of enemies.filter(({ inches }) => within(inches, range)).slice(0, 2 * MOST_TARGETS))
    attack(`Shoot at ${target}`, { do: 'shoot', target });
}

/** The spots behind the nearest terrain that would hide a model from an enemy. */
function cover(ground: Ground, { who }: Model, enemy: Point): { name: string; at: Point }[] {
  const [base, { at }] = [baseOf(ground, who.index), ground.stands[who.index]!];
  return ground.field.terrain
    .near(base, inchesFor('Run', who.speed))
    .filter(({ height }) => height >= who.height)
    .map(({ name, shape }) => {
      const [centre, away] = [middle(shape), direction(enemy, middle(shape))];
      const depth = shape.corners.reduce((most, corner) => Math.max(most, dot(minus(corner, centre), away)), 0);
      return { name, at: stepped(centre, away, depth + Math.max(who.base.width, who.base.depth)) };
    })
    .filter((spot) => distance(at, spot.at) > 1 && distance(at, spot.at) <= inchesFor('Run', who.speed))
    .toSorted((a, b) => distance(at, a.at) - distance(at, b.at))
    .slice(0, 2);
}

function moves(world: World, model: Model, enemies: readonly Enemy[], gaits: readonly Gait[], add: Add): void {
  const [ground, { who }, [nearest]] = [world.ground!, model, enemies];
  if (!nearest) return;
  const { at, facing: present } = ground.stands[who.index]!;
  if (foesOf(world, who.index).length > 0) return add('other', 'Break Away', { do: 'break-away' });
  const action = (gait: Gait) => (gait === 'Walk' ? 'walk' : 'run');
  // It ends facing the nearest enemy, so as to see it and not show it its back.
  const headFor = (rank: Idea['rank'], label: string, gait: Gait, goal: Point) => {
    const end = stepped(at, direction(at, goal), Math.min(distance(at, goal), inchesFor(gait, who.speed)));
    const watched = enemies.reduce((best, each) => (distance(end, each.at) < distance(end, best.at) ? each : best));
    const facing = bearing(distance(end, watched.at) < 1.5 || distance(goal, watched.at) === 0 ? at : end, watched.at);
    add(rank, `${gait} ${label}`, { do: action(gait), towards: tidy(goal), facing }, end);
  };
  const gaitTo = (goal: Point) =>
    gaits.find((gait) => distance(at, goal) <= inchesFor(gait, who.speed)) ?? gaits.at(-1)!;
  for (const gait of gaits.toReversed()) {
    // An archer walks, so as to shoot after it.
    const rank = gait === 'Run' && who.profile.weapons.length > 0 ? 'other' : 'advance';
    if (nearest.inches > 1) headFor(rank, `towards ${nearest.target}`, gait, nearest.at);
    for (const { index, target, inches } of enemies.slice(0, 2)) {
      if (!within(inches, inchesFor(gait, who.speed))) continue;
      add(
        'other',
        `${gait} round to the rear of ${target}`,
        { do: action(gait), target, side: 'rear' },
        beside(ground, who.index, index, 'rear'),
      );
      if (gait === 'Walk')
        add('advance', `Walk into contact with ${target}`, { do: 'walk', target }, beside(ground, who.index, index));
    }
  }
  for (const { name, middle: goal } of ground.field.sites.filter((site) => distance(at, site.middle) > 1))
    for (const gait of gaits.slice(0, gaits.indexOf(gaitTo(goal)) + 1)) headFor('other', `towards ${name}`, gait, goal);
  const behind = stepped(nearest.at, heading(ground.stands[nearest.index]!.facing), -3);
  if (distance(at, behind) > 1 && distance(at, behind) <= inchesFor(gaits.at(-1)!, who.speed))
    headFor('other', `behind ${nearest.target}`, gaitTo(behind), behind);
  if (enemies[1]) headFor('other', `towards ${enemies[1].target}`, gaits.at(-1)!, enemies[1].at);
  for (const spot of cover(ground, model, nearest.at))
    headFor('other', `behind ${spot.name}`, gaitTo(spot.at), spot.at);
  headFor('other', `back from ${nearest.target}`, gaits[0]!, stepped(at, direction(nearest.at, at), who.speed));
  const facing = bearing(at, nearest.at);
  if (facing !== present) add('other', `turn to face ${nearest.target}`, { do: 'walk', facing });
}

function ideasFor(world: World, model: Model, part: Part | undefined): Idea[] {
  const [ground, { who }, ideas] = [world.ground!, model, [] as Idea[]];
  const { left, taken } = part ?? { left: woken(model).left, taken: [] as string[] };
  const add: Add = (rank, label, orders, to) => {
    const repeat = left > 0 && taken.includes(orders.do) && orders.do !== 'walk';
    const extra = (left === 0 || repeat) && orders.do !== 'end' && orders.do !== 'extra-activation';
    ideas.push({
      // Only an attack is worth fatigue as a matter of course.
      rank: extra && rank === 'advance' ? 'other' : rank,
      label: `${who.name}: ${label}${extra ? ' (fatigue)' : ''}`,
      answer: { unit: who.name, ...orders, ...(repeat && { fatigue: true }) },
      ...(to && { to }),
    });
  };
  if (!part || mayAct(world, part)) {
    const base = baseOf(ground, who.index);
    const enemies = enemiesOf(ground, who.index)
      .map(({ who: { index, name }, shape }) => ({ index, target: name, at: middle(shape), inches: gap(base, shape) }))
      .toSorted((a, b) => a.inches - b.inches);
    if (model.down) add('stand', 'Stand Up', { do: 'stand-up' });
    else {
      attacks(world, model, enemies, add);
      if (who.profile.stats.speed) moves(world, model, enemies, left === 2 ? ['Walk', 'Run'] : ['Walk'], add);
      add('other', 'Brace', { do: 'brace' });
    }
  }
  if (!part && powerOf(world, who.side) >= 2) {
    const friends = bodiesWithin(ground, baseOf(ground, who.index), 3)
      .filter((body) => body.who !== who && body.who.side === who.side && isReady(world.models[body.who.index]!))
      .map((body) => body.who.name)
      .slice(0, 2);
    if (friends.length > 0)
      add('other', `a group action with ${friends.join(' and ')}`, { do: 'group', with: friends });
  }
  add('end', part ? 'end its activation' : 'do nothing', { do: 'end' });
  return ideas;
}

/** What the side to act might do: attacks first, then advances, then the rest. */
export function ideas(world: World): Unsifted<Keys>[] {
  const [parts, side] = [openParts(world), sideToAct(world)!];
  const own = modelsOf(world, side);
  const all =
    parts.length > 0
      ? parts.flatMap((part) => ideasFor(world, world.models[part.model]!, part))
      : own.filter(isReady).flatMap((model) => ideasFor(world, model, undefined));
  const buy = ({ who }: Model, action: Orders['do'], label: string) =>
    all.push({ rank: 'other', label: `${who.name}: ${label}, for 1 Power`, answer: { unit: who.name, do: action } });
  if (parts.length > 0 && mayActivateAnother(world, side))
    for (const model of own.filter(isReady)) buy(model, 'extra-activation', 'an extra activation');
  for (const model of own.filter(({ fatigued }) => fatigued)) buy(model, 'clear-fatigue', 'clear its fatigue');
  return all.map((idea) => ({ ...idea, rank: RANKS.indexOf(idea.rank) })).toSorted((a, b) => a.rank - b.rank);
}
