import { InputError, type Problem, wrongState } from '../../engine/errors.ts';
import { muster } from '../../engine/muster.ts';
import type { Snapshot } from '../../engine/ruleset.ts';
import { slotBy, type Values } from '../../engine/scenario/fields.ts';
import { onTable, openingTurn, type Scenario, sidesOf } from '../../engine/scenario/scenario.ts';
import { sitesOf } from '../../engine/sites.ts';
import { inchesOf, plainKey, quoted, suggestion } from '../../engine/wording.ts';
import { TOLERANCE } from '../../space/point.ts';
import { area } from '../../space/shape.ts';
import { Body } from '../../space/sliding/body.ts';
import { Surfaces } from '../../space/sliding/surfaces.ts';
import { FIELDS, type Keys } from './fields.ts';
import { type Model, Unit } from './models.ts';
import { TRAITS } from './traits.ts';
import { campToAct } from './turn.ts';
import { straddling } from './ways.ts';
import { Battlefield, modelsLeft, type Stand, stateOf, withState, type World } from './world.ts';

type State = Partial<Values<Keys['state']>>;

function leaderNamed(unit: Unit, name: string): Model | undefined {
  const member = unit.models.find((model) => model.member !== undefined && plainKey(model.member) === plainKey(name));
  return member ?? (/^\d+$/.test(name) ? unit.models[Number(name) - 1] : undefined);
}

/** The world with a unit in this state. Set-up and a referee's fiat both come through here. */
export function amend(world: World, name: string, changes: State): World {
  const unit = world.field.unit(name);
  const before = stateOf(world, unit);

  const leader = changes.leader === undefined ? before.leader : leaderNamed(unit, changes.leader);
  if (!leader) {
    const names = [...new Set(unit.models.map((each) => each.member ?? `${each.name.model}`))];
    throw wrongState(
      unit.index,
      'leader',
      `${name} has no model ${quoted(changes.leader)}; ${suggestion(changes.leader!, names)}`,
    );
  }
  const startingModels = changes['starting-models'] ?? before.startingModels;
  if (startingModels < modelsLeft(world, unit))
    throw wrongState(
      unit.index,
      'starting-models',
      `${name} has ${modelsLeft(world, unit)} models now, so it started with at least that`,
    );
  return withState(world, unit, {
    markers: changes.suppression ?? before.markers,
    startingModels,
    leader,
    activated: changes.activated ?? before.activated,
    started: changes['started-combat'] ?? before.started,
  });
}

function survey({ table }: Scenario<Keys>, problems: Problem[]): Surfaces {
  const terrain = table?.terrain ?? [];
  const solids = (kind: string) =>
    terrain.flatMap((piece, index) => {
      if (piece.kind !== kind) return [];
      if (kind === 'roof' && piece.height === 0)
        problems.push({ path: ['table', 'terrain', index], message: 'a roof needs a "height" above the table' });
      return [{ name: piece.name, height: piece.height, shape: area(piece.outline) }];
    });
  return new Surfaces(table?.size, solids('wall'), solids('roof'));
}

function deploy(scenario: Scenario<Keys>, surfaces: Surfaces, model: Model, problems: Problem[]): Stand {
  const [unit, index] = [model.unit.index, model.name.model - 1];
  const [x, y, given] = scenario.units[unit]!.at![index]!;
  const stand = new Body(model, model.profile.base, [x, y], model.facing, surfaces.heightAt([x, y]));
  const wrong = (message: string) => problems.push({ path: ['units', unit, 'at', index], message });
  const edge = surfaces.inTheWay(stand.shape);
  if (edge) wrong(`this model is ${straddling(edge)}; a base stands wholly on one level`);
  else if (given !== undefined && Math.abs(given - stand.level) > TOLERANCE)
    wrong(`the surface here is ${inchesOf(stand.level)} up, not ${given}; leave the third figure out`);
  return stand;
}

export function setUp(scenario: Scenario<Keys>): World {
  const { options } = scenario;
  const problems: Problem[] = [];
  const sides = sidesOf(scenario);
  if (sides.length > 2)
    throw new InputError([{ path: ['units'], message: `WarStrike has two sides, not ${sides.length}` }]);
  const twice = options.sequence.find((step, index) => options.sequence.indexOf(step) < index);
  if (twice) problems.push({ path: ['options', 'sequence'], message: `"${twice}" is given twice` });
  let ids = 0;
  const units = muster(scenario, TRAITS, slotBy(FIELDS.weapon)).map((mustered) => {
    const unit = new Unit(mustered, mustered.side === sides[0] ? 0 : 1, ids, options);
    ids += unit.models.length;
    return unit;
  });
  const field = new Battlefield(units, survey(scenario, problems), sitesOf(scenario, 'inches'), onTable(scenario));
  const fates = field.models.map(({ unit, name }) => {
    const { lost, at } = scenario.units[unit.index]!;
    const [x = 0, y = 0] = at?.[name.model - 1] ?? [];
    return lost?.includes(name.model) ? { cause: 'before' as const, at: [x, y] as const } : undefined;
  });
  const stands = field.models.map((model) =>
    field.onTable && !fates[model.id] ? deploy(scenario, field.surfaces, model, problems) : undefined,
  );
  if (problems.length > 0) throw new InputError(problems);
  const turn = openingTurn(scenario);
  const bare: World = {
    field,
    options,
    stands,
    fates,
    states: units.map(({ models }) => ({
      markers: 0,
      startingModels: models.length,
      leader: models[0]!,
      activated: false,
      started: 0,
    })),
    chronicle: { rounds: 0, dice: 0, ending: 'no-combat', loser: undefined },
    turn: turn.number,
    active: turn.side === sides[1] ? 1 : 0,
  };
  return scenario.units.reduce((world, { name, state }) => amend(world, name, state), bare);
}

export function snapshot(world: World): Snapshot<Keys> {
  const { field, stands, fates } = world;
  const units = field.units.map((unit) => {
    const { models } = unit;
    const { markers, startingModels, leader, activated, started } = stateOf(world, unit);
    return {
      lost: models.filter(({ id }) => fates[id]).map(({ name }) => name.model),
      state: {
        suppression: markers,
        activated,
        ...(startingModels !== models.length && { 'starting-models': startingModels }),
        ...(leader !== models[0] && { leader: `${leader.name.model}` }),
        ...(started > 0 && { 'started-combat': started }),
      },
      ...(field.onTable && { at: models.map(({ id }) => (stands[id] ?? fates[id]!).at) }),
    };
  });
  return { units, turn: { number: world.turn, side: field.sides[campToAct(world) ?? world.active] } };
}
