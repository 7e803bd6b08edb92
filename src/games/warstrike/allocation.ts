import type { Referee } from '../../engine/referee.ts';
import type { Arm } from './attacks.ts';
import { isEngaged } from './combat.ts';
import type { Model, ModelName } from './models.ts';
import { type Stand, stateOf, type World } from './world.ts';

/** Models that can take hits, in bands: those that their owner would miss least come first. */
export type Tiers = readonly (readonly Model[])[];

const DEFENDER =
  'Plainest first: the defender spreads hits over its rank and file, engaged ones first, and spares special weapons, leaders and heroes.';
const ATTACKER = 'Best first: the attacker puts a 6+6 on a hero, or else a leader, or else a special model.';

/** WS-CC-5: for allocating wounds, these models count as one unit. */
export function tiersOf(world: World, stands: readonly Stand[], enemies: readonly Stand[]): Tiers {
  const tiers: (Model[] | undefined)[] = [];
  for (const stand of stands) {
    const model = stand.of;
    const worth = Math.max(model.worth, stateOf(world, model.unit).leader === model ? 3 : 0);
    (tiers[2 * worth + (isEngaged(stand, enemies) ? 0 : 1)] ??= []).push(model);
  }
  return tiers.filter((tier) => tier !== undefined);
}

/** What the attacks so far have done to each model, by its id. */
export type Harm = readonly number[];
export const [UNHURT, STRUCK, DEAD] = [0, 1, 2];

function byPolicy(tiers: Tiers, harm: Harm, aimed: boolean): Model | undefined {
  for (let index = 0; index < tiers.length; index++) {
    let first: Model | undefined;
    for (const model of tiers[aimed ? tiers.length - 1 - index : index]!) {
      if (harm[model.id] === DEAD) continue;
      if (aimed || harm[model.id] === UNHURT) return model;
      first ??= model;
    }
    if (first) return first;
  }
  return undefined;
}

/** Who takes the next hit, if anyone is left to. WS-HTH-2: the defender says, unless the hit is a 6+6. */
export function allocate(ref: Referee, tiers: Tiers, harm: Harm, arm: Arm, aimed: boolean): Model | undefined {
  const usual = byPolicy(tiers, harm, aimed);
  if (!usual) return undefined;
  const living = () => tiers.flat().filter(({ id }) => harm[id] !== DEAD);
  const name = ref.choose<ModelName>({
    name: 'casualties',
    rule: !aimed ? (arm.isGun ? 'WS-SHT-5' : 'WS-HTH-6') : arm.isGun ? 'WS-SHT-6' : 'WS-HTH-2',
    side: aimed ? arm.kind.unit.side : usual.unit.side,
    prompt: () => `Who takes ${aimed ? 'the 6+6' : 'a hit'} from ${arm.kind.unit.name} (${arm.weapon.name})?`,
    policy: aimed ? ATTACKER : DEFENDER,
    routine: true,
    pick: () => usual.name,
    options: () => living().map((model) => ({ answer: model.name, label: model.label })),
  });
  if (name === usual.name) return usual;
  return living().find((model) => model.unit.name === name.unit && model.name.model === name.model);
}
