import { Crowd, linked } from '../../board.ts';
import type { Card, Model } from './cards.ts';
import { type Defeat, isInRange, type Next, type Stand, type World } from './world.ts';

/** What holds for the whole of one combat. */
interface Terms {
  /** WS-CC-2: the side of the unit that started it. */
  readonly first: string;
  /** Where a question stops it. */
  readonly rounds: number;
  /** It ends after the first swings, so nothing is kept that only later steps need. */
  readonly brief: boolean;
  /** Left out where the combat is itself the question. */
  readonly afterwards?: (world: World) => Next;
}

export interface Combat {
  readonly terms: Terms;
  readonly round: number;
  /** Who was in the combat when this round began, by their sides' roles in it. */
  readonly attackers: readonly Model[];
  readonly defenders: readonly Model[];
  /** How many steps of the round have begun. */
  readonly steps: number;
  /** The units that failed Leadership this round; and those of them that were below half strength. */
  readonly failed: readonly Card[];
  readonly running: readonly Card[];
  /** This round: the models that a swing has hit, those that have fired, and the sides that have had one killed. */
  readonly struck: readonly Model[];
  readonly firedTwoHanded: readonly Model[];
  readonly lostAModel: readonly string[];
  /** Who gave way, and how, if that has left no enemies in range of each other. */
  readonly beaten: { readonly side: string; readonly how: Defeat } | undefined;
  /** Each side's hits and penetrations towards its next marker. */
  readonly counts: Readonly<Record<string, number>>;
  /** The last round in which an attack was rolled or a model moved. */
  readonly lastActive: number;
  /** The models that have left the combat on a failed test. */
  readonly runaways: readonly Model[];
  readonly dice: number;
}

export interface InCombat {
  readonly world: World;
  readonly combat: Combat;
}

/** The combat with some changes. It is spelt out, as a spread is many times slower and this is done at every step. */
export function changed(combat: Combat, changes: Partial<Combat>): Combat {
  const { terms, round, attackers, defenders, steps, failed, running, struck } = combat;
  const { firedTwoHanded, lostAModel, beaten, counts, lastActive, runaways, dice } = combat;
  // prettier-ignore
  return Object.assign({ terms, round, attackers, defenders, steps, failed, running, struck, firedTwoHanded, lostAModel, beaten, counts, lastActive, runaways, dice }, changes);
}

/** Where the living of these models stand. */
export function living({ board: { stands } }: World, models: readonly Model[]): Stand[] {
  const found: Stand[] = [];
  for (const { id } of models) if (stands[id]) found.push(stands[id]);
  return found;
}

export const attackersIn = ({ world, combat }: InCombat): Stand[] => living(world, combat.attackers);
export const defendersIn = ({ world, combat }: InCombat): Crowd<Stand> => new Crowd(living(world, combat.defenders));
export const modelsOf = ({ attackers, defenders }: Combat, side: string): readonly Model[] =>
  attackers[0]!.side === side ? attackers : defenders;

/** WS-CC-3: every model within combat range of an enemy model, whatever its unit. */
function inRange(world: World): Stand[] {
  const [{ stands }, { side }, ours, theirs] = [world.board, world.units[0]!.card, [] as Stand[], [] as Stand[]];
  for (const stand of stands) if (stand) (stand.of.side === side ? ours : theirs).push(stand);
  const [own, other] = [new Crowd(ours), new Crowd(theirs)];
  return stands.filter((stand) => stand && isInRange(world, stand, stand.of.side === side ? other : own)) as Stand[];
}

/** WS-CC-11: groups linked by the combat range are one combat. */
export const combatsOn = (world: World, stands = inRange(world)): Model[][] =>
  linked(stands, world.options['combat-range']).map((group) => group.map(({ of }) => of));

/** Who is now in the combat that some models were in. */
export function whoIsIn(world: World, wasIn: (model: Model) => boolean): Model[] {
  const stands = inRange(world);
  const models = stands.map(({ of }) => of);
  if (models.every(wasIn)) return models;
  const combats = combatsOn(world, stands).filter((combat) => combat.some(wasIn));
  return combats.flat().sort((a, b) => a.id - b.id);
}

/** After models of one side have moved or died: notes it, if that is what parts the two sides. */
export function afterChange(state: InCombat, side: string, how: Defeat): InCombat {
  const [{ world, combat }, { stands }, defenders] = [state, state.world.board, defendersIn(state)];
  if (combat.attackers.some(({ id }) => stands[id] && isInRange(world, stands[id], defenders)))
    return combat.beaten ? { world, combat: changed(combat, { beaten: undefined }) } : state;
  if (combat.beaten && living(world, modelsOf(combat, side)).length > 0) return state;
  return { world, combat: changed(combat, { beaten: { side, how } }) };
}

/** WS-CC-12: an attack or a move keeps a combat from a stalemate. */
export const active = (combat: Combat): Combat =>
  combat.lastActive === combat.round ? combat : changed(combat, { lastActive: combat.round });
