// One unit's attack on another.
import { type DiceExpression } from '../dice/expression.ts';
import { multipliedBy } from '../dice/pool.ts';
import { checkPool } from '../engine/limits.ts';
import type { Profile } from '../engine/muster.ts';
import type { Referee } from '../engine/referee.ts';
import type { Fight } from '../engine/scenario/scenario.ts';
import { citeMissingRoll } from '../engine/trait-use.ts';
import { armouryOf } from './arms.ts';
import { inflict, mostDamage } from './damage.ts';
import { added, Facts, type Figures, type View } from './facts.ts';
import { type Dice, makeRolls } from './lanes.ts';
import type { System } from './language/system.ts';
import { inBulk, type Times } from './repeating.ts';
import type { Card } from './units.ts';
import { type Layer, type Volley, volleyOf } from './volley.ts';

/** The unit that strikes. */
export interface Attack {
  readonly by: Card;
  readonly models: number;
  readonly attacking: boolean;
  readonly fight: Fight;
  readonly figures: Figures;
}

export interface Guard {
  readonly on: Card;
  readonly target: Profile;
  readonly figures: Figures;
  /** The points already lost, where that can matter. */
  readonly hurt: number | undefined;
}

export interface Striking {
  readonly attack: Attack;
  readonly guard: Guard;
}

/** Dice that are thrown together. */
export interface Batch {
  readonly volley: Volley;
  readonly attacks: DiceExpression;
}

/** Whether a model cannot strike without a weapon. */
export const needsWeapons = ({ stats, weapon }: System): boolean =>
  Object.keys(weapon).some((key) => !Object.hasOwn(stats, key));

/** The weapons that a model strikes with, each with its place in its unit's list. */
function armsOf(card: Card, model: Profile, fight: Fight): { weapon: View['weapon']; place: number }[] {
  const [{ system, text }, { weapons }] = [card, model];
  if (Object.keys(system.weapon).length === 0 || (weapons.length === 0 && !needsWeapons(system)))
    return [{ weapon: weapons[0], place: weapons[0] ? 0 : -1 }];
  let last = -1;
  return armouryOf(card, fight)
    .usedBy(model)
    .map((weapon, index) => {
      const isIt = (listed: object) =>
        Object.entries(listed).every(([key, value]) => key === 'traits' || weapon[key] === value);
      const place = text.weapons.findIndex((listed, at) => at > last && isIt(listed));
      return { weapon, place: place < 0 ? text.weapons.length + index : (last = place) };
    });
}

export function batchesOf(ref: Referee, { attack, guard }: Striking): Batch[] {
  const { by: card, attacking, fight, figures } = attack;
  const { models, order } = card.system.attack;
  const target = {
    card: guard.on,
    model: guard.target,
    weapon: undefined,
    attacking: !attacking,
    figures: guard.figures,
  };
  const viewOf = (model: Profile, weapon: View['weapon']) => ({ card, model, weapon, attacking, figures });
  const leader = viewOf(card.falling.at(-1)!, undefined);
  const most = new Facts(leader, target, { fight, striker: leader }).number(models) ?? Infinity;
  const all = card.ranksOf(Math.max(0, Math.min(attack.models, most))).flatMap(({ model, count }) =>
    armsOf(card, model, fight).map(({ weapon, place }) => {
      const volley = ref.survey(volleyOf, { fight, striker: viewOf(model, weapon), target });
      return { volley, attacks: multipliedBy(count, volley.attacks), place };
    }),
  );
  if (all.length === 1) return all;
  // Kinds of model that go in turn still make one roll of their like dice, where a trait counts once for a roll.
  const batches = new Map<unknown, Batch>();
  for (const batch of order === 'by-weapon' ? all.toSorted((a, b) => a.place - b.place) : all) {
    const { volley, attacks, place } = batch;
    const key = order === 'by-model' && !volley.countsOnce ? batch : `${place} ${volley.key}`;
    const earlier = batches.get(key);
    batches.set(key, earlier ? { ...earlier, attacks: added(earlier.attacks, attacks) } : { volley, attacks });
  }
  return [...batches.values()];
}

function rollThrough(ref: Referee, { input: { legs }, state, count }: Times<Volley, Dice>): Dice {
  const dice = ref.call(makeRolls, { legs, upTo: legs.length, dice: [count], begun: false });
  return dice.map((each, lane) => each + state[lane]!);
}

/** The dice that come through the rolls which they all make together. */
function diceThrough(ref: Referee, { volley, attacks }: Batch): Dice {
  const { by, legs, stages, changes, missed, independent } = volley;
  for (const [words, rule] of changes) ref.note(rule, () => words);
  for (const each of missed) citeMissingRoll(ref, each.by, each.roll, each.effects);
  const count = Math.max(0, ref.total({ by, name: 'attacks', rule: by.system.attack.rule, dice: attacks }));
  checkPool({ dice: count, stages }, by.name);
  return inBulk(
    ref,
    rollThrough,
    { input: volley, state: (legs.at(-1)?.lanes ?? [0]).map(() => 0), count },
    independent,
  );
}

