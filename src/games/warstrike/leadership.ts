import type { Effect } from '../../dice/stage.ts';
import { chanceOfNone } from '../../dice/tallies.ts';
import type { Pool, Referee } from '../../engine/referee.ts';
import { traitEffects } from '../../engine/traits.ts';
import { plural } from '../../engine/wording.ts';
import { isNearAny } from '../../space/sliding/body.ts';
import { afterChange, attackersIn, type Fray, stirring } from './combat.ts';
import { otherCamp, type Unit } from './models.ts';
import { giveGround, loseStragglers } from './retreats.ts';
import { type Occasion, OCCASIONS } from './traits.ts';
import {
  modelsLeft,
  type Stand,
  standing,
  standsOf,
  stateOf,
  unitsOf,
  without,
  withState,
  type World,
} from './world.ts';

const HERO_REACH = 6;

interface Test {
  readonly unit: Unit;
  readonly dice: number;
  readonly markers: number;
  readonly occasion: Occasion;
  /** The enemies that it faces, for traits that bend a test from the other side. */
  readonly foes: readonly Unit[];
}

/** WS-LD-2: a die for each point of Leadership, each needing Nerve or less. */
function leadershipDice({ unit, dice, markers, occasion, foes }: Test): Pool {
  const { commonest } = unit;
  const enemy = foes.map((foe) => foe.commonest.traits);
  const effects: Effect[] = traitEffects('leadership', { own: [commonest.traits], enemy, circumstances: occasion });
  if (markers > 1) effects.push({ source: `${markers} markers`, rule: 'WS-LD-2', modify: 1 - markers });
  const target = commonest.need('nerve');
  const stage = {
    name: 'leadership',
    label: 'for Leadership',
    rule: 'WS-LD-2',
    sides: 6,
    target,
    under: true,
    effects,
  };
  return { by: unit, dice, stages: [stage] };
}

/** Gives the dice that succeed. */
export const testLeadership = (ref: Referee, test: Test): number => ref.roll(leadershipDice(test));

/** WS-ACT-1: the test that a unit with markers takes before it acts. */
export function testToAct(unit: Unit, markers: number): Test {
  return { unit, dice: unit.commonest.need('leadership'), markers, occasion: OCCASIONS.actionPhase, foes: [] };
}

/** The chance that it would fail that test; none, if it lacks the stats to take it. */
export function chanceOfFailing(unit: Unit, markers: number): number {
  const { leadership, nerve } = unit.commonest.stats;
  if (markers === 0 || leadership === undefined || nerve === undefined) return 0;
  return chanceOfNone(leadershipDice(testToAct(unit, markers)));
}

export function shed(ref: Referee, world: World, unit: Unit, most: number, rule: string): World {
  const { markers } = stateOf(world, unit);
  const count = Math.min(most, markers);
  if (count === 0) return world;
  ref.note(rule, () => `${unit.name} sheds ${plural(count, 'marker')}, leaving ${markers - count}`);
  return withState(world, unit, { markers: markers - count });
}

function leadershipOf(ref: Referee, world: World, unit: Unit, friends: readonly Stand[]): number {
  const { leader } = stateOf(world, unit);
  let leadership = unit.commonest.need('leadership');
  // WS-LD-3: 1 less if its leader is not in the combat.
  if (!friends.some(({ of }) => of === leader)) {
    leadership = Math.max(0, leadership - 1);
    ref.note('WS-LD-3', () => `${unit.name} has 1 less Leadership, as its leader is not in the combat`);
  }
  // WS-LD-4: a hero in the combat lends his to every unit with a member within 6 inches.
  for (const hero of friends) {
    const { isHero, profile, label } = hero.of;
    if (!isHero || profile.need('leadership') <= leadership) continue;
    if (!isNearAny(hero, standing(world, unit.models), HERO_REACH)) continue;
    leadership = profile.need('leadership');
    ref.note('WS-LD-4', () => `${label} lends ${unit.name} Leadership ${profile.need('leadership')}`);
  }
  return leadership;
}

function fail(ref: Referee, { world, combat }: Fray, unit: Unit): Fray {
  const [left, { startingModels }] = [modelsLeft(world, unit), stateOf(world, unit)];
  const failure = (what: string) => `${unit.name} fails at ${left} of ${startingModels} models, ${what}`;
  // WS-LD-9: below a quarter, the unit is destroyed.
  if (4 * left < startingModels) {
    ref.note('WS-LD-9', () => failure('and is destroyed'));
    return afterChange(without(world, unit.models, 'rout'), combat, unit.camp, 'destroyed-below-a-quarter');
  }
  const runs = 2 * left < startingModels;
  ref.note(runs ? 'WS-LD-7' : 'WS-LD-6', () => failure(runs ? 'and runs' : 'and is shaken'));
  const failed = {
    ...combat,
    failed: [...combat.failed, unit],
    running: runs ? [...combat.running, unit] : combat.running,
  };
  const moved = giveGround(ref, { world, combat: failed }, unit);
  if (moved === world) return { world, combat: failed };
  const enemies = standsOf(world, otherCamp(unit.camp));
  const gone = standing(moved, unit.models).filter(
    (stand) => stand !== world.stands[stand.of.id] && !isNearAny(stand, enemies, world.options['combat-range']),
  );
  const after = runs ? loseStragglers(ref, moved, unit, gone) : moved;
  const runaways = [...combat.runaways, ...gone.map(({ of }) => of)];
  return afterChange(after, stirring({ ...failed, runaways }), unit.camp, 'fled');
}

/** Whether a unit lacks the stats for a test that could not change the answer, and so need not take it. */
function isExcused({ world, combat }: Fray, unit: Unit): boolean {
  const { stats } = unit.commonest;
  if (!combat.terms.brief || (stats.leadership !== undefined && stats.nerve !== undefined)) return false;
  const { markers, startingModels } = stateOf(world, unit);
  const ahead = world.options.sequence
    .slice(combat.steps)
    .find((step) => step === 'swings' || step === 'consolidation');
  return markers === 0 && 2 * modelsLeft(world, unit) >= startingModels && ahead !== 'consolidation';
}

/** WS-LD-1: each attacking unit in the combat takes one test. WS-LD-5: one that passes goes on as normal. */
export function leadership(ref: Referee, fray: Fray): Fray {
  let { world } = fray;
  const { combat } = fray;
  const { options } = world;
  const friends = attackersIn(fray);
  const foes = unitsOf(combat.members[otherCamp(combat.attacker)]);
  const occasion = combat.round === 1 ? OCCASIONS.firstRound : OCCASIONS.laterRound;
  const failures: Unit[] = [];
  let rolled = combat.dice;
  for (const unit of unitsOf(friends.map(({ of }) => of))) {
    const { markers } = stateOf(world, unit);
    if ((markers === 0 && !options['test-without-markers']) || isExcused(fray, unit)) continue;
    const dice = leadershipOf(ref, world, unit, friends);
    const successes = ref.call(testLeadership, { unit, dice, markers, occasion, foes });
    rolled += dice;
    if (successes === 0) failures.push(unit);
    else ref.note('WS-LD-5', () => `${unit.name} passes`);
    if (options['pass-removes-markers']) world = shed(ref, world, unit, successes, 'WS-LD-2');
  }
  let after: Fray = { world, combat: { ...combat, dice: rolled } };
  for (const unit of failures) after = fail(ref, after, unit);
  return after;
}
