import type { Watch } from '../../dice/pool.ts';
import { needsNoRoll } from '../../dice/stage.ts';
import type { Referee, Roller } from '../../engine/referee.ts';
import { go } from '../../engine/steps.ts';
import { citeEffects, ON_FACES } from '../../engine/trait-use.ts';
import { plural } from '../../engine/wording.ts';
import { allocate, DEAD, type Harm, STRUCK, type Tiers, UNHURT } from './allocation.ts';
import { type Arm, type Attack, die, type Kind } from './attacks.ts';
import type { Model } from './models.ts';
import type { Occasion } from './traits.ts';
import { type Next, type Stand, without, type World } from './world.ts';

/** Like attacks on like targets, rolled together. */
export interface Volley {
  readonly arm: Arm;
  readonly target: Kind;
  dice: number;
  readonly from: Stand[];
}

/** Adds one model's dice to the volley that they belong in. */
export function join(volleys: Volley[], from: Stand, arm: Arm, target: Kind, dice: number): void {
  for (const volley of volleys) {
    if ((volley.arm !== arm || volley.target !== target) && !arm.mustRollWith(target, volley)) continue;
    volley.dice += dice;
    volley.from.push(from);
    return;
  }
  if (dice > 0) volleys.push({ arm, target, dice, from: [from] });
}

interface Account {
  /** Hits and penetrations. */
  readonly count: number;
  readonly dice: number;
}

/** What the attacks have done in the end. */
export interface Toll extends Account {
  readonly dead: readonly Model[];
  /** Those who were hit, and live. */
  readonly struck: readonly Model[];
}

/** All of one side's swings, or all of its shots. `Rest` is whatever `finish` needs. */
export interface Onslaught<Rest> {
  readonly volleys: readonly Volley[];
  readonly occasion: Occasion;
  readonly victims: Tiers;
  /** Those who take a volley's hits once all the `victims` are dead. */
  readonly beyond: ((world: World, volley: Volley) => Tiers) | undefined;
  /** Keeps no account of who was struck or of dice, so that exact odds have few states. */
  readonly brief: boolean;
  /** Whether the answer to the question is the same whichever of the `victims` die. */
  readonly alike?: boolean;
  readonly rest: Rest;
  /** Given the world with the dead removed. */
  readonly finish: (ref: Referee, world: World, toll: Toll, rest: Rest) => Next;
}

interface Striking<Rest> {
  readonly world: World;
  readonly onslaught: Onslaught<Rest>;
  readonly volley: number;
  readonly toll: Account & { readonly harm: Harm };
  readonly hits: Hits;
}

interface Hits {
  readonly all: number;
  /** Of those, how many the attacker allocates; and how many allow no save. */
  readonly aimed: number;
  readonly piercing: number;
}

const NO_HITS: Hits = { all: 0, aimed: 0, piercing: 0 };
const SIXES: Watch = { faces: [6] };
const SIXES_AND_OUTRIGHT: Watch = { ...SIXES, outright: true };
const AIM = die('follow-up', 'to follow up a 6', 'WS-HTH-2', 6);
const LONG_SHOT = die('follow-up', 'to follow up a 6', 'WS-HTH-3', 6);
const CHINK = die('follow-up', 'to follow up a 1', 'WS-HTH-4', 2);

interface Rolling {
  readonly attack: Attack;
  readonly arm: Arm;
  readonly dice: number;
  readonly brief: boolean;
}

export function rollToHit(ref: Referee, { attack, arm, dice, brief }: Rolling): { hits: Hits; dice: number } {
  const [by, { dice: stages, possible, piercing: faces }] = [arm.kind.unit, attack.toHit];
  const watch = faces.length > 0 ? SIXES_AND_OUTRIGHT : SIXES;
  const { successes, watched: sixes, outright = 0 } = ref.tally({ by, using: arm.weapon.name, dice, stages }, watch);
  const doubles = sixes > 0 ? ref.roll({ by, dice: sixes, stages: possible ? AIM : LONG_SHOT }) : 0;
  // WS-HTH-2: a 6+6 lets the attacker allocate the hit. WS-HTH-3: where the test is impossible, a 6+6 is what hits.
  const all = possible ? successes : Math.max(0, successes - sixes + doubles);
  const aimed = possible ? Math.min(all, doubles) : 0;
  const piercing = possible ? outright : Math.min(all, doubles, outright);
  return { hits: { all, aimed, piercing }, dice: brief || needsNoRoll(stages[0]) ? 0 : dice + sixes };
}

interface Hit {
  readonly attack: Attack;
  readonly by: Roller;
  readonly piercing: boolean;
}

