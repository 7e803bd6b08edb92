import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { traitEffects } from '../../engine/traits.ts';
import { inchesOf, listed } from '../../engine/wording.ts';
import type { Path } from '../../space/course.ts';
import { CONTACT, pathLength, TOLERANCE, within } from '../../space/point.ts';
import { inContact, linked } from '../../space/sliding/body.ts';
import { landing } from '../../space/sliding/landing.ts';
import { shoved } from '../../space/sliding/shove.ts';
import { afterChange, attackersIn, defendersIn, type Fray, isEngaged, stirring } from './combat.ts';
import { type Model, otherCamp } from './models.ts';
import { awayFromAll } from './retreats.ts';
import { suppressSide } from './suppression.ts';
import { OCCASIONS } from './traits.ts';
import { chooseWay, follow, type Manner, measured, placeOf, surroundings, type Way, wholeWay } from './ways.ts';
import { type Stand, standing, withStand, without } from './world.ts';

const PUSHED: Manner = {
  name: 'push-back',
  verb: 'is pushed back',
  rule: 'WS-PB-4',
  policy:
    'Straight back: a pushed model takes the straightest way that goes the whole distance, and falls only if there is none.',
  // WS-PB-5: not through friends, unless its base fits the gap. WS-PB-6: not through a wall, but along one.
  barredBy: {
    enemy: 'WS-PB-4',
    friend: 'WS-PB-5',
    wall: 'WS-PB-6',
    rise: 'WS-PB-6',
    table: 'WS-PB-6',
    drop: 'WS-PB-7',
  },
};

const KILLING_FALL = 2;

/** WS-PB-8: after a fall of 2 inches or more, a Strength test with 1 more for each full 2 inches, and no save. */
function tryToKill(ref: Referee, fray: Fray, model: Model, drop: number, pushers: readonly Stand[]): Fray {
  const { world, combat } = fray;
  const bonus = Math.floor((drop + TOLERANCE) / KILLING_FALL);
  if (bonus === 0) return fray;
  const strengthOf = ({ of }: Stand) => of.profile.need('strength');
  const strongest = pushers.reduce((best, each) => (strengthOf(each) > strengthOf(best) ? each : best));
  const { unit, profile } = strongest.of;
  const tries = ref.choose<boolean>({
    name: 'fall-test',
    rule: 'WS-PB-8',
    side: unit.side,
    prompt: () => `Test to kill ${model.label} by the fall?`,
    policy: 'No mercy: every fall that can kill is tested.',
    routine: true,
    pick: () => true,
    options: () => [
      { answer: true, label: 'Make the Strength test' },
      { answer: false, label: 'Let it live' },
    ],
  });
  if (!tries) return fray;
  const circumstances = combat.round === 1 ? OCCASIONS.firstRound : OCCASIONS.laterRound;
  const effects = [
    { source: `a fall of ${inchesOf(drop)}`, rule: 'WS-PB-8', modify: bonus },
    ...traitEffects('fall', { own: [profile.traits], enemy: [model.profile.traits], circumstances }),
  ];
  const [dice, target] = [model.profile.need('toughness'), strengthOf(strongest)];
  const stage = {
    name: 'fall',
    label: `to kill ${model.label}`,
    rule: 'WS-PB-8',
    sides: 6,
    target,
    under: true,
    effects,
  };
  const dies = ref.roll({ by: unit, dice, stages: [stage] }) >= dice;
  const rolled = { ...combat, dice: combat.dice + dice };
  if (!dies) return { world, combat: rolled };
  ref.note('WS-PB-8', () => `${model.label} is killed by the fall`);
  return suppressSide(ref, { world: without(world, [model], 'fall'), combat: rolled }, model.camp, [model], 0);
}

/** A model that would fall escapes only by a path of the whole distance. */
function wholeWayOrOver({ stand, most, usual }: Way, path: Path): void {
  const span = measured(stand, path);
  if (within(most, span.inches) || JSON.stringify(path) === JSON.stringify(usual)) return;
  throw new Refusal('WS-PB-7', `${stand.of.label} must go the whole ${inchesOf(most)}, or fall`, span);
}

