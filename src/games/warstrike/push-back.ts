import { CONTACT, Crowd, linked, measured, ModelMove, type ModelMoveTerms, within } from '../../board.ts';
import { inchesOf, type Referee, traitEffects } from '../../toolkit.ts';
import type { Model } from './cards.ts';
import { active, afterChange, attackersIn, changed, defendersIn, type InCombat, living, modelsOf } from './combat.ts';
import { STRAIGHT_BACK } from './move-policies.ts';
import { chooseToTest } from './policies.ts';
import { suppressSide } from './suppression.ts';
import { occasionOf } from './traits.ts';
import { say } from './wording.ts';
import { isEngaged, type Stand, withBoard, without } from './world.ts';

const totalOf = (stands: readonly Stand[]) => stands.reduce((total, { of }) => total + of.profile.need('push-back'), 0);

/** The defenders now engaged with a group. No push engages anew, so they are among those that were at the start. */
function engagedWith({ world }: InCombat, atStart: Crowd<Stand>, group: readonly Stand[]): Stand[] {
  const [were, crowd] = [new Set<Model>(), new Crowd(group)];
  for (const attacker of group) for (const { of } of atStart.near(attacker, CONTACT)) were.add(of);
  return living(
    world,
    [...were].sort((a, b) => a.id - b.id),
  ).filter((defender) => isEngaged(defender, crowd));
}

export function pushBacks(ref: Referee, before: InCombat): InCombat {
  const [{ struck }, needsHit] = [before.combat, before.world.options['push-back-needs-hit']];
  if (needsHit && struck.length === 0) return before;
  const [all, wereStruck] = [defendersIn(before), new Set(struck)];
  let state = before;
  // WS-PB-2: the attackers are taken by groups of touching bases.
  for (const group of linked(attackersIn(before), CONTACT)) {
    const defenders = engagedWith(state, all, group);
    // WS-PB-1: only if a defender engaged with the group was hit, and lives.
    if (defenders.length === 0 || (needsHit && !defenders.some(({ of }) => wereStruck.has(of)))) continue;
    ref.cite('WS-PB-1');
    // WS-PB-3: the group's engaged models, against the defenders directly engaged with it.
    const line = new Crowd(defenders);
    const attackers = group.filter((attacker) => isEngaged(attacker, line));
    const [ours, theirs] = [totalOf(attackers), totalOf(defenders)];
    ref.note('WS-PB-3', say.pushes(ours, attackers, theirs, defenders));
    // WS-PB-4: the lower side is pushed. On equal totals nobody moves.
    if (ours === theirs) continue;
    const [losers, pushers] = ours > theirs ? [defenders, group] : [attackers, defenders];
    state = pushAll(ref, state, losers, pushers);
    const how = state.world.deaths === before.world.deaths ? 'pushed-out' : 'wiped-out';
    state = afterChange(state, losers[0]!.of.side, how);
  }
  return state;
}

const PUSHED: ModelMoveTerms = {
  name: 'push-back',
  policy: STRAIGHT_BACK,
  verb: 'is pushed back',
  rule: 'WS-PB-4',
  passingRule: 'WS-TER-3',
  keepsClear: 'WS-PB-4',
  forced: true,
  // WS-PB-5: not through friends, unless its base fits the gap. WS-PB-6: not through a wall, but along one.
  barredBy: { enemy: 'WS-PB-4', friend: 'WS-PB-5', wall: 'WS-PB-6', drop: 'WS-PB-7' },
};

/** WS-PB-7: a model that would fall escapes only by a path of the whole distance. */
const PUSHED_OVER: ModelMoveTerms = {
  ...PUSHED,
  forced: false,
  unless: (move, path, usual) =>
    within(move.distance, measured(move.stand.at, path).inches) || path.join() === usual.join()
      ? undefined
      : move.refusal(path, `must go the whole ${inchesOf(move.distance)}, or fall`, 'WS-PB-7'),
};