interface Falling {
  readonly volley: Volley;
  readonly lane: number;
}

interface Fallen {
  readonly hurt: number;
  /** The layer that rolled last, as what a trait does once a roll is not done again for it. */
  readonly rolled: number;
}

/** How many dice are sure to fall on this layer, however well they roll. */
function sureToFall({ wounds, until }: Layer, hurt: number): number {
  return Math.max(1, Math.ceil((until - hurt) / Math.max(1, ...wounds.map(mostDamage))));
}

/** Each wound is saved by the model that it falls on. */
function fallInTurn(ref: Referee, { input, state, count }: Times<Falling, Fallen>): Fallen {
  const [{ volley, lane }, { hurt, rolled }] = [input, state];
  const place = volley.layers.findIndex(({ until }) => hurt < until);
  const layer = volley.layers[place];
  if (!layer || count === 0) return state;
  const sure = place === volley.layers.length - 1 ? count : sureToFall(layer, hurt);
  if (count > sure) {
    const some = Math.max(sure, count >> 1);
    const first = inBulk(ref, fallInTurn, { input, state, count: some }, volley.independent);
    return inBulk(ref, fallInTurn, { input, state: first, count: count - some }, volley.independent);
  }
  const { legs, wounds } = layer;
  const dice = (volley.legs.at(-1)?.lanes ?? [0]).map((_, each) => (each === lane ? count : 0));
  const through = ref.call(makeRolls, { legs, upTo: legs.length, dice, begun: lane > 0 || rolled === place });
  const after = wounds.reduce((now, wound, each) => inflict(ref, wound, now, through[each]!, true), hurt);
  return { hurt: after, rolled: volley.independent ? rolled : place };
}

interface Landing extends Batch {
  /** The points already lost; or nothing, where damage is just added up. */
  readonly hurt: number | undefined;
}

function landLane(ref: Referee, { volley, hurt: start }: Landing, lane: number, hurt: number, count: number): number {
  if (volley.layers.length === 1)
    return inflict(ref, volley.layers[0]!.wounds[lane]!, hurt, count, start !== undefined);
  return inBulk(ref, fallInTurn, { input: { volley, lane }, state: { hurt, rolled: -1 }, count }, volley.independent)
    .hurt;
}

/** The points lost once the first so many lanes have fallen, and then the dice of the rest. */
function landLanes(ref: Referee, { lanes, ...landing }: Landing & { readonly lanes: number }): readonly number[] {
  const { volley, attacks, hurt = 0 } = landing;
  if (lanes === 0) return [hurt, ...ref.call(diceThrough, { volley, attacks })];
  const [before, count, ...rest] = ref.call(landLanes, { ...landing, lanes: lanes - 1 });
  return [landLane(ref, landing, lanes - 1, before!, count!), ...rest];
}

/** The points that the target has lost after one batch. */
export function landBatch(ref: Referee, landing: Landing): number {
  const { volley, attacks, hurt = 0 } = landing;
  const lanes = (volley.legs.at(-1)?.lanes.length ?? 1) - 1;
  if (lanes === 0) return landLane(ref, landing, 0, hurt, ref.call(diceThrough, { volley, attacks })[0]!);
  const before = ref.call(landLanes, { volley, attacks, hurt: landing.hurt, lanes });
  return landLane(ref, landing, lanes, before[0]!, before[1]!);
}

function landBatches(
  ref: Referee,
  { batches, hurt }: { readonly batches: readonly Batch[]; readonly hurt: number | undefined },
): number {
  const { volley, attacks } = batches.at(-1)!;
  if (batches.length === 1) return ref.call(landBatch, { volley, attacks, hurt });
  const before = ref.call(landBatches, { batches: batches.slice(0, -1), hurt });
  if (hurt === undefined) return before + ref.call(landBatch, { volley, attacks, hurt });
  return ref.call(landBatch, { volley, attacks, hurt: before });
}

export function strike(ref: Referee, striking: Striking): { damage: number } {
  const batches = batchesOf(ref, striking);
  if (batches.length === 0) return { damage: 0 };
  const spills = ({ volley: { layers } }: Batch) =>
    layers.length === 1 && layers[0]!.wounds.every((wound) => wound.spills);
  const hurt = striking.guard.on.system.damage.spill && batches.every(spills) ? undefined : striking.guard.hurt;
  return { damage: ref.call(landBatches, { batches, hurt }) - (hurt ?? 0) };
}
