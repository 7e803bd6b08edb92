import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { inchesOf, listed } from '../../engine/wording.ts';
import { combatsOn } from './combat.ts';
import { type Camp, type Model, otherCamp, type Unit } from './models.ts';
import { beginCombat } from './round.ts';
import { modelsLeft, type Next, stateOf, unitsOf, type World } from './world.ts';

export const isReady = (world: World, unit: Unit): boolean =>
  !stateOf(world, unit).activated && modelsLeft(world, unit) > 0;

/** WS-ACT-1: sides alternate units, and one with none left passes. Nobody, once the Action Phase is over. */
export function campToAct(world: World): Camp | undefined {
  return [world.active, otherCamp(world.active)].find((camp) =>
    world.field.units.some((unit) => unit.camp === camp && isReady(world, unit)),
  );
}

/** WS-CC-2: the unit that started it is the first attacker. WS-CC-13: if none did, the active player attacks. */
function firstAttacker(ref: Referee, world: World, models: readonly Model[]): Camp {
  const [starter] = unitsOf(models)
    .filter((unit) => stateOf(world, unit).started > 0)
    .sort((a, b) => stateOf(world, a).started - stateOf(world, b).started);
  if (starter) ref.note('WS-CC-2', () => `${starter.name} started this combat, and attacks first`);
  else ref.note('WS-CC-13', () => `Nobody started this combat, so ${world.field.sides[world.active]} attacks first`);
  return starter?.camp ?? world.active;
}

/** WS-CC-11: separate combats are fought in the order that the active player picks. */
function chooseCombat(ref: Referee, world: World, combats: readonly Model[][]): Model[] {
  if (combats.length === 1) return combats[0]!;
  const number = ref.choose<number>({
    name: 'combat-order',
    rule: 'WS-CC-11',
    side: world.field.sides[world.active],
    prompt: () => 'Which combat is fought next?',
    policy: 'In order: separate combats are fought in the order of their units.',
    pick: () => 1,
    options: () =>
      combats.map((models, index) => ({ answer: index + 1, label: listed(unitsOf(models).map(({ name }) => name)) })),
  });
  return combats[number - 1]!;
}

interface Phase {
  readonly world: World;
  /** The models whose combats have been fought. */
  readonly fought: readonly Model[];
}

/** WS-CC-1: combats are fought in the Close Combat Phase, each to its end; and then the turn is over. */
export function closeCombatPhase(ref: Referee, { world, fought }: Phase): Next {
  const waiting = combatsOn(world).filter((models) => models.some((model) => !fought.includes(model)));
  if (waiting.length === 0) {
    for (const unit of world.field.units) {
      if (stateOf(world, unit).started === 0 || unit.models.some((model) => fought.includes(model))) continue;
      const why = `it has no model within ${inchesOf(world.options['combat-range'])} of an enemy`;
      ref.note('WS-CC-1', () => `The combat that ${unit.name} started is not fought: ${why}`);
    }
    ref.note('WS-ACT-1', () => `Turn ${world.turn} ends`);
    const states = world.states.map((state) => ({ ...state, activated: false, started: 0 }));
    return end({ ...world, states, turn: world.turn + 1 });
  }
  const models = chooseCombat(ref, world, waiting);
  const inCamp = (camp: Camp) => models.filter((model) => model.camp === camp);
  const sequel = (after: World) => go(closeCombatPhase, { world: after, fought: [...fought, ...models] });
  const terms = { first: firstAttacker(ref, world, models), rounds: Infinity, brief: false, sequel };
  return beginCombat(world, [inCamp(0), inCamp(1)], terms);
}

export function next(world: World): { side: string } | { upkeep: Next } {
  const camp = campToAct(world);
  return camp === undefined
    ? { upkeep: go(closeCombatPhase, { world, fought: [] }) }
    : { side: world.field.sides[camp] };
}
