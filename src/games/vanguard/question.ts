import { InputError, Refusal, refusalOf } from '../../engine/errors.ts';
import { foiled } from '../../engine/foiled.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go, withWorld, worldOf } from '../../engine/steps.ts';
import { apartRefusal, pinnedRefusal, unengagedRefusal } from './actions.ts';
import { activating, mayAct, partOf, spending, tellStanding, tellTiring, tellWaking } from './activation.ts';
import { boxedInRefusal, breakAway } from './breaking-away.ts';
import { closeIn, type Onset } from './charging.ts';
import { fallBack, holds, mustCheck } from './fallback.ts';
import type { Orders, Question } from './fields.ts';
import { strike, type Terms } from './melee.ts';
import { isRemoved, type Model } from './models.ts';
import type { Gait } from './movement.ts';
import { countsAsBroken, isBelowHalf } from './nerve.ts';
import { drained } from './power.ts';
import { mayNotShoot, shoot, type Shot } from './shooting.ts';
import { foesOf, isEngaged, joined, marked, modelNamed, modelsOf, type Next, warbandOf, type World } from './world.ts';

export const isAttack = ({ action }: Question): boolean => action !== 'break-away' && action !== 'fallback';

const indexOf = (world: World, name: string | undefined) => modelNamed(world, name!).who.index;

function termsFor(world: World, fight: Question): Terms {
  const { rear, outnumbering, retaliate, inspired } = fight;
  const [attacker, defender] = [indexOf(world, fight.attacker), indexOf(world, fight.defender)];
  const toTheFinish = fight.rounds === 'all';
  return { attacker, defender, rear, outnumbering, retaliate, inspired, armourDice: fight['armour-dice'], toTheFinish };
}

export function shotOf(world: World, fight: Question): Shot {
  const { weapon, distance, obscured } = fight;
  return { world, terms: termsFor(world, fight), weapon, bought: fight['bonus-dice'], distance, obscured };
}

/** Whether the attacker must move first: not if the two are engaged already. */
export function closesIn(world: World, fight: Question): boolean {
  const asked = fight.action === 'charge' || (fight.action === 'melee' && fight.engage === true);
  return asked && !foesOf(world, indexOf(world, fight.attacker)).includes(indexOf(world, fight.defender));
}

/** The world with the model's activation in progress: the one that it is in, or a fresh one. */
function inActivation(world: World, model: Model, earlier: readonly Question[]): World {
  const part = earlier.length === 0 ? partOf(world, model.who.index) : undefined;
  return part && mayAct(world, part) ? world : activating(world, [model]);
}

const whyNot = (world: World, model: number, action: Orders['do']) =>
  refusalOf(() => spending(world, model, { do: action }));

function onsetIn(world: World, fight: Question): Onset {
  const { distance, side } = fight;
  const terms = termsFor(world, fight);
  const mayRun = !whyNot(world, terms.attacker, 'run');
  const gaits: Gait[] = fight.action === 'charge' ? ['Charge'] : mayRun ? ['Walk', 'Run'] : ['Walk'];
  return { world, terms, by: terms.attacker, gaits, bought: fight['bonus-dice'], distance, side, stride: undefined };
}

export const onsetOf = (world: World, fight: Question): Onset =>
  onsetIn(inActivation(world, modelNamed(world, fight.attacker), []), fight);

interface Checking {
  readonly world: World;
  readonly model: number;
  readonly inspired: readonly string[];
}

/** VG-NRV-3. With no table, the model is taken to be an unengaged one of a broken warband. */
export function checkFallback(ref: Referee, { world, model, inspired }: Checking): Next {
  if (world.ground && !mustCheck(world, model)) {
    ref.note('VG-NRV-3', () => `${world.models[model]!.who.name}: no Fallback Check to take`);
    return end(world, 'holds');
  }
  if (holds(ref, world, model, inspired)) return end(world, 'holds');
  const after = fallBack(ref, world, model);
  return end(after, isRemoved(after.models[model]!) ? 'leaves-table' : 'falls-back');
}

function firstStep(world: World, model: number, fight: Question): Next | Refusal {
  const { side } = world.models[model]!.who;
  if (fight.action === 'fallback') return go(checkFallback, { world, model, inspired: fight.inspired });
  if (fight.action === 'break-away') {
    const [bought, { enemies }] = [fight['armour-dice'] ?? 0, fight];
    if (world.ground && !isEngaged(world, model)) return unengagedRefusal(world, model);
    const state = { world: drained(world, side, bought), model, enemies, bought, directions: {} };
    return whyNot(world, model, 'break-away') ?? boxedInRefusal(world, model) ?? go(breakAway, state);
  }
  const paidFor = drained(world, side, fight['bonus-dice']);
  if (closesIn(world, fight)) {
    const refusal = whyNot(world, model, fight.action === 'charge' ? 'charge' : 'walk') ?? pinnedRefusal(world, model);
    return refusal ?? go(closeIn, onsetIn(paidFor, fight));
  }
  // VG-RND-2: a knocked-down model stands up first, and VG-RND-4: a short action beyond the two is the extra one.
  const stood = world.models[model]!.down
    ? marked(spending(paidFor, model, { do: 'stand-up' }), model, { down: false })
    : paidFor;
  const action = fight.action === 'shoot' ? 'shoot' : 'melee';
  const acting = spending(stood, model, { do: action, fatigue: whyNot(stood, model, action) ? true : undefined });
  if (action === 'shoot') return mayNotShoot(shotOf(acting, fight)) ?? go(shoot, shotOf(acting, fight));
  const terms = termsFor(world, fight);
  const apart = apartRefusal(world, model, terms.defender);
  return (
    apart ?? go(strike, { world: joined(acting, model, terms.defender), terms, by: model, bought: fight['bonus-dice'] })
  );
}

