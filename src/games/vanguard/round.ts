import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { firstToFinish, sideToAct } from './activation.ts';
import { isRemoved } from './models.ts';
import { countsAsBroken } from './nerve.ts';
import { drained, powerOf, rollPower } from './power.ts';
import { marked, modelsOf, type Next, withWarband, type World } from './world.ts';

/** VG-RND-1: a round begins with the roll for Power. */
export function beginRound(ref: Referee, { world: before }: { readonly world: World }): Next {
  let world = before;
  ref.note('VG-RND-1', () => `Round ${world.round} begins`);
  for (const { side, starting, broken, power } of before.warbands) {
    const { length } = modelsOf(world, side);
    if (broken) ref.note('VG-NRV-2', () => `${side} is broken, with ${length} of its ${starting} models left`);
    if (power !== undefined) continue;
    const rolled = length > 0 ? rollPower(ref, world, side) : 0;
    ref.note('VG-RND-5', () => `${side} has ${rolled} Power`);
    world = withWarband(world, side, { power: rolled });
  }
  return end(world);
}

/** VG-RND-5: a point of Power, already paid, clears a model's fatigue. */
export function clearFatigue(ref: Referee, world: World, model: number): World {
  ref.note('VG-RND-5', () => `${world.models[model]!.who.name}: fatigue cleared, for 1 Power`);
  return marked(world, model, { fatigued: false });
}

/** VG-RND-1 and VG-RND-7: the end phase, where the last of the Power may clear fatigue. */
export function endRound(ref: Referee, { world: before }: { readonly world: World }): Next {
  let world = before;
  for (const { who, fatigued } of before.models) {
    if (!fatigued || powerOf(world, who.side) === 0) continue;
    const clears = ref.choose<boolean>({
      name: 'clear-fatigue',
      rule: 'VG-RND-7',
      side: who.side,
      prompt: () => `Clear the fatigue of ${who.name}, with ${powerOf(world, who.side)} Power left?`,
      policy: 'Power left in the end phase clears fatigue, in the order that the models are listed.',
      pick: () => true,
      options: () => [
        { answer: true, label: 'Clear it, for 1 Power' },
        { answer: false, label: 'Leave it' },
      ],
      declined: false,
    });
    if (clears) world = clearFatigue(ref, drained(world, who.side, 1), who.index);
  }
  ref.note('VG-RND-1', () => `Round ${world.round} ends`);
  return end({
    ...world,
    models: world.models.map((model) => (isRemoved(model) ? model : { ...model, activated: false })),
    // VG-NRV-2: this is the start of the next round, and the only time that a warband is counted.
    warbands: world.warbands.map((each) => ({ ...each, broken: countsAsBroken(world, each), power: undefined })),
    round: world.round + 1,
    side: firstToFinish(world)!,
    finishedFirst: undefined,
    activation: [],
  });
}

/** Whose action is next, or the start or the end of a round. */
export function nextInRound(world: World): { readonly side: string } | { readonly upkeep: Next } {
  if (world.warbands.some(({ power }) => power === undefined)) return { upkeep: go(beginRound, { world }) };
  const side = sideToAct(world);
  return side === undefined ? { upkeep: go(endRound, { world }) } : { side };
}
