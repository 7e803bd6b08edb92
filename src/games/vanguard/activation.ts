import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { sidesFrom } from '../../engine/scenario/scenario.ts';
import { titleOf } from '../../engine/wording.ts';
import type { Orders } from './fields.ts';
import { Fighter, isReady, isRemoved, type Model } from './models.ts';
import { powerOf } from './power.ts';
import { marked, type Part, withModel, type World } from './world.ts';

const hasReady = (world: World, side: string): boolean =>
  world.models.some((model) => model.who.side === side && isReady(model));

const sideOf = (world: World, { model }: Part) => world.models[model]!.who.side;

export const mayAct = (world: World, part: Part): boolean => !part.over && !isRemoved(world.models[part.model]!);

/** VG-RND-7: an extra activation needs a point of Power and another model that is ready. */
export const mayActivateAnother = (world: World, side: string): boolean =>
  powerOf(world, side) > 0 && hasReady(world, side);

/** The parts of the activation that their player has yet to end, while there is still anything to decide. */
export function openParts(world: World): Part[] {
  const parts = world.activation.filter(({ over }) => over !== 'ended');
  const acting = parts.filter((part) => mayAct(world, part));
  if (acting.length > 0 || parts.length === 0) return acting;
  // Ending one model of a group does not give up the extra activation that may follow the last.
  const ended = world.activation.at(-1)!.over === 'ended';
  return !ended && mayActivateAnother(world, sideOf(world, parts[0]!)) ? parts.slice(-1) : [];
}

const sidesIn = ({ warbands }: World) => warbands.map(({ side }) => side);

/** VG-RND-1: sides take turns, and one with no model left to activate passes. */
export function sideToAct(world: World): string | undefined {
  const [open] = openParts(world);
  return open ? sideOf(world, open) : sidesFrom(sidesIn(world), world.side).find((side) => hasReady(world, side));
}

/** VG-RND-1: the first side to have no model left to activate. */
export function firstToFinish(world: World): string | undefined {
  return world.finishedFirst ?? sidesFrom(sidesIn(world), world.side).find((side) => !hasReady(world, side));
}

/** A model as it activates. VG-RND-3: its Brace ends. VG-RND-4: recovering from fatigue takes a short action. */
export function woken(model: Model): { readonly model: Model; readonly left: number } {
  return { model: { ...model, activated: true, braced: false, fatigued: false }, left: model.fatigued ? 1 : 2 };
}

export function tellWaking(ref: Referee, { who, braced, fatigued }: Model): void {
  ref.note('VG-RND-1', () => `${who.name}: activated`);
  if (braced) ref.note('VG-RND-3', () => `${who.name}: no longer braced`);
  if (fatigued) ref.note('VG-RND-4', () => `${who.name}: spends a short action to recover from fatigue`);
}

export const tellStanding = (ref: Referee, { name }: Fighter): void => ref.note('VG-RND-2', () => `${name}: stands up`);

export const tellTiring = (ref: Referee, { name }: Fighter): void =>
  ref.note('VG-RND-4', () => `${name}: takes its extra action, and becomes fatigued`);

/** The world with the activation of these models begun, whoever's turn it is. */
export function activating(before: World, models: readonly Model[]): World {
  let world: World = { ...before, finishedFirst: firstToFinish(before) };
  const activation: Part[] = [];
  for (const each of models) {
    const { model, left } = woken(each);
    world = withModel(world, model);
    activation.push({ model: model.who.index, left, taken: [], over: undefined });
  }
  const { side } = models[0]!.who;
  return {
    ...world,
    activation,
    finishedFirst: firstToFinish(world),
    side: sidesFrom(sidesIn(world), side)[1] ?? side,
  };
}

/** Why a model cannot be activated, whoever's turn it is. */
export function notReady(world: World, model: Model): Refusal | undefined {
  const { index, name } = model.who;
  if (isRemoved(model)) return new Refusal('VG-RND-1', `${name} has been removed`);
  if (!model.activated) return undefined;
  const over = world.activation.find((part) => part.model === index)?.over;
  // VG-NRV-6: nothing more is played on a model that has fallen back.
  if (over === 'fallback') return new Refusal('VG-NRV-6', `${name} has fallen back, and can do no more this turn`);
  if (over === 'fatigue') return new Refusal('VG-RND-4', `${name} has taken its one extra action`);
  return new Refusal('VG-RND-1', `${name} has already been activated this round`);
}

export function withPart(world: World, model: number, changes: Partial<Part>): World {
  const part = { ...partOf(world, model)!, ...changes };
  // The part that changed last is kept last.
  return { ...world, activation: [...world.activation.filter((each) => each.model !== model), part] };
}

export const partOf = (world: World, model: number): Part | undefined =>
  world.activation.find((part) => part.model === model);

const LONG = new Set(['run', 'charge', 'brace', 'break-away']);

const actionName = (action: string): string => action.split('-').map(titleOf).join(' ');

/** VG-RND-2: one long action or two different short ones. VG-RND-4: and then one extra short one. */
export function spending(world: World, index: number, { do: action, fatigue }: Pick<Orders, 'do' | 'fatigue'>): World {
  const { who, down } = world.models[index]!;
  const { left, taken } = partOf(world, index)!;
  const name = actionName(action);
  if (down && action !== 'stand-up')
    throw new Refusal('VG-RND-2', `${who.name} is knocked down, and must Stand Up first`);
  if (LONG.has(action)) {
    if (left === 2) return withPart(world, index, { left: 0, taken: [action] });
    throw taken.length === 0
      ? new Refusal('VG-RND-4', `${who.name} spends a short action to recover from fatigue, and ${name} is a long one`)
      : new Refusal('VG-RND-2', `${name} is a long action, and ${who.name} has already acted`);
  }
  if (fatigue ?? left === 0)
    return marked(withPart(world, index, { left: 0, over: 'fatigue' }), index, { fatigued: true });
  if (left === 0) throw new Refusal('VG-RND-2', `${who.name} has no action left but the extra one`);
  if (taken.includes(action)) {
    const reason = `two short actions must differ; ${who.name} can ${name} again only as its extra action ("fatigue: true")`;
    throw new Refusal('VG-RND-2', reason);
  }
  return withPart(world, index, { left: left - 1, taken: [...taken, action] });
}
