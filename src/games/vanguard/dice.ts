import {
  type Bearing,
  changesTold,
  type Effect,
  type Pool,
  type Stage,
  titleOf,
  traitEffects,
  type Traits,
  type Weapon,
} from '../../toolkit.ts';
import type { Keys } from './fields.ts';
import { type Circumstance, holding } from './language.ts';
import { type Card, isHurt, unitOf, type World } from './models.ts';
import { heldBy, SCOPES, valueOf } from './scopes.ts';

/** All that decides the dice of one attack. */
export interface Attack {
  readonly by: Card;
  readonly on: Card;
  /** None in melee. */
  readonly weapon: Weapon<Keys> | undefined;
  readonly circumstances: readonly Circumstance[];
  /** A Charge that touched difficult terrain. */
  readonly slowed: boolean;
  /** Dice bought with Power. */
  readonly bought: number;
  /** The traits that count in it: the attacker's with its weapon's, and the target's. */
  readonly own: Traits;
  readonly against: Traits;
  /** A friend with Swarm helps to outnumber the target. */
  readonly swarming?: boolean;
  /** Hits that are scored with no roll. */
  readonly automatic?: { readonly hits: number; readonly source: string };
}

/** An attack before its traits are gathered. `group` is how many others of its group join it, if it is in one. */
export interface Plan extends Omit<Attack, 'circumstances' | 'own' | 'against'> {
  readonly facts: Partial<Record<Circumstance, boolean>>;
  readonly group?: number | undefined;
  /** The optional traits that each has chosen. */
  readonly chosen?: readonly string[] | undefined;
  readonly chosenAgainst?: readonly string[];
}

export function attackFrom(world: World, plan: Plan): Attack {
  const { by, on, weapon, slowed, bought: dice, swarming, automatic, facts, group, chosen, chosenAgainst } = plan;
  const target = unitOf(world, on);
  const circumstances = holding({
    'knocked-down': target.marks['knocked-down'],
    braced: target.marks.braced,
    hurt: isHurt(target),
    taller: by.height > on.height,
    'as-tall': by.height === on.height,
    'height-2': on.height <= 2,
    group: group !== undefined,
    together: Boolean(group),
    ...facts,
  });
  const [mine, theirs] = [heldBy(world, by, { chosen, weapon }), heldBy(world, on, { chosen: chosenAgainst })];
  const counts = { attacker: 1 + (group ?? 0) };
  const own = SCOPES.granting(by, mine, { enemy: [SCOPES.granting(on, theirs)], circumstances, weapon, counts });
  const against = SCOPES.granting(on, theirs, { enemy: [own], circumstances, weapon });
  return { by, on, weapon, slowed, bought: dice, swarming, automatic, circumstances, own, against };
}

export type Maybe = Effect | false;

// VG-DIE-1: a 1 always fails, and an 8 always succeeds.
const NATURAL: Effect = { source: 'Natural roll', rule: 'VG-DIE-1', fails: [1], succeeds: [8] };
// VG-DIE-2: an 8 adds a die.
const EXPLODING: Effect = { source: 'Exploding', rule: 'VG-DIE-2', explode: [8] };
// VG-RND-3: Brace lowers the Armour number.
const BRACED: Effect = { source: 'Braced', rule: 'VG-RND-3', modify: 1 };

export const bought = (dice: number): Maybe => dice > 0 && { source: 'Power', rule: 'VG-RND-5', dice };

type Roll = Pick<Stage, 'name' | 'label' | 'rule'>;

/** A roll of d8s, bent by these effects and by both sides' traits. */
export function d8(roll: Roll & Pick<Stage, 'target'>, effects: Maybe[], bearing: Bearing): Stage {
  const all = [NATURAL, ...effects.filter((effect) => effect !== false), ...traitEffects(roll.name, bearing)];
  return { sides: 8, effects: all, ...roll };
}

/** The same against one of a model's stats, as traits change it. */
export function rollOn(
  { profile }: Card,
  stat: 'melee' | 'ranged' | 'armour' | 'nerve',
  roll: Roll,
  effects: Maybe[],
  bearing: Bearing,
): Stage {
  const target = Math.max(1, valueOf(stat, profile.stats[stat], bearing) ?? profile.need(stat));
  const told = target === profile.stats[stat] ? [] : changesTold(stat, bearing, `${titleOf(stat)} is ${target}+`);
  return d8({ target, ...roll }, [...told, ...effects], bearing);
}