export function rollToKill(ref: Referee, { attack, by, piercing }: Hit) {
  const { save, certain, toughness, survive } = attack.toKill;
  let dice = 0;
  // WS-HTH-4: a save, if one is possible; and a 1+1 fails even a certain one.
  if (save && !piercing) {
    if (ref.roll({ by, dice: 1, stages: save }) > 0) return { result: 'saved', dice: 1 } as const;
    if (certain && ref.roll({ by, dice: 1, stages: CHINK }) > 0) return { result: 'saved', dice: 2 } as const;
    dice = certain ? 2 : 1;
  } else {
    ref.note('WS-HTH-4', () => `${by.name}: no save`);
    if (!save) citeEffects(ref, by, 'save', attack.saveEffects, [...ON_FACES, 'dice', 'ignore', 'multiply']);
  }
  // WS-HTH-5: it dies unless some die beats the Strength or Firepower. A survivor carries no damage.
  const lives = ref.roll({ by, dice: toughness, stages: survive }) > 0;
  return { result: lives ? 'survives' : 'dies', dice: dice + toughness } as const;
}

function onwards<Rest>(state: Striking<Rest>): Next {
  const { onslaught, volley, hits } = state;
  const left = (onslaught.volleys.length - volley) * 1e6 + hits.all;
  return go(hits.all > 0 ? takeHit<Rest> : nextVolley<Rest>, state, left);
}

function nextVolley<Rest>(ref: Referee, { world, onslaught, volley: last, toll }: Striking<Rest>): Next {
  const { volleys, occasion, victims, beyond, brief } = onslaught;
  const volley = volleys[last + 1];
  const isSpent = !beyond && victims.every((tier) => tier.every(({ id }) => toll.harm[id] === DEAD));
  if (!volley || isSpent) {
    const those = (fate: number) => world.field.models.filter(({ id }) => toll.harm[id] === fate);
    const [dead, struck] = [those(DEAD), those(STRUCK)];
    const after = without(world, dead, volleys[0]?.arm.isGun ? 'shot' : 'swing');
    return onslaught.finish(ref, after, { dead, struck, count: toll.count, dice: toll.dice }, onslaught.rest);
  }
  const { arm, target } = volley;
  const { hits, dice } = ref.call(rollToHit, { attack: arm.against(target, occasion), arm, dice: volley.dice, brief });
  return onwards({
    world,
    onslaught,
    volley: last + 1,
    toll: { harm: toll.harm, count: toll.count, dice: toll.dice + dice },
    hits,
  });
}

/** WS-HTH-6: hits are allocated and resolved one at a time, and those left over count for nothing. */
function takeHit<Rest>(ref: Referee, { world, onslaught, volley: index, toll, hits }: Striking<Rest>): Next {
  const { occasion, victims, beyond, brief } = onslaught;
  const volley = onslaught.volleys[index]!;
  const { arm } = volley;
  const aimed = hits.aimed > 0;
  // The 6+6s go first, and pass the save outright only if a 6 does.
  const piercing =
    hits.piercing > 0 &&
    (!aimed || hits.piercing === hits.all || arm.against(volley.target, occasion).toHit.piercing.includes(6));
  const left = { all: hits.all - 1, aimed: hits.aimed - Number(aimed), piercing: hits.piercing - Number(piercing) };
  // WS-SHT-5: shots go to models in the combat first. WS-SHT-6: a 6+6 goes only to those.
  const model =
    allocate(ref, victims, toll.harm, arm, aimed) ??
    (beyond && !aimed ? allocate(ref, beyond(world, volley), toll.harm, arm, false) : undefined);
  if (!model) {
    const rule = !arm.isGun ? 'WS-HTH-6' : aimed ? 'WS-SHT-6' : 'WS-SHT-5';
    ref.note(rule, () => `${plural(aimed && beyond ? 1 : hits.all, 'hit')} lost, with nobody left to take any`);
    return onwards({ world, onslaught, volley: index, toll, hits: aimed && beyond ? left : NO_HITS });
  }
  const attack = arm.against(model.kind, occasion);
  const { result, dice } = ref.call(rollToKill, { attack, by: model.roller, piercing });
  if (result === 'dies') ref.note('WS-HTH-5', () => `${model.label} is killed`);
  const fate = result === 'dies' ? DEAD : brief ? UNHURT : STRUCK;
  const after = {
    harm: fate === toll.harm[model.id] ? toll.harm : toll.harm.with(model.id, fate),
    // WS-CC-8: a hit adds 1, and a failed or impossible save 1 more.
    count: toll.count + (result === 'saved' ? 1 : 2),
    dice: brief ? 0 : toll.dice + dice,
  };
  return onwards({ world, onslaught, volley: index, toll: after, hits: left });
}

takeHit.gist = <Rest>(state: Striking<Rest>): Striking<Rest> => {
  const { onslaught, hits } = state;
  return onslaught.alike && hits.aimed > 0 && hits.piercing === 0 ? { ...state, hits: { ...hits, aimed: 0 } } : state;
};

export function unleash<Rest>(world: World, onslaught: Onslaught<Rest>): Next {
  const toll = { harm: world.stands.map(() => UNHURT), count: 0, dice: 0 };
  return onwards({ world, onslaught, volley: -1, toll, hits: NO_HITS });
}
