import { InputError, type Problem, wrongState } from '../../engine/errors.ts';
import { facingOf, muster, type UnitCard } from '../../engine/muster.ts';
import type { Snapshot } from '../../engine/ruleset.ts';
import { slotBy, type Values } from '../../engine/scenario/fields.ts';
import { onTable, openingTurn, type Scenario, type Spot } from '../../engine/scenario/scenario.ts';
import type { TraitRule } from '../../engine/traits.ts';
import { overlaps } from '../../space/shape.ts';
import { sideToAct } from './activation.ts';
import { plainestFirst } from './casualties.ts';
import { inContact, REACH } from './contact.ts';
import { type Keys, WEAPON } from './fields.ts';
import { areEnemies, baseOf, Battlefield, crowdOf, type Ground, type Stand } from './ground.ts';
import { pieceAround } from './paths.ts';
import { tokensOverload } from './suppression.ts';
import { isDestroyed, living, NO_MARKS, Roster, type Unit } from './units.ts';
import type { Variant } from './variants.ts';
import { disengaging, engaging, unitNamed, withUnits, type World } from './world.ts';

type State = Partial<Values<Keys['state']>>;

function stateOf(world: World, unit: Unit): State {
  const { activated, overwatch, charged, engaged, smoked, taggedBy, overloaded, medicUsed } = unit.marks;
  const support = world.support[unit.roster.index]!;
  const rare = {
    wounded: unit.damage > 0 && unit.order[unit.lost]! + 1,
    charged,
    engaged: engaged.length > 0 && engaged.map((enemy) => world.units[enemy]!.roster.name),
    ...support,
    smoked,
    'tagged-by': taggedBy.length > 0 && taggedBy,
    overloaded,
    'medic-used': medicUsed,
  };
  return {
    activated,
    overwatch,
    suppression: unit.tokens,
    damage: unit.damage,
    ...Object.fromEntries(Object.entries(rare).filter(([, value]) => value)),
  };
}

/** The world with a unit in this state. Set-up and a referee's fiat both come through here. */
export function amend(world: World, name: string, changes: State): World {
  const unit = unitNamed(world, name);
  const { index, side } = unit.roster;
  const state = { ...stateOf(world, unit), ...changes };

  const { damage = 0, wounded } = state;
  if (wounded !== undefined && !living(unit).includes(wounded - 1))
    throw wrongState(index, 'wounded', `model ${wounded} is not on the table`);
  if (state.activated && state.overwatch)
    throw wrongState(index, 'overwatch', 'a unit on overwatch does not count as activated');
  const order =
    wounded === undefined
      ? unit.order
      : [...new Set([...unit.order.slice(0, unit.lost), wounded - 1, ...living(unit)])];
  const resilience = damage > 0 ? unit.roster.models[order[unit.lost] ?? -1]?.need('resilience') : undefined;
  if (damage > 0 && !(damage < (resilience ?? 0)))
    throw wrongState(index, 'damage', `${damage} damage would have removed the model already`);
  const marks = {
    activated: state.activated ?? false,
    overwatch: state.overwatch ?? false,
    charged: state.charged ?? false,
    engaged: unit.marks.engaged,
    smoked: state.smoked ?? false,
    taggedBy: state['tagged-by'] ?? [],
    overloaded: (state.overloaded ?? false) || tokensOverload({ ...unit, tokens: state.suppression ?? 0 }),
    medicUsed: state['medic-used'] ?? false,
  };
  const support = world.support.with(index, { inspired: state.inspired ?? false, protected: state.protected ?? false });
  const amended = withUnits({ ...world, support }, { ...unit, order, damage, tokens: state.suppression ?? 0, marks });
  if (!changes.engaged) return amended;
  return changes.engaged.reduce(
    (each, enemy) => {
      const other = unitNamed(each, enemy);
      if (other.roster.side === side) throw wrongState(index, 'engaged', `${enemy} is not an enemy of ${name}`);
      return isDestroyed(other) || isDestroyed(unit) ? each : engaging(each, index, other.roster.index);
    },
    changes.engaged.length === 0 ? disengaging(amended, index) : amended,
  );
}

