import { Body } from '../../space/sliding/body.ts';
import { cardParts, type CardParts, facingOf, UnitCard } from '../muster.ts';
import { oncePer } from '../once.ts';
import type { Ruleset, Snapshot } from '../ruleset.ts';
import { type Fields, slotBy } from '../scenario/fields.ts';
import { onTable, openingTurn, type Scenario, sidesOf, type Spot } from '../scenario/scenario.ts';
import { Tabletop } from '../tabletop.ts';
import { fixedValues } from '../trait-language.ts';
import { Board } from './board.ts';
import { type CardIn, type KeysIn, marksFrom, type Position, type UnitIn, unitNamed, withMarks } from './position.ts';

/** What a game says of its position, besides declaring its stats and marks. */
export interface PositionParts<World extends Position> {
  /** Its own kind of card, which extends `UnitCard`. */
  readonly card?: new (parts: CardParts<KeysIn<World>>) => CardIn<World>;
  /** Adds its own keys to a new position, and throws an `InputError` if a model cannot stand where it is. */
  deploy?(position: Position<CardIn<World>>): World;
  /**
   * Runs when a scenario or a referee has given a unit marks, which it already bears. It does whatever follows from
   * them, and throws an `InputError` if they cannot be.
   */
  checkMarks?(world: World, unit: UnitIn<World>, given: Partial<UnitIn<World>['marks']>): World;
  /** A unit's marks as a saved position has them, where some mean nothing by now. */
  savedMarks?(world: World, unit: UnitIn<World>): Partial<UnitIn<World>['marks']>;
  /** A side's marks as a saved position has them. A flag that this gives is written even if it is false. */
  savedSide?(world: World, side: string): Partial<World['sides'][string]>;
}

type Declared = Pick<Ruleset, 'map' | 'fields' | 'traits' | 'basing' | 'language'>;

const musteringIn = oncePer(({ fields, language }: Declared) => ({
  slotOf: slotBy(fields.weapon),
  fixed: language && { values: fixedValues(fields, language), grants: !language.states },
}));

export function setUp<World extends Position>(game: Declared & PositionParts<World>, scenario: Scenario): World {
  const [{ map, fields, traits }, { slotOf, fixed }] = [game, musteringIn(game)];
  const Card = (game.card ?? UnitCard) as new (parts: CardParts) => UnitCard;
  const cards = cardParts(scenario, traits, slotOf, fixed).map((parts) => new Card({ ...parts, fields }));
  const stands = () =>
    cards.flatMap(({ roster, text }) =>
      roster.map((model) => {
        const [x, y, level] = text.at![model.index]!;
        return new Body(model, model.profile.base, [x, y], facingOf(text, model.index), level);
      }),
    );
  const board = map !== 'none' && onTable(scenario) ? new Board(new Tabletop(scenario, map), stands()) : undefined;
  const [{ number: turn, side }, given] = [openingTurn(scenario), new Map(Object.entries(scenario.sides ?? {}))];
  const position: Position = {
    units: cards.map((card) => ({ card, alive: card.alive, marks: marksFrom(fields.state, card.text.state) })),
    board: cards.reduce((each, card) => (card.text.lost ? each?.withOnly(card, card.alive) : each), board),
    sides: Object.fromEntries(sidesOf(scenario).map((name) => [name, marksFrom(fields.side, given.get(name))])),
    turn,
    side,
  };
  const world = game.deploy?.(position as Position<CardIn<World>>) ?? (position as World);
  return cards.reduce(
    (each, { index, text }) => game.checkMarks?.(each, each.units[index]!, text.state as never) ?? each,
    world,
  );
}

/** The world with a unit's marks changed by the referee. */
export function amend<World extends Position>(
  game: PositionParts<World>,
  before: World,
  name: string,
  marks: object,
): World {
  const { card } = unitNamed(before, name);
  const world = withMarks(before, card, marks);
  return game.checkMarks?.(world, world.units[card.index]!, marks) ?? world;
}

/** Marks as a scenario writes them: those that have a default, and of the rest only those that are set. */
function written(fields: Fields, marks: object) {
  const isSet = (value: unknown) => value !== undefined && value !== false && (value as unknown[]).length !== 0;
  return Object.fromEntries(
    Object.entries(marks).filter(([key, value]) => fields[key]!.default !== undefined || isSet(value)),
  );
}

export function snapshot(
  game: Declared & PositionParts<Position>,
  world: Position,
  side: string | undefined,
  turns: boolean,
): Snapshot {
  const [{ fields, basing }, { board }] = [game, world];
  const units = world.units.map((unit) => {
    const [{ roster }, living] = [unit.card, new Set(unit.alive)];
    const lost = roster.flatMap(({ index }) => (living.has(index) ? [] : [index + 1]));
    const state = written(fields.state, game.savedMarks?.(world, unit) ?? unit.marks);
    if (!board || !onTable(roster[0]!.unit.scenario)) return { lost, state };
    const stands = roster.map(({ id }) => board.stands[id] ?? (basing?.cleared ? undefined : board.fallen[id]));
    const at = stands.map((stand): Spot => {
      if (!stand) return [0, 0];
      return basing?.stacked && stand.level > 0 ? [stand.x, stand.y, stand.level] : stand.at;
    });
    return { lost, state, at, ...(turns && { facing: stands.map((stand) => stand?.facing ?? 0) }) };
  });
  const sides = Object.entries(world.sides).map(([name, marks]) => {
    const saved = Object.entries(game.savedSide?.(world, name) ?? written(fields.side, marks));
    return [name, Object.fromEntries(saved.filter(([, value]) => value !== undefined))] as const;
  });
  return {
    units,
    // A game with no actions has no turns.
    turn: side === undefined ? { number: 1 } : { number: world.turn, side },
    ...(Object.keys(fields.side).length > 0 && { sides: Object.fromEntries(sides) }),
  };
}
