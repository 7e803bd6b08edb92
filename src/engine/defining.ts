import { fightOf, guidesFrom, type Look } from './actions/guiding.ts';
import { type IdeasFor, ideasOf } from './actions/ideas.ts';
import { canClose } from './actions/reaching.ts';
import { type Condition, standingFrom } from './actions/standing.ts';
import type { ActionTable } from './actions/table.ts';
import { InputError } from './errors.ts';
import type { KeysIn, Position } from './position/position.ts';
import { amend, type PositionParts, setUp, snapshot } from './position/set-up.ts';
import type { Battle, Ruleset } from './ruleset.ts';
import { oneOf } from './scenario/fields.ts';
import { towardsField } from './scenario/scenario-fields.ts';
import { type GameFields, NO_FIELDS, type Scenario } from './scenario/scenario.ts';

type Needed = 'id' | 'name' | 'die' | 'rules' | 'question';
type Optional = 'edition' | 'credit' | 'basing' | 'traits' | 'rolls' | 'circumstances' | 'steps' | 'worth';

/** What every game says. */
type CommonParts<World, G extends GameFields> = Pick<Ruleset<World, G>, Needed> &
  Partial<Pick<Ruleset<World, G>, Optional>> & {
    readonly fields: Pick<G, 'stats' | 'fight'> & Partial<G>;
  };

/** A game whose position the engine keeps. With a `map` and `actions` it is played on a table. */
export type GameParts<World extends Position> = CommonParts<World, KeysIn<World>> &
  PositionParts<World> & {
    readonly map?: Ruleset['map'];
    readonly language?: Ruleset['language'];
    readonly actions?: ActionTable<World>;
    readonly look?: Look<World>;
    readonly ideas?: IdeasFor<World>;
    readonly condition?: Condition<World>;
    readonly setUp?: undefined;
  };

/** A game with no table, which keeps a world of its own. */
export type OwnWorldParts<World, G extends GameFields> = CommonParts<World, G> &
  Pick<Ruleset<World, G>, 'setUp' | 'snapshot'> &
  Partial<Pick<Ruleset<World, G>, 'amend'>>;

function noBattle(name: string): Battle<unknown, GameFields> {
  const refuse = () => {
    throw new InputError(`${name} has no table, and so no actions and no battles; give a "fight"`);
  };
  const measures = { standing: refuse, condition: refuse, gap: refuse, sight: refuse, canClose: refuse, stock: refuse };
  return { next: refuse, act: refuse, prelude: refuse, ideas: refuse, takes: {}, fightOf: refuse, ...measures };
}

/** The keys that a table of actions and a list of terrain imply. */
function withTableKeys(
  fields: GameFields,
  map: Ruleset['map'],
  actions: ActionTable<Position>,
  look: Look<Position>,
): GameFields {
  const kind = oneOf(Object.keys(look.terrain ?? { decorative: 0 }), { required: true });
  const action = { do: oneOf(Object.keys(actions.rows), { required: true }), towards: towardsField(map) };
  return { ...fields, terrain: { kind, ...fields.terrain }, action: { ...action, ...fields.action } };
}

function withPosition(base: Omit<Ruleset, 'setUp' | 'snapshot'>, parts: GameParts<Position>): Ruleset<Position> {
  const { actions, look = {}, ideas, condition } = parts;
  const fields = actions ? withTableKeys(base.fields, base.map, actions, look) : base.fields;
  const game = { ...parts, ...base, fields };
  const takes = Object.fromEntries(Object.keys(actions?.rows ?? {}).map((name) => [name, actions!.keysOf(name)]));
  const turns = Object.values(takes).flat().includes('facing');
  const position = {
    setUp: (scenario: Scenario) => setUp(game, scenario),
    snapshot: (world: Position) => snapshot(game, world, actions && (actions.play.side(world) ?? world.side), turns),
    amend: (world: Position, unit: string, marks: object) => amend(game, world, unit, marks),
    worth: {
      strength(world: Position, index: number) {
        const unit = world.units[index]!;
        return condition?.(world, unit).strength ?? unit.alive.length / unit.card.models.length;
      },
      ...parts.worth,
    },
  };
  if (!actions) return { ...base, ...position } as Ruleset<Position>;
  const { play } = actions;
  const stocks = Object.keys(fields.side).filter(
    (key) => fields.side[key]!.marker && fields.side[key]!.kind === 'whole',
  );
  const battle: Battle<Position, GameFields> = {
    next(world) {
      const upkeep = play.upkeep(world);
      return upkeep ? { upkeep } : { side: play.side(world)! };
    },
    act: (world, action) => actions.act(world, action),
    prelude: (world, action) => play.prelude?.(world, action),
    ideas: (world, all) => ideasOf(actions, world, ideas, all),
    takes,
    ...standingFrom(actions, position.setUp, look.arcs !== undefined, condition),
    gap: (world, unit, enemy) => actions.gap(world, world.units[unit]!, world.units[enemy]!),
    sight: (world, unit, enemy) => look.sight?.(world, world.units[unit]!, world.units[enemy]!) ?? 'clear',
    canClose: (world, unit, enemy) => canClose(actions, world, world.units[unit]!, world.units[enemy]!),
    stock: (world, side) => stocks.reduce((sum, key) => sum + Number(world.sides[side]![key] ?? 0), 0),
    fightOf: (world, action) => fightOf(actions, world, action),
  };
  let guides: ReturnType<typeof guidesFrom> | undefined;
  return {
    ...base,
    ...position,
    fields,
    battle,
    // Made when a board first asks, as the app loads their code only then.
    get guides() {
      return (guides ??= guidesFrom(actions, look));
    },
  } as Ruleset<Position>;
}

/** Makes a ruleset of a game's parts. What is left out has a default, which suits a game with no table. */
export function defineGame<World extends Position>(parts: GameParts<World>): Ruleset<World, KeysIn<World>>;
/** The same, for a game that keeps a world of its own. */
export function defineGame<World, G extends GameFields = GameFields>(parts: OwnWorldParts<World, G>): Ruleset<World, G>;
export function defineGame(parts: GameParts<Position> | OwnWorldParts<unknown, GameFields>): unknown {
  if ('battle' in parts || 'guides' in parts)
    throw new InputError(
      `${parts.name} gives "battle" or "guides", which are made from its "actions": see docs/own-games.md`,
    );
  const {
    actions: _actions,
    look: _look,
    ideas: _ideas,
    condition: _condition,
    card: _card,
    ...given
  } = parts as GameParts<Position>;
  const base = {
    edition: 'home-made',
    credit: '',
    map: 'none',
    traits: [],
    rolls: [],
    circumstances: [],
    steps: {},
    amend() {
      throw new InputError(`${parts.name} does not let a referee change a unit's state`);
    },
    battle: noBattle(parts.name),
    ...given,
    fields: { ...NO_FIELDS, ...parts.fields },
  } as Omit<Ruleset, 'setUp' | 'snapshot'>;
  return parts.setUp ? base : withPosition(base.map === 'none' ? base : { language: {}, ...base }, parts);
}