/** WS-PB-4: it moves away from all of the other side, and cannot engage anew. */
function wayBack({ world, combat }: Fray, stand: Stand) {
  const { camp } = stand.of;
  const enemies = standing(world, combat.members[otherCamp(camp)]);
  const from = enemies.filter((enemy) => inContact(stand, enemy));
  const inches = world.options['push-back-distance'];
  const around = surroundings(world, camp, true);
  const found = shoved({ body: stand, inches, heading: awayFromAll(stand, from), from, alsoFrom: enemies }, around);
  return { stand, from, around, found, isWhole: within(inches, found.inches) };
}

function push(ref: Referee, fray: Fray, back: ReturnType<typeof wayBack>, pushers: readonly Stand[]): Fray {
  const { world, combat } = fray;
  const { stand, from, around, found } = back;
  const model = stand.of;
  const most = world.options['push-back-distance'];
  // WS-PB-7: it follows an edge as it would a wall, and falls if it cannot go the whole distance.
  const brink = found.brink?.edge.kind === 'drop' ? found.brink : undefined;
  const below = brink && landing(stand, brink, around);
  const usual = below ? brink.path : found.path;
  const demand = below ? wholeWayOrOver : wholeWay;
  const way = { world, stand, manner: PUSHED, most, from, shy: 'WS-PB-4', usual, demand };
  const path = chooseWay(ref, way);
  const isShort = !back.isWhole && !within(most, pathLength(stand.at, path));
  if (below && isShort) {
    const drop = stand.level - below.level;
    ref.cite('WS-PB-9');
    ref.note(
      'WS-PB-7',
      () => `${model.label} is pushed off ${brink.edge.name}, and falls ${inchesOf(drop)} to ${placeOf(below)}`,
    );
    return tryToKill(ref, { world: withStand(world, below), combat: stirring(combat) }, model, drop, pushers);
  }
  if (isShort) ref.note(brink ? 'WS-PB-9' : 'WS-PB-6', () => `${model.label} has no room to go the whole way`);
  return path.length === 0 ? fray : { world: follow(ref, way, path), combat: stirring(combat) };
}

/** Those with room go first, so that nobody is stopped, or falls, for a friend who is about to be pushed too. */
function pushAll(ref: Referee, before: Fray, losers: readonly Stand[], pushers: readonly Stand[]): Fray {
  let fray = before;
  for (let waiting = losers; waiting.length > 0;) {
    const stuck: ReturnType<typeof wayBack>[] = [];
    for (const stand of waiting) {
      const back = wayBack(fray, stand);
      if (back.isWhole) fray = push(ref, fray, back, pushers);
      else stuck.push(back);
    }
    if (stuck.length === waiting.length) fray = push(ref, fray, stuck.shift()!, pushers);
    waiting = stuck.map(({ stand }) => stand);
  }
  return fray;
}

function totalOf(stands: readonly Stand[]): number {
  let total = 0;
  for (const { of } of stands) total += of.profile.need('push-back');
  return total;
}

const named = (stands: readonly Stand[]) => listed(stands.map(({ of }) => of.label));

export function pushBacks(ref: Referee, before: Fray): Fray {
  const { struck } = before.combat;
  const needsHit = before.world.options['push-back-needs-hit'];
  if (needsHit && struck.length === 0) return before;
  let fray = before;
  let all = defendersIn(fray);
  // WS-PB-2: the attackers are taken by groups of touching bases.
  for (const group of linked(attackersIn(before), CONTACT)) {
    // WS-PB-3: the group's engaged models, against the defenders directly engaged with it.
    const defenders = all.filter((defender) => isEngaged(defender, group));
    // WS-PB-1: only if one of those was hit, and lives.
    if (defenders.length === 0 || (needsHit && !defenders.some(({ of }) => struck.includes(of)))) continue;
    const attackers = group.filter((attacker) => isEngaged(attacker, defenders));
    const [ours, theirs] = [totalOf(attackers), totalOf(defenders)];
    ref.cite('WS-PB-1');
    ref.note('WS-PB-3', () => `Push-Back ${ours} (${named(attackers)}) against ${theirs} (${named(defenders)})`);
    if (ours === theirs) continue;
    const [losers, pushers] = ours > theirs ? [defenders, group] : [attackers, defenders];
    fray = pushAll(ref, fray, losers, pushers);
    fray = afterChange(
      fray.world,
      fray.combat,
      losers[0]!.of.camp,
      fray.world.fates === before.world.fates ? 'pushed-out' : 'wiped-out',
    );
    all = defendersIn(fray);
  }
  return fray;
}
