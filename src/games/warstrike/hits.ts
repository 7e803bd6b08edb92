import { citeImpossibleRoll, type Referee, type Roller } from '../../toolkit.ts';
import { type Arm, type Attack, die } from './attacks.ts';
import { armsOf, type Model } from './cards.ts';
import { chooseCasualty, DEAD, type Hit, STRUCK, UNHURT } from './policies.ts';
import type { Occasion } from './traits.ts';
import { say } from './wording.ts';
import type { Stand, World } from './world.ts';

/** Like attacks on one kind of model, rolled together. */
export interface Volley {
  readonly arm: Arm;
  readonly target: Model;
  dice: number;
  readonly from: Stand[];
}

/** Adds one model's dice to the volley that they belong in. */
export function join(volleys: Volley[], from: Stand, arm: Arm, enemy: Model, dice: number): void {
  const target = armsOf(enemy).kind;
  const volley = volleys.find((each) => (each.arm === arm && each.target === target) || arm.mustRollWith(target, each));
  if (volley) {
    volley.dice += dice;
    volley.from.push(from);
  } else if (dice > 0) volleys.push({ arm, target, dice, from: [from] });
}

const [SIXES, SIXES_AND_OUTRIGHT] = [{ faces: [6] }, { faces: [6], outright: true }];
const AIM = die('follow-up', 'to follow up a 6', 'WS-HTH-2', 6);
const LONG_SHOT = die('follow-up', 'to follow up a 6', 'WS-HTH-3', 6);
const CHINK = die('follow-up', 'to follow up a 1', 'WS-HTH-4', 2);

export function rollToHit(
  ref: Referee,
  { attack, arm, dice, brief }: { attack: Attack; arm: Arm; dice: number; brief: boolean },
) {
  const [by, { dice: stages, possible, isAutomatic, piercing: faces }] = [arm.kind.unit, attack.toHit];
  const watch = faces.length > 0 ? SIXES_AND_OUTRIGHT : SIXES;
  const { successes, watched: sixes, outright = 0 } = ref.tally({ by, using: arm.weapon.name, dice, stages }, watch);
  const doubles = sixes > 0 ? ref.roll({ by, dice: sixes, stages: possible ? AIM : LONG_SHOT }) : 0;
  // WS-HTH-2: a 6+6 lets the attacker allocate the hit. WS-HTH-3: where the test is impossible, a 6+6 is what hits.
  const all = possible ? successes : Math.max(0, successes - sixes + doubles);
  const aimed = possible ? Math.min(all, doubles) : 0;
  const piercing = possible ? outright : Math.min(all, doubles, outright);
  return { hits: { all, aimed, piercing }, dice: brief || isAutomatic ? 0 : dice + sixes };
}

export function rollToKill(ref: Referee, { attack, by, piercing }: { attack: Attack; by: Roller; piercing: boolean }) {
  const { save, saveEffects, certain, toughness, survive } = attack.toKill;
  let dice = 0;
  // WS-HTH-4: a save, if one is possible; and a 1+1 fails even a certain one.
  if (save && !piercing) {
    if (ref.roll({ by, dice: 1, stages: save }) > 0) return { result: 'saved', dice: 1 } as const;
    if (certain && ref.roll({ by, dice: 1, stages: CHINK }) > 0) return { result: 'saved', dice: 2 } as const;
    dice = certain ? 2 : 1;
  } else {
    ref.note('WS-HTH-4', say.noSave(by));
    if (!save) citeImpossibleRoll(ref, by, 'save', saveEffects);
  }
  // WS-HTH-5: it dies unless some die beats the Strength or Firepower. A survivor carries no damage.
  const lives = ref.roll({ by, dice: toughness, stages: survive }) > 0;
  return { result: lives ? 'survives' : 'dies', dice: dice + toughness } as const;
}

/** In the order that they are resolved. The attacker allocates one that is `aimed`, and one that is `piercing` allows no save. */
export const KINDS_OF_HIT = [
  { aimed: true, piercing: true },
  { aimed: true, piercing: false },
  { aimed: true, piercing: true },
  { aimed: false, piercing: true },
  { aimed: false, piercing: false },
] as const;

/** Rolls a volley, for how many hits it makes of each kind. */
export function hitsOf(ref: Referee, { arm, target, dice: rolled }: Volley, occasion: Occasion, brief: boolean) {
  const attack = arm.against(target, occasion);
  const { hits, dice } = ref.call(rollToHit, { attack, arm, dice: rolled, brief });
  const { all, aimed, piercing } = hits;
  // The 6+6s go first, and pass the save outright only if a 6 does, or if no other hits are left that could.
  const first = attack.toHit.piercing.includes(6) ? Math.min(aimed, piercing) : 0;
  const last = Math.max(0, aimed + piercing - all - first);
  const both = first + last;
  return { hits: [first, aimed - both, last, piercing - both, all - aimed - piercing + both], dice };
}

/** Allocates a hit and resolves it, given each model's wounds by its id; or does nothing, if nobody is left to take it. */
export function takeHit(ref: Referee, hit: Hit, wounds: readonly number[], world?: World) {
  const [{ piercing, arm, occasion, brief }, model] = [hit, chooseCasualty(ref, hit, wounds, world)];
  if (!model) return undefined;
  const { result, dice } = ref.call(rollToKill, {
    attack: arm.against(armsOf(model).kind, occasion),
    by: model,
    piercing,
  });
  if (result === 'dies') ref.note('WS-HTH-5', say.isKilled(model));
  const wound = result === 'dies' ? DEAD : brief ? UNHURT : STRUCK;
  return {
    wounds: wound === wounds[model.id] ? wounds : wounds.with(model.id, wound),
    // WS-CC-8: a hit adds 1, and a failed or impossible save 1 more.
    count: result === 'saved' ? 1 : 2,
    dice: brief ? 0 : dice,
  };
}