/** How the traits of an attack bear on the attacker's rolls, and on those of its target. */
export function inAttack({ own, against, circumstances, weapon }: Attack): Bearing {
  return { own: [own], enemy: [against], circumstances, weapon };
}

export function againstAttack({ own, against, circumstances, weapon }: Attack): Bearing {
  return { own: [against], enemy: [own], circumstances, weapon };
}

function bonusDice({ circumstances, slowed, weapon, swarming }: Attack): Maybe[] {
  // VG-MEL-4: a retaliation has no bonus dice.
  if (weapon || circumstances.includes('retaliating')) return [];
  const outnumbering = swarming
    ? { source: 'Outnumbering, with a Swarm', rule: 'VG-SPC-10', dice: 2 }
    : { source: 'Outnumbering', rule: 'VG-MEL-2', dice: 1 };
  return [
    circumstances.includes('charging') && !slowed && { source: 'Charge', rule: 'VG-ENG-4', dice: 1 },
    circumstances.includes('outnumbering') && outnumbering,
    circumstances.includes('knocked-down') && { source: 'Target knocked down', rule: 'VG-MEL-2', dice: 1 },
  ];
}

function ownDice(attack: Attack): number {
  const [{ by, weapon }, stat] = [attack, attack.weapon ? 'ranged-dice' : 'melee-dice'] as const;
  return valueOf(stat, weapon?.dice ?? by.profile.stats[stat], inAttack(attack)) ?? by.profile.need(stat);
}

function automaticHits({ by, automatic }: Attack): Pool {
  const effects = [{ source: automatic!.source, rule: 'VG-ABL-3', automatic: 'all' as const }];
  return { by, dice: automatic!.hits, stages: [{ name: 'hit', rule: 'VG-ABL-3', sides: 8, target: 1, effects }] };
}

/** VG-MEL-1 and VG-SHT-1: melee dice against Melee, or ranged dice against Ranged. */
export function attackDice(attack: Attack): Pool {
  if (attack.automatic) return automaticHits(attack);
  const [{ by, weapon, circumstances }, own] = [attack, ownDice(attack)];
  const effects = [
    ...bonusDice(attack),
    bought(attack.bought),
    circumstances.includes('obscured') && { source: 'Sight partly blocked', rule: 'VG-SHT-1', modify: -1 },
    EXPLODING,
  ];
  const roll = { name: 'hit', rule: weapon ? 'VG-SHT-1' : 'VG-MEL-1' };
  const stat = weapon ? 'ranged' : 'melee';
  // A card with a dash for both the dice and the number makes no attack, bonus dice or not.
  if (own === 0 && valueOf(stat, by.profile.stats[stat], inAttack(attack)) === undefined)
    return { by, using: weapon?.name, dice: 0, stages: [d8({ ...roll, target: 8 }, [], inAttack(attack))] };
  const stage = rollOn(by, stat, roll, effects, inAttack(attack));
  // VG-SPC-13: bonus dice are for the first target only.
  const isSecondary = circumstances.includes('secondary');
  if (own > 0 && !isSecondary) return { by, using: weapon?.name, dice: own, stages: [stage] };
  // An effect adds dice only to a roll that has some, so a model with none rolls the game's bonus dice as its own.
  const bonus = stage.effects.filter(({ dice = 0, rule }) => dice > 0 && (isSecondary || rule.startsWith('VG-')));
  const dice = isSecondary ? own : bonus.reduce((sum, effect) => sum + effect.dice!, 0);
  const stages = [{ ...stage, effects: stage.effects.filter((effect) => !bonus.includes(effect)) }];
  return { by, using: weapon?.name, dice, stages };
}

export function armourRoll(card: Card, rule: string, effects: Maybe[], bearing: Bearing): Stage {
  return rollOn(card, 'armour', { name: 'armour', label: 'for Armour', rule }, effects, bearing);
}

/** The target's Armour roll against an attack. */
export function armourAgainst(attack: Attack): Stage {
  const { on, weapon, circumstances } = attack;
  // VG-ARC-3 and VG-ARC-4: from the rear, the Armour number is 1 higher.
  const source = `From the rear, ${weapon ? 'Piercing' : 'Crushing Strength'} (1)`;
  const effects = [
    circumstances.includes('rear') && { source, rule: 'VG-ARC-3', modify: -1 },
    circumstances.includes('braced') && BRACED,
    on.options['armour-explodes'] && EXPLODING,
  ];
  return armourRoll(on, weapon ? 'VG-SHT-1' : 'VG-MEL-1', effects, againstAttack(attack));
}
