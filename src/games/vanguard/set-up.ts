import { InputError, type Problem, wrongState } from '../../engine/errors.ts';
import { facingOf, muster } from '../../engine/muster.ts';
import type { Snapshot } from '../../engine/ruleset.ts';
import type { Values } from '../../engine/scenario/fields.ts';
import { onTable, openingTurn, type Scenario, sidesOf } from '../../engine/scenario/scenario.ts';
import { centroid, dot, minus, type Point } from '../../space/point.ts';
import { overlaps } from '../../space/shape.ts';
import { firstToFinish, sideToAct } from './activation.ts';
import { OUTWARDS } from './fallback.ts';
import { type Edge, EDGES, type Keys } from './fields.ts';
import { baseOf, Battlefield, type Ground, oblongOf, type Stand } from './ground.ts';
import { Fighter, isRemoved, type Model, removed, UNMARKED } from './models.ts';
import { inTheWay } from './movement.ts';
import { isBelowHalf } from './nerve.ts';
import { TRAITS } from './traits.ts';
import { modelNamed, moved, type Warband, withModel, type World } from './world.ts';

type State = Partial<Values<Keys['state']>>;

function stateOf({ who, wounds, activated, fatigued, down, braced }: Model): State {
  const hurt = wounds !== 0 && wounds !== who.profile.stats.wounds;
  return { ...(hurt && { wounds }), activated, fatigued, 'knocked-down': down, braced };
}

function inState(model: Model, state: State): Model {
  const { index, name, profile } = model.who;
  const { wounds = model.wounds, activated = model.activated, fatigued = model.fatigued } = state;
  const { 'knocked-down': down = model.down, braced = model.braced && !down } = state;

  if ((wounds ?? 0) > (profile.stats.wounds ?? Infinity))
    throw wrongState(
      index,
      'wounds',
      `${name} cannot have more wounds left than the ${profile.stats.wounds} that it starts with`,
    );
  if (down && braced) throw wrongState(index, 'braced', 'a model that is knocked down is no longer braced');
  return wounds === 0 ? removed(model) : { ...model, wounds, activated, fatigued, down, braced };
}

/** The world with a model in this state, by the referee's word. Given wounds, a removed model comes back. */
export function amend(world: World, name: string, state: State): World {
  const before = modelNamed(world, name);
  const [model, { index }, { ground }] = [inState(before, state), before.who, world];
  if (!ground || !isRemoved(before) || isRemoved(model)) return withModel(world, model);
  const blocked = inTheWay(ground, index, oblongOf(ground, index));
  if (blocked) throw new InputError(`${name} cannot come back, as it would stand ${blocked}`);
  return withModel(moved(world, index, ground.stands[index]!), model);
}

function deploy(scenario: Scenario<Keys>, models: readonly Model[]): Ground {
  const stands = scenario.units.map((unit, index): Stand => {
    const [x, y] = unit.at![0]!;
    const facing = ((facingOf(unit, 0) % 360) + 360) % 360;
    return { at: [x, y], facing, ...(isRemoved(models[index]!) && { gone: true }) };
  });
  const fighters = models.map(({ who }) => who);
  const ground = { field: new Battlefield(scenario, fighters), stands };
  const problems = stands.flatMap(({ gone }, index): Problem[] => {
    const [base, path] = [baseOf(ground, index), ['units', index, 'at']];
    if (scenario.units[index]!.at![0]![2]) return [{ path, message: 'a place is [x, y]: this game has no levels' }];
    const piece = ground.field.terrain
      .near(base, 0)
      .find(({ kind, shape }) => kind === 'impassable' && overlaps(shape, base));
    return piece && !gone ? [{ path, message: `this model stands in ${piece.name}, which is impassable` }] : [];
  });
  if (problems.length > 0) throw new InputError(problems);
  return ground;
}

const OPPOSITE: Readonly<Record<Edge, Edge>> = { bottom: 'top', top: 'bottom', left: 'right', right: 'left' };

