// One attack, in melee or from afar, with all that special rules do before its dice and after them.
import {
  awaits,
  type Happened,
  isDestroyed,
  isReaction,
  oncePer,
  optionalIn,
  type Referee,
  sourceOf,
  type TraitEffect,
  type Traits,
} from '../../toolkit.ts';
import { came, type Defence, knockDown, land, PLAY, raise, striking } from './deeds.ts';
import { againstAttack, type Attack, attackFrom, inAttack, type Plan } from './dice.ts';
import type { Circumstance, Event } from './language.ts';
import { unitOf, type World } from './models.ts';
import { buyBestAttackDice } from './policies.ts';
import { drained, powerOf } from './power.ts';
import { valueOf } from './scopes.ts';

const OF_THE_TARGET = new Set([
  'armour',
  'nerve',
  'survival',
  'attacked',
  'missed',
  'wounded',
  'falling',
  'break-away',
]);

/** Whether an effect is for a model that is attacked, and not for one that attacks. */
export function isDefensive({ roll, change, event, whose, grant }: TraitEffect): boolean | undefined {
  const name = roll?.[0] ?? change ?? event;
  // What is granted speaks for itself, but for those that the rules read by name.
  if (name === undefined) return grant?.some((each) => /^(Breath|Area Effect)/i.test(each)) ? false : undefined;
  return OF_THE_TARGET.has(name) !== (whose === 'enemy');
}

/** VG-ABL-2: a model takes up the optional traits that bear on an attack which is not its own action. */
function takeUp(ref: Referee, before: World, attack: Attack, isTarget: boolean, using: Defence) {
  const [card, traits] = isTarget ? [attack.on, attack.against] : [attack.by, attack.own];
  const [wanted, holds] = [
    (data: TraitEffect) => isDefensive(data) === isTarget,
    (each: string) => attack.circumstances.includes(each as Circumstance),
  ];
  let world = before;
  const chosen = optionalIn(traits).flatMap((trait) => {
    if (trait.is.action || isReaction(trait) || !PLAY.bears(card, trait, wanted, holds, [])) return [];
    const paid = PLAY.offer(ref, world, unitOf(world, card), trait, using);
    world = paid ?? world;
    return paid ? sourceOf(trait) : [];
  });
  return { world, chosen };
}

const BEFORE_DICE: readonly Event[] = ['charge', 'attack', 'attacked'];
const stirs = oncePer(
  (traits: Traits) => optionalIn(traits).length > 0 || BEFORE_DICE.some((each) => awaits(traits, each)),
);

/** Raises events for either model of an attack, one after another, and gathers what comes of them. */
class Events implements Happened<World> {
  world: World;
  readonly done: Happened<World>['done'] = [];

  constructor(world: World) {
    this.world = world;
  }

  raise(ref: Referee, event: Event, attack: Attack, isTarget: boolean, using: Defence, hit = 0): void {
    const [card, other] = isTarget ? [attack.on, attack.by] : [attack.by, attack.on];
    if (isDestroyed(unitOf(this.world, card)) || !awaits(isTarget ? attack.against : attack.own, event)) return;
    const bearing = isTarget ? againstAttack(attack) : inAttack(attack);
    const more = { other: unitOf(this.world, other), counts: { hit }, ...bearing };
    const { world, done } = raise(ref, this.world, event, card, using, more);
    this.world = world;
    this.done.push(...done);
  }
}

function beforeDice(ref: Referee, events: Events, plan: Plan, plain: Attack, using: Defence, turn: Turning) {
  if (plan.facts.charging) events.raise(ref, 'charge', plain, false, using);
  events.raise(ref, 'attack', plain, false, using);
  events.raise(ref, 'attacked', plain, true, using);
  if (came(events, 'foil') || [plan.by, plan.on].some((card) => isDestroyed(unitOf(events.world, card))))
    return undefined;
  // VG-SPC-8: once it has turned, the attack is not from the rear.
  const turns = came(events, 'turn', plan.on);
  const own = plan.facts.retaliating
    ? takeUp(ref, events.world, plain, false, using)
    : { ...plan, world: events.world };
  const theirs = takeUp(ref, own.world, plain, true, using);
  events.world = turns && turn ? turn(theirs.world) : theirs.world;
  const facts = turns ? { ...plan.facts, rear: false } : plan.facts;
  return attackFrom(events.world, { ...plan, facts, chosen: own.chosen, chosenAgainst: theirs.chosen });
}

function withBestDice(ref: Referee, events: Events, attack: Attack, { spendsBest }: Defence): Attack {
  const [{ by, on, circumstances }, { world }] = [attack, events];
  if (!spendsBest.includes(by) || circumstances.includes('retaliating') || circumstances.includes('secondary'))
    return attack;
  const power = Math.min(powerOf(world, by.side), valueOf('bonus-dice', Infinity, inAttack(attack)));
  const bought = power > 0 ? buyBestAttackDice(ref, unitOf(world, by), unitOf(world, on), power) : 0;
  events.world = drained(world, by.side, bought);
  return bought > 0 ? { ...attack, bought } : attack;
}

/** Turns the target to face its attacker. */
type Turning = ((world: World) => World) | undefined;

type Attacking = Readonly<{ before: World; plan: Plan; defence: Defence; turn: Turning }>;

/** All that comes before the dice. It is a sub-rule, so that odds work it out once, and not for each way that they fall. */
function prepare(ref: Referee, { before, plan, defence, turn }: Attacking) {
  const [events, plain] = [new Events(before), attackFrom(before, plan)];
  const ready = stirs(plain.own) || stirs(plain.against) ? beforeDice(ref, events, plan, plain, defence, turn) : plain;
  const rolled = ready && withBestDice(ref, events, ready, defence);
  return { world: events.world, done: events.done, rolled };
}

export function resolveAttack(
  ref: Referee,
  before: World,
  plan: Plan,
  defence: Defence,
  turn?: Turning,
): Happened<World> {
  const prepared = ref.call(prepare, { before, plan, defence, turn });
  const [{ rolled }, { on }] = [prepared, plan];
  const events = new Events(prepared.world);
  events.done.push(...prepared.done);
  if (!rolled) return events;
  const { world, scored } = land(ref, events.world, rolled, defence);
  events.world = world;
  if (!scored) return events;
  const [{ hits, allHit, wounded, felled }, earlier] = [scored, events.done.length];
  const more = [...(hits >= 3 ? ['three-hits' as const] : []), ...(allHit ? ['all-hit' as const] : [])];
  const [attack, using] = [{ ...rolled, circumstances: [...rolled.circumstances, ...more] }, striking(defence, on)];
  events.raise(ref, hits > 0 ? 'hit' : 'missed', attack, hits === 0, using, hits);
  if (wounded)
    for (const isTarget of [false, true])
      events.raise(ref, isTarget ? 'wounded' : 'wound', attack, isTarget, using, hits);
  // VG-SPC-6: one roll covers both Pound and a pass of the Nerve test.
  if (felled || came({ world, done: events.done.slice(earlier) }, 'knock-down', on))
    events.world = knockDown(
      ref,
      events.world,
      on,
      felled ? 'VG-MEL-3' : attack.circumstances.includes('casting') ? 'VG-MAG-2' : 'VG-SPC-5',
      defence,
    );
  const target = unitOf(events.world, on);
  if (isDestroyed(target)) events.raise(ref, 'kill', attack, false, defence, hits);
  else if (target.marks['knocked-down'] && !attack.circumstances.includes('knocked-down'))
    events.raise(ref, 'knock-down', attack, false, defence, hits);
  return events;
}
