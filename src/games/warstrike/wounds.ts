import { citeImpossibleRoll, go, type Referee, type Roller } from '../../toolkit.ts';
import { withoutAim } from './attack-hints.ts';
import { type Arm, type Attack, die } from './attacks.ts';
import { armsOf, type Model } from './cards.ts';
import { chooseCasualty, DEAD, STRUCK, UNHURT, type Victims } from './policies.ts';
import type { Occasion } from './traits.ts';
import { say } from './wording.ts';
import { type Next, type Stand, without, type World } from './world.ts';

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

/** What some attacks have done. `struck` were hit and live, and `count` is of hits and penetrations. */
export type Harm = Readonly<Record<'dead' | 'struck', readonly Model[]> & Record<'count' | 'dice', number>>;

/** All of one side's swings, or all of its shots. `Rest` is whatever `finish` needs. */
export interface Attacks<Rest> {
  readonly volleys: readonly Volley[];
  readonly occasion: Occasion;
  readonly victims: Victims;
  /** Those who take a volley's hits once all the `victims` are dead. */
  readonly beyond?: (world: World, volley: Volley) => Victims;
  /** Keeps no account of who was struck or of dice, so that exact odds have few states. */
  readonly brief: boolean;
  /** Whether the answer to the question is the same whichever of the `victims` die. */
  readonly alike?: boolean;
  readonly rest: Rest;
  readonly finish: (ref: Referee, world: World, harm: Harm, rest: Rest) => Next;
}

export interface Attacking<Rest> {
  readonly world: World;
  readonly attacks: Attacks<Rest>;
  readonly volley: number;
  /** `wounds` are by each model's id. */
  readonly soFar: { readonly wounds: readonly number[]; readonly count: number; readonly dice: number };
  /** Those still to be resolved; and of them, how many the attacker allocates, and how many allow no save. */
  readonly hits: { readonly all: number; readonly aimed: number; readonly piercing: number };
}

const NO_HITS = { all: 0, aimed: 0, piercing: 0 };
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

const onwards = <Rest>(state: Attacking<Rest>): Next =>
  go(state.hits.all > 0 ? takeHit<Rest> : nextVolley<Rest>, state);

export function makeAttacks<Rest>(world: World, attacks: Attacks<Rest>): Next {
  const soFar = { wounds: world.board.stands.map(() => UNHURT), count: 0, dice: 0 };
  return onwards({ world, attacks, volley: -1, soFar, hits: NO_HITS });
}

function nextVolley<Rest>(ref: Referee, { world, attacks, volley: last, soFar }: Attacking<Rest>): Next {
  const [{ volleys, occasion, victims, beyond, brief }, { wounds, count }] = [attacks, soFar];
  const volley = volleys[last + 1];
  if (!volley || (!beyond && victims.every((rank) => rank.every(({ id }) => wounds[id] === DEAD)))) {
    const [dead, struck]: [Model[], Model[]] = [[], []];
    for (const stand of world.board.stands)
      if (stand && wounds[stand.of.id] !== UNHURT) (wounds[stand.of.id] === DEAD ? dead : struck).push(stand.of);
    const after = without(world, dead, volleys[0]?.arm.isGun ? 'killed-by-shots' : 'killed-by-swings');
    return attacks.finish(ref, after, { dead, struck, count, dice: soFar.dice }, attacks.rest);
  }
  const { arm, target } = volley;
  const { hits, dice } = ref.call(rollToHit, { attack: arm.against(target, occasion), arm, dice: volley.dice, brief });
  return onwards({ world, attacks, volley: last + 1, soFar: { wounds, count, dice: soFar.dice + dice }, hits });
}

/** WS-HTH-6: hits are allocated and resolved one at a time, and those left over count for nothing. */
function takeHit<Rest>(ref: Referee, { world, attacks, volley: index, soFar, hits }: Attacking<Rest>): Next {
  const [{ occasion, victims, beyond, brief }, volley] = [attacks, attacks.volleys[index]!];
  const [{ arm, target }, { wounds }, aimed] = [volley, soFar, hits.aimed > 0];
  // The 6+6s go first, and pass the save outright only if a 6 does.
  const piercing =
    hits.piercing > 0 &&
    (!aimed || hits.piercing === hits.all || arm.against(target, occasion).toHit.piercing.includes(6));
  const left = { all: hits.all - 1, aimed: hits.aimed - Number(aimed), piercing: hits.piercing - Number(piercing) };
  // WS-SHT-5: shots go to models in the combat first. WS-SHT-6: a 6+6 goes only to those.
  const model =
    chooseCasualty(ref, victims, wounds, arm, aimed) ??
    (beyond && !aimed ? chooseCasualty(ref, beyond(world, volley), wounds, arm, false) : undefined);
  if (!model) {
    ref.note(!arm.isGun ? 'WS-HTH-6' : aimed ? 'WS-SHT-6' : 'WS-SHT-5', say.hitsLost(aimed && beyond ? 1 : hits.all));
    return onwards({ world, attacks, volley: index, soFar, hits: aimed && beyond ? left : NO_HITS });
  }
  const { result, dice } = ref.call(rollToKill, {
    attack: arm.against(armsOf(model).kind, occasion),
    by: model,
    piercing,
  });
  if (result === 'dies') ref.note('WS-HTH-5', say.isKilled(model));
  const wound = result === 'dies' ? DEAD : brief ? UNHURT : STRUCK;
  const after = {
    wounds: wound === wounds[model.id] ? wounds : wounds.with(model.id, wound),
    // WS-CC-8: a hit adds 1, and a failed or impossible save 1 more.
    count: soFar.count + (result === 'saved' ? 1 : 2),
    dice: brief ? 0 : soFar.dice + dice,
  };
  return onwards({ world, attacks, volley: index, soFar: after, hits: left });
}
takeHit.gist = withoutAim;
