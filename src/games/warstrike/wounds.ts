import { go, type Referee } from '../../toolkit.ts';
import { inTheEnd } from './attack-hints.ts';
import type { Model } from './cards.ts';
import { hitsOf, KINDS_OF_HIT, takeHit, type Volley } from './hits.ts';
import { DEAD, UNHURT, type Victims } from './policies.ts';
import type { Occasion } from './traits.ts';
import { say } from './wording.ts';
import { type Next, without, type World } from './world.ts';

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
  readonly rest: Rest;
  readonly finish: (ref: Referee, world: World, harm: Harm, rest: Rest) => Next;
}

export interface Attacking<Rest> {
  readonly world: World;
  readonly attacks: Attacks<Rest>;
  readonly volley: number;
  /** `wounds` are by each model's id. */
  readonly soFar: { readonly wounds: readonly number[]; readonly count: number; readonly dice: number };
  /** How many of each of the `KINDS_OF_HIT` are still to be resolved. */
  readonly hits: readonly number[];
}

const NO_HITS = KINDS_OF_HIT.map(() => 0);

export function makeAttacks<Rest>(world: World, attacks: Attacks<Rest>): Next {
  const soFar = { wounds: world.board.stands.map(() => UNHURT), count: 0, dice: 0 };
  return go(attackOn<Rest>, { world, attacks, volley: -1, soFar, hits: NO_HITS });
}

function attackOn<Rest>(ref: Referee, state: Attacking<Rest>): Next {
  const soFar = state.attacks.brief && inTheEnd(ref, state);
  if (soFar) return removeTheDead(ref, { ...state, soFar });
  return state.hits.some((count) => count > 0) ? nextHit(ref, state) : nextVolley(ref, state);
}

function nextVolley<Rest>(ref: Referee, state: Attacking<Rest>): Next {
  const { world, attacks, volley: last, soFar } = state;
  const [{ volleys, occasion, victims, beyond, brief }, { wounds, count }] = [attacks, soFar];
  const volley = volleys[last + 1];
  if (!volley || (!beyond && victims.every((rank) => rank.every(({ id }) => wounds[id] === DEAD))))
    return removeTheDead(ref, state);
  const { hits, dice } = hitsOf(ref, volley, occasion, brief);
  return go(attackOn<Rest>, {
    world,
    attacks,
    volley: last + 1,
    soFar: { wounds, count, dice: soFar.dice + dice },
    hits,
  });
}

/** WS-HTH-6: hits are allocated and resolved one at a time, and those left over count for nothing. */
function nextHit<Rest>(ref: Referee, { world, attacks, volley: index, soFar, hits }: Attacking<Rest>): Next {
  const { occasion, victims, beyond, brief } = attacks;
  const [volley, kind] = [attacks.volleys[index]!, hits.findIndex((count) => count > 0)];
  const [{ arm }, { aimed, piercing }, left] = [volley, KINDS_OF_HIT[kind]!, hits.with(kind, hits[kind]! - 1)];
  const hit = { aimed, piercing, arm, occasion, victims, brief };
  // WS-SHT-5: shots go to models in the combat first. WS-SHT-6: a 6+6 goes only to those.
  const taken =
    takeHit(ref, hit, soFar.wounds, world) ??
    (beyond && !aimed ? takeHit(ref, { ...hit, victims: beyond(world, volley) }, soFar.wounds, world) : undefined);
  if (!taken) {
    const lost = aimed && beyond ? 1 : hits.reduce((sum, count) => sum + count);
    ref.note(!arm.isGun ? 'WS-HTH-6' : aimed ? 'WS-SHT-6' : 'WS-SHT-5', say.hitsLost(lost));
    return go(attackOn<Rest>, { world, attacks, volley: index, soFar, hits: aimed && beyond ? left : NO_HITS });
  }
  const after = { wounds: taken.wounds, count: soFar.count + taken.count, dice: soFar.dice + taken.dice };
  return go(attackOn<Rest>, { world, attacks, volley: index, soFar: after, hits: left });
}

function removeTheDead<Rest>(ref: Referee, { world, attacks, soFar }: Attacking<Rest>): Next {
  const [{ wounds, count, dice }, dead, struck] = [soFar, [] as Model[], [] as Model[]];
  for (const stand of world.board.stands)
    if (stand && wounds[stand.of.id] !== UNHURT) (wounds[stand.of.id] === DEAD ? dead : struck).push(stand.of);
  const after = without(world, dead, attacks.volleys[0]?.arm.isGun ? 'killed-by-shots' : 'killed-by-swings');
  return attacks.finish(ref, after, { dead, struck, count, dice }, attacks.rest);
}