function open(ref: Referee, { world, before, action }: { world: World; before: Model; action: Next }): Next {
  const { index } = before.who;
  tellWaking(ref, before);
  if (before.down && !world.models[index]!.down) tellStanding(ref, before.who);
  if (world.models[index]!.fatigued) tellTiring(ref, before.who);
  return withWorld(action, world);
}

function checkKeys(world: World, fight: Question): void {
  const { defender, action } = fight;
  const wrong = (message: string) => new InputError([{ path: ['fight'], message }]);
  if (defender === undefined && isAttack(fight)) throw wrong(`a ${action} needs a "defender"`);

  if (fight.side && !world.ground) throw wrong('"side" needs a table; without one, say "rear: true"');
  if (fight.side && action !== 'charge' && !fight.engage) throw wrong('"side" goes with a charge, or with "engage"');
  if (fight.engage && action !== 'melee') throw wrong('"engage" goes with "action: melee"');
}

/** Whether the defender is gone. A Break Away that names it is still made from any other enemies. */
function hasLostItsTarget(world: World, fight: Question, earlier: readonly Question[]): boolean {
  if (fight.defender === undefined || !isRemoved(modelNamed(world, fight.defender))) return false;
  if (fight.action !== 'break-away') return isAttack(fight);
  return earlier.length > 0 && !isEngaged(world, indexOf(world, fight.attacker));
}

export function begin(world: World, fight: Question, earlier: readonly Question[]): Next | undefined {
  checkKeys(world, fight);
  const before = modelNamed(world, fight.attacker);
  if (isRemoved(before) || hasLostItsTarget(world, fight, earlier)) return undefined;
  const action = firstStep(inActivation(world, before, earlier), before.who.index, fight);
  if (!(action instanceof Refusal)) return go(open, { world: worldOf(action), before, action });
  // With nobody left to break away from, it has escaped. One that cannot try leaves the earlier outcome standing.
  if (earlier.length > 0 && fight.action === 'break-away')
    return before.down || before.fatigued || action.rule === 'VG-ENG-6' ? undefined : end(world, 'escapes');
  return foiled(action, earlier, () => end(world, closesIn(world, fight) ? 'charge-fails' : 'both-remain'));
}

/** The models that these fights put at risk. */
function atRisk(world: World, fights: readonly Question[]): Model[] {
  const names = fights.flatMap((fight) => [
    ...((fight.action === 'shoot' && fight.rounds !== 'all') || (fight.action === 'fallback' && !world.ground)
      ? []
      : [fight.attacker]),
    ...(isAttack(fight) ? [fight.defender!] : []),
  ]);
  return [...new Set(names)].map((name) => modelNamed(world, name)).filter((model) => !isRemoved(model));
}

/** The sides that are not below half strength, but would be with survivors left if these fights went badly. */
export function nearBreaking(world: World, fights: readonly Question[]): string[] {
  const risked = atRisk(world, fights);
  return world.warbands.flatMap((warband) => {
    const { length } = modelsOf(world, warband.side);
    const fewest = Math.max(1, length - risked.filter(({ who }) => who.side === warband.side).length);
    return fewest < length && !countsAsBroken(world, warband) && isBelowHalf(warband, fewest) ? [warband.side] : [];
  });
}

export function measure(start: World, world: World, fights: readonly Question[]): Record<string, number | string> {
  const last = fights.at(-1)!;
  const measures: Record<string, number | string> = {};
  const roles = isAttack(last) ? (['attacker', 'defender'] as const) : (['attacker'] as const);
  for (const role of last.action === 'fallback' ? [] : roles) {
    // A model that is never struck need not say what wounds it has.
    const { wounds } = modelNamed(world, last[role]!);
    if (wounds !== undefined) measures[`${role}-wounds-left`] = wounds;
  }
  for (const side of nearBreaking(start, fights))
    measures[breakingKey(side)] = countsAsBroken(world, warbandOf(world, side)) ? 'broken' : 'unbroken';
  return measures;
}

export const breakingKey = (side: string): string => `warband-${side}-next-round`;
