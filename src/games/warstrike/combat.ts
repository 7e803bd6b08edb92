import { CONTACT } from '../../space/point.ts';
import { isNearAny, linked } from '../../space/sliding/body.ts';
import { type ByCamp, type Camp, type Model, otherCamp, type Unit } from './models.ts';
import { type Ending, type Sequel, type Stand, standing, standsOf, type World } from './world.ts';

/** What holds for the whole of one combat. */
export interface Terms {
  /** WS-CC-2: the side of the unit that started it. */
  readonly first: Camp;
  /** Where a question stops it. */
  readonly rounds: number;
  /** It ends after the first swings, so nothing is kept that only later steps need. */
  readonly brief: boolean;
  /** Left out where the combat is itself the question. */
  readonly sequel: Sequel | undefined;
}

export interface Combat {
  readonly terms: Terms;
  readonly round: number;
  readonly attacker: Camp;
  /** Who was in the combat when this round began. */
  readonly members: ByCamp<readonly Model[]>;
  /** How many steps of the round have begun. */
  readonly steps: number;
  /** The units that failed Leadership this round; and those of them that were below half strength. */
  readonly failed: readonly Unit[];
  readonly running: readonly Unit[];
  /** The models that a swing has hit this round, and those that have fired a two-handed weapon. */
  readonly struck: readonly Model[];
  readonly braced: readonly Model[];
  /** Whether each side has had a model killed this round. */
  readonly bloodied: ByCamp<boolean>;
  /** Each side's hits and penetrations towards its next marker. */
  readonly counts: ByCamp<number>;
  /** The last round in which an attack was rolled or a model moved. */
  readonly stirred: number;
  /** The models that have left the combat on a failed test. */
  readonly runaways: readonly Model[];
  /** What left no enemies in range of each other, if anything has, and who gave way. */
  readonly parting: { readonly camp: Camp; readonly how: Ending } | undefined;
  readonly dice: number;
}

export interface Fray {
  readonly world: World;
  readonly combat: Combat;
}

export const attackersIn = ({ world, combat }: Fray): Stand[] => standing(world, combat.members[combat.attacker]);

export const defendersIn = ({ world, combat }: Fray): Stand[] =>
  standing(world, combat.members[otherCamp(combat.attacker)]);

/** WS-CC-11: engaged means base contact. */
export const isEngaged = (stand: Stand, enemies: readonly Stand[]): boolean => isNearAny(stand, enemies, CONTACT);

/** WS-CC-3: every model within combat range of an enemy model, whatever its unit. */
function inRange(world: World): Stand[] {
  const range = world.options['combat-range'];
  const camps = [standsOf(world, 0), standsOf(world, 1)] as const;
  const found: Stand[] = [];
  for (const stand of world.stands) {
    if (stand && isNearAny(stand, camps[otherCamp(stand.of.camp)], range)) found.push(stand);
  }
  return found;
}

/** WS-CC-11: groups linked by the combat range are one combat. */
export function combatsOn(world: World): Model[][] {
  return linked(inRange(world), world.options['combat-range']).map((group) => group.map(({ of }) => of));
}

/** Who is now in the combat that these models were in. */
export function whoIsIn(world: World, before: ByCamp<readonly Model[]>): ByCamp<Model[]> {
  const wasIn = ({ of }: Stand) => before[of.camp].includes(of);
  let stands = inRange(world);
  if (!stands.every(wasIn)) {
    const groups = linked(stands, world.options['combat-range']).filter((group) => group.some(wasIn));
    stands = groups.flat().sort((a, b) => a.of.id - b.of.id);
  }
  const members: ByCamp<Model[]> = [[], []];
  for (const { of } of stands) members[of.camp].push(of);
  return members;
}

/** After models of one side have moved or died: notes it, if that is what parts the two sides. */
export function afterChange(world: World, combat: Combat, camp: Camp, how: Ending): Fray {
  const range = world.options['combat-range'];
  const enemies = standing(world, combat.members[1]);
  for (const { id } of combat.members[0]) {
    const stand = world.stands[id];
    if (stand && isNearAny(stand, enemies, range))
      return { world, combat: combat.parting ? { ...combat, parting: undefined } : combat };
  }
  const isGone = standing(world, combat.members[camp]).length === 0;
  return { world, combat: combat.parting && !isGone ? combat : { ...combat, parting: { camp, how } } };
}

/** Spelt out, as a spread is several times slower and this is done at every step. */
export function atNextStep(combat: Combat): Combat {
  const { terms, round, attacker, members, steps, failed, running, struck, braced } = combat;
  const { bloodied, parting, counts, stirred, runaways, dice } = combat;
  // prettier-ignore
  return { terms, round, attacker, members, steps: steps + 1, failed, running, struck, braced, bloodied, parting, counts, stirred, runaways, dice };
}

export const stirring = (combat: Combat): Combat =>
  combat.stirred === combat.round ? combat : { ...combat, stirred: combat.round };