function deploy(scenario: Scenario<Keys>, mustered: readonly UnitCard<Keys>[], rosters: readonly Roster[]): Ground {
  const stands = mustered.map(({ index, text, alive }) =>
    alive.map((model): Stand => {
      const [x, y, level = 0] = text.at![model]!;
      return { unit: index, model, at: [x, y], facing: facingOf(text, model), level };
    }),
  );
  const open = { field: new Battlefield(scenario, rosters), stands, garrisons: [] };
  const ground = { ...open, garrisons: stands.map((unit) => pieceAround(open, unit)?.index) };
  const problems: Problem[] = [];
  for (const stand of stands.flat()) {
    const wrong = (message: string) => problems.push({ path: ['units', stand.unit, 'at', stand.model], message });
    const [held, { garrisons }] = [ground.garrisons[stand.unit], rosters[stand.unit]!.variant];
    for (const piece of ground.field.terrain
      .near(baseOf(ground, stand), 0)
      .filter(({ shape }) => overlaps(shape, baseOf(ground, stand)))) {
      if (piece.kind === 'impassable') wrong(`this model stands in ${piece.name}, which is impassable`);
      if (garrisons && piece.kind === 'defensible' && piece.index !== held)
        wrong(`a unit is either wholly inside ${piece.name} or wholly outside`);
    }
    const piece = ground.field.defensibleAt(stand.at);
    const levels = garrisons || !piece ? 1 : (piece.levels ?? 2);
    if (!Number.isInteger(stand.level) || stand.level < 0 || stand.level >= levels)
      wrong(`there is no level ${stand.level} here`);
    if (held === undefined || stand !== stands[stand.unit]![0]) continue;
    if (ground.garrisons.indexOf(held) !== stand.unit) wrong(`${piece?.name} holds only one unit`);
    if (stands[stand.unit]!.length > (piece?.capacity ?? Infinity))
      wrong(`${piece?.name} holds only ${piece?.capacity} teams`);
  }
  if (problems.length > 0) throw new InputError(problems);
  return ground;
}

/** WP-CHG-1: enemies that a scenario places in contact start engaged. */
function engageThoseInContact(start: World, ground: Ground): World {
  let world = start;
  for (const [unit, stands] of ground.stands.entries()) {
    const near = new Set(
      stands.flatMap((stand) =>
        crowdOf(ground)
          .near(baseOf(ground, stand), REACH)
          .map((body) => body.stand.unit),
      ),
    );
    for (const other of near)
      if (areEnemies(ground, unit, other) && inContact(ground, unit, other)) world = engaging(world, unit, other);
  }
  return world;
}

export function setUp(scenario: Scenario<Keys>, variant: Variant, traits: readonly TraitRule[]): World {
  const mustered = muster(scenario, traits, slotBy(WEAPON));
  const rosters = mustered.map((unit) => new Roster(unit, variant, scenario.options));
  const units = mustered.map(({ index, alive, models }): Unit => {
    const lost = (scenario.units[index]!.lost ?? []).map((model) => model - 1);
    const order = [...lost, ...plainestFirst(rosters[index]!, alive)];
    return {
      roster: rosters[index]!,
      order,
      lost: models.length - alive.length,
      damage: 0,
      tokens: 0,
      marks: NO_MARKS,
    };
  });
  const ground = onTable(scenario) ? deploy(scenario, mustered, rosters) : undefined;
  const { number: turn, side } = openingTurn(scenario);
  const bare: World = {
    units,
    ground,
    support: units.map(() => ({ inspired: false, protected: false })),
    turn,
    side,
    activation: undefined,
  };
  const world = scenario.units.reduce((each, { name, state }) => amend(each, name, state), bare);
  return ground ? engageThoseInContact(world, ground) : world;
}

export function snapshot(world: World): Snapshot<Keys> {
  const units = world.units.map((unit) => {
    const position = {
      lost: unit.order
        .slice(0, unit.lost)
        .map((model) => model + 1)
        .toSorted((a, b) => a - b),
      state: stateOf(world, unit),
    };
    if (!world.ground) return position;
    const stands = new Map(world.ground.stands[unit.roster.index]!.map((stand) => [stand.model, stand]));
    const places = unit.roster.models.map(
      (_, model) => stands.get(model) ?? { at: [0, 0] as const, facing: 0, level: 0 },
    );
    return {
      ...position,
      at: places.map(({ at, level }): Spot => (level > 0 ? [...at, level] : at)),
      facing: places.map(({ facing }) => facing),
    };
  });
  return { units, turn: { number: world.turn, side: sideToAct(world) ?? world.side } };
}