/** VG-NRV-9: the warband nearest to an edge owns it, and its opponent the opposite one. */
function edgesOf({ units, sides = {} }: Scenario<Keys>, { field: { size }, stands }: Ground): Edge[] {
  const middleOf = (side?: string) =>
    centroid(stands.filter((_, index) => units[index]!.side === (side ?? units[index]!.side)).map(({ at }) => at));
  // A bare table is taken to be centred on the models.
  const [centre, half]: Point[] = size
    ? [
        [size[0] / 2, size[1] / 2],
        [size[0] / 2, size[1] / 2],
      ]
    : [middleOf(), [0, 0]];
  const claims = sidesOf({ units }).map((side) => {
    const given = Object.hasOwn(sides, side) ? sides[side]!.edge : undefined;
    const offset = minus(middleOf(side), centre!);
    const inchesTo = (edge: Edge) => Math.abs(dot(half!, OUTWARDS[edge])) - dot(offset, OUTWARDS[edge]);
    const edge = given ?? EDGES.reduce((best, each) => (inchesTo(each) < inchesTo(best) ? each : best));
    return { edge, given, inches: given ? -Infinity : inchesTo(edge) };
  });
  const [a, b] = claims;
  if (!a || !b || claims.length > 2 || (a.given && b.given)) return claims.map(({ edge }) => edge);
  return a.inches <= b.inches ? [a.edge, OPPOSITE[a.edge]] : [OPPOSITE[b.edge], b.edge];
}

function warbandsOf(scenario: Scenario<Keys>, models: readonly Model[], ground: Ground | undefined): Warband[] {
  const [edges, sides] = [ground && edgesOf(scenario, ground), new Map(Object.entries(scenario.sides ?? {}))];
  return sidesOf(scenario).map((side, index) => {
    const own = models.filter(({ who }) => who.side === side);
    const given = sides.get(side);
    const starting = given?.starting ?? own.length;
    if (starting < own.length)
      throw new InputError([{ path: ['sides', side, 'starting'], message: `${side} has ${own.length} models listed` }]);
    // VG-NRV-2: unless it says otherwise, a scenario is counted as at the start of a round.
    const broken = given?.broken ?? isBelowHalf({ starting }, own.filter((model) => !isRemoved(model)).length);
    return { side, edge: edges?.[index], starting, broken, power: given?.power };
  });
}

export function setUp(scenario: Scenario<Keys>): World {
  const models = muster(scenario, TRAITS, () => 'ranged').map((unit) => {
    const who = new Fighter(unit, scenario.options);
    const model = inState({ who, wounds: who.profile.stats.wounds, ...UNMARKED }, unit.text.state);
    return unit.alive.length > 0 ? model : removed(model);
  });
  const ground = onTable(scenario) ? deploy(scenario, models) : undefined;
  const { number: round, side: first } = openingTurn(scenario);
  return {
    models,
    ground,
    warbands: warbandsOf(scenario, models, ground),
    round,
    side: first,
    finishedFirst: Object.entries(scenario.sides ?? {}).find(([, side]) => side['finished-first'])?.[0],
    activation: [],
  };
}

export function snapshot(world: World): Snapshot<Keys> {
  const units = world.models.map((model) => {
    const stand = world.ground?.stands[model.who.index];
    const place = stand && { at: [stand.at], facing: [stand.facing] };
    return { lost: isRemoved(model) ? [1] : [], ...place, state: stateOf(model) };
  });
  const first = world.ground && firstToFinish(world);
  const sides = world.warbands.map(({ side, edge, starting, broken, power }) => {
    const all = { edge, starting, broken, power, 'finished-first': first === side || undefined };
    return [side, Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)) as typeof all];
  });
  return {
    units,
    turn: { number: world.round, side: sideToAct(world) ?? world.side },
    sides: Object.fromEntries(sides) as Snapshot<Keys>['sides'],
  };
}