/** WS-PB-4: it moves away from all of the other side, and cannot engage anew. */
function wayBack(state: InCombat, stand: Stand, enemies: Crowd<Stand>) {
  const from = enemies.near(stand, CONTACT);
  const move = new ModelMove(state.world, stand, PUSHED, state.world.options['push-back-distance'], from);
  return { move, back: move.back(stand.awayFromAll(from), enemies.outermostTo(stand)) };
}

/** WS-TER-3: those with room go first, so that nobody is stopped, or falls, for a friend who is to be pushed too. */
function pushAll(ref: Referee, before: InCombat, losers: readonly Stand[], pushers: readonly Stand[]): InCombat {
  const enemies = new Crowd(living(before.world, modelsOf(before.combat, pushers[0]!.of.side)));
  let state = before;
  for (let waiting = losers; waiting.length > 0;) {
    const stuck: ReturnType<typeof wayBack>[] = [];
    for (const stand of waiting) {
      const way = wayBack(state, stand, enemies);
      if (way.back.isWhole) state = push(ref, state, way, pushers);
      else stuck.push(way);
    }
    if (stuck.length === waiting.length) state = push(ref, state, stuck.shift()!, pushers);
    waiting = stuck.map(({ move }) => move.stand);
  }
  return state;
}

function push(ref: Referee, state: InCombat, { move, back }: ReturnType<typeof wayBack>, pushers: readonly Stand[]) {
  const [{ world, stand, distance, from }, { drop }, combat] = [move, back, active(state.combat)];
  // WS-PB-9: it lands on the nearest clear spot below, and with none the edge holds it.
  const below = drop?.landing();
  const path = below
    ? new ModelMove(world, stand, PUSHED_OVER, distance, from).choose(ref, drop!.path)
    : move.choose(ref, back.path);
  const isShort = !back.isWhole && !within(distance, measured(stand.at, path).inches);
  // WS-PB-7: it follows an edge as it would a wall, and falls if it cannot go the whole distance.
  if (below && isShort) {
    ref.cite('WS-PB-9');
    const fallen = withBoard(world, move.fall(ref, 'WS-PB-7', drop!.name, below));
    return tryToKill(ref, { world: fallen, combat }, stand.of, stand.level - below.level, pushers);
  }
  if (isShort) ref.note(drop ? 'WS-PB-9' : 'WS-PB-6', say.hasNoRoom(stand.of));
  return path.length === 0 ? state : { world: withBoard(world, move.follow(ref, path)), combat };
}

const KILLING_FALL = 2;

/** WS-PB-8: after a fall of 2 inches or more, a Strength test with 1 more for each full 2 inches, and no save. */
function tryToKill(ref: Referee, state: InCombat, model: Model, inches: number, pushers: readonly Stand[]): InCombat {
  const bonus = Math.floor((inches + 1e-6) / KILLING_FALL);
  if (bonus === 0) return state;
  const strengthOf = ({ of }: Stand) => of.profile.need('strength');
  const { unit, profile } = pushers.reduce((best, each) => (strengthOf(each) > strengthOf(best) ? each : best)).of;
  if (!chooseToTest(ref, unit.side, model)) return state;
  const circumstances = occasionOf(state.combat.round, 'testing');
  const effects = [
    { source: `a fall of ${inchesOf(inches)}`, rule: 'WS-PB-8', modify: bonus },
    ...traitEffects('fall', { own: [profile.traits], enemy: [model.profile.traits], circumstances }),
  ];
  const [dice, target, label] = [model.profile.need('toughness'), profile.need('strength'), `to kill ${model.name}`];
  const stages = [{ name: 'fall', label, rule: 'WS-PB-8', sides: 6, target, under: true, effects }];
  const combat = changed(state.combat, { dice: state.combat.dice + dice });
  if (ref.roll({ by: unit, dice, stages }) < dice) return { world: state.world, combat };
  ref.note('WS-PB-8', say.isKilled(model, ' by the fall'));
  return suppressSide(ref, { world: without(state.world, [model], 'killed-by-falls'), combat }, model.side, true, 0);
}
