import { InputError, Refusal, refusalOf } from '../errors.ts';
import { foiled } from '../foiled.ts';
import { type ActionIn, isDestroyed, type Position, type UnitIn, unitNamed } from '../position/position.ts';
import { end, type Next } from '../steps.ts';
import { moveFirst } from './moving.ts';
import type { OrderOfPlay } from './order-of-play.ts';
import { type ActionRule, type Order, orderIn } from './rows.ts';

function firstOf<Subject>(reasons: readonly ((subject: Subject) => Refusal | undefined)[] = [], subject: Subject) {
  for (const reason of reasons) {
    const refusal = reason(subject);
    if (refusal) return refusal;
  }
  return undefined;
}

function orThrow<Value>(result: Value | Refusal): Value {
  if (result instanceof Refusal) throw result;
  return result;
}

/** All that a game's units can do. Refusals, options, the board's guides and the bot's ideas all come from it. */
export class ActionTable<World extends Position> {
  readonly play: OrderOfPlay<World>;
  /** Under the names that `do` gives them. The engine prefers an earlier one. */
  readonly rows: Readonly<Record<string, ActionRule<World>>>;

  /** How far apart two units are, which is what a target's `reach` is held against. */
  readonly gap: (world: World, a: UnitIn<World>, b: UnitIn<World>) => number;

  constructor(play: OrderOfPlay<World>, rows: ActionTable<World>['rows'], gap?: ActionTable<World>['gap']) {
    [this.play, this.rows] = [play, rows];
    this.gap = gap ?? ((world, a, b) => world.board!.gap(a.card, b.card));
  }

  /** The keys that may go with an action. */
  keysOf(name: string): readonly string[] {
    const { keys, move, target } = this.rows[name]!;
    const walks = move && (!target || target.optional);
    return keys ?? [...(move ? ['paths', 'facing'] : []), ...(walks ? ['towards'] : []), ...(target ? ['target'] : [])];
  }

  /** An action with its units looked up. Nothing is checked. */
  order(world: World, action: ActionIn<World>): Order<World> {
    const order = { world, unit: unitNamed(world, action.unit), action, enemy: undefined };
    const enemy =
      action.target === undefined ? this.rows[action.do]!.target?.usual?.(order) : unitNamed(world, action.target);
    return { ...order, enemy };
  }

  /**
   * The order once its unit is activated and it is paid for; throws a `Refusal` if the unit may not take it, or not
   * against that enemy. It asks neither whose turn it is nor whether there is a way.
   */
  allow(world: World, action: ActionIn<World>): Order<World> {
    return orThrow(this.judge(world, action));
  }

  /** @internal As `allow`, but most refusals are returned, since throwing is slow where every action is sifted. */
  judge(world: World, action: ActionIn<World>): Order<World> | Refusal {
    return this.#paid(this.#activated(this.order(world, action)));
  }

  /** Why a unit may not take an action, whoever's turn it is. */
  refusal(world: World, action: ActionIn<World>): Refusal | undefined {
    return refusalOf(() => this.allow(world, action));
  }

  /** The first step of an action, whoever's turn it is, and without the dice that begin an activation. */
  begin(world: World, action: ActionIn<World>): Next<World> {
    return this.#first(this.allow(world, action));
  }

  /** The first step of a question's fight. One that earlier dice have ruled out ends in `otherwise`, or goes on to it. */
  ask(
    world: World,
    action: ActionIn<World>,
    earlier: readonly unknown[],
    otherwise: string | (() => Next<World>),
  ): Next<World> | undefined {
    const { unit, enemy } = this.order(world, action);
    if (isDestroyed(unit) || (enemy && isDestroyed(enemy))) return undefined;
    try {
      return this.begin(world, action);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return foiled(error, earlier, typeof otherwise === 'string' ? () => end(world, otherwise) : otherwise);
    }
  }

  /** The first step of an action in a game. Throws a `Refusal` if it is illegal; nothing is refused after that. */
  act(world: World, action: ActionIn<World>): Next<World> {
    if (action.towards && action.paths) throw new InputError('give "paths" or "towards", and not both');
    const before = this.order(world, action);
    orThrow(this.play.refusal(before));
    const order = this.#activated(before);
    const next = this.#first(orThrow(this.#paid(order)));
    return this.play.opening?.(before, order, next, this) ?? next;
  }

  #activated(order: Order<World>): Order<World> {
    return orderIn(order, this.play.activate(order));
  }

  #paid(order: Order<World>): Order<World> | Refusal {
    const [row, { unit, enemy }] = [this.rows[order.action.do]!, order];
    const refusal = firstOf(row.unless, order);
    if (refusal) return refusal;
    if (enemy && row.target) {
      const [{ rule = row.rule, unless, friends }, { name, side }] = [row.target, enemy.card];
      if (side === unit.card.side && !friends) return new Refusal(rule, `${name} is not an enemy of ${unit.card.name}`);
      if (isDestroyed(enemy)) return new Refusal(rule, `${name} is destroyed`);
      const unfit = firstOf(unless, { ...order, enemy });
      if (unfit) return unfit;
    }
    return row.cost ? orderIn(order, row.cost(order)) : order;
  }

  #first(order: Order<World>): Next<World> {
    const row = this.rows[order.action.do]!;
    if (row.target && !row.target.optional && !order.enemy)
      throw new InputError(`"${order.action.do}" needs a "target"`);
    if (row.move?.through && order.world.board) return moveFirst(row, order);
    return row.first?.(order) ?? end(order.world);
  }
}
