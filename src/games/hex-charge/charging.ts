import { dice } from '../../dice/expression.ts';
import { passes } from '../../engine/bent-sum.ts';
import type { Referee } from '../../engine/referee.ts';
import { citeMissingRoll } from '../../engine/trait-use.ts';
import { directionTo, hexText } from '../../space/hex.ts';
import { canStrike, strikeBack, strikeHome, strikeTogether } from './blows.ts';
import { both, type Clash, circumstancesOf, onTo } from './clash.ts';
import { type Fighter, isDown, isSlain } from './combatants.ts';
import type { Charge } from './declaring.ts';
import { conclude, meetOpening } from './following-through.ts';
import { forgetting } from './gist.ts';
import { BREAKING, giveGround } from './giving-ground.ts';
import { effectsOn } from './hitting.ts';
import { rollInitiative } from './initiative.ts';
import { reaching } from './opportunity.ts';
import { changed, meeting, type Next, type World } from './world.ts';

/** HX-CHG-3: attacks of opportunity, then morale, then initiative, then the blows. */
export function runIn(world: World, charge: Charge): Next {
  const clash = {
    world,
    charge,
    done: 0,
    first: undefined,
    last: undefined,
    struck: false,
    driven: false,
    cleared: false,
  };
  return onTo(makeOpportunityAttacks, clash);
}

const turnedOn = (world: World, index: number, other: number) =>
  changed(world, index, { facing: directionTo(world.combatants[index]!.at!, world.combatants[other]!.at!) });

export function makeOpportunityAttacks(ref: Referee, clash: Clash): Next {
  const { world, charge, done } = clash;
  const [one, target] = both(clash);
  const { run, counterRun, openings } = charge;
  if (isDown(one)) return onTo(conclude, clash);
  if (done < openings.length && openings[done]!.step <= run.contact)
    return onTo(makeOpportunityAttacks, meetOpening(ref, clash, openings[done]!));
  let met = reaching(world, charge.charger, charge.start, run.path, run.contact);
  if (counterRun) met = reaching(met, charge.target, target.at, counterRun.path, counterRun.contact);
  // HX-CHG-21: a charger that comes to a stop turns on its target.
  if (run.path && charge.kind !== 'passing') met = turnedOn(met, charge.charger, charge.target);
  if (run.path && counterRun) met = turnedOn(met, charge.target, charge.charger);
  ref.note(counterRun ? 'HX-CHG-15' : 'HX-CHG-3', () => {
    const where = (index: number) => (run.path ? ` in ${hexText(met.combatants[index]!.at!)}` : '');
    return `Contact: ${one.is.name}${where(charge.charger)} meets ${target.is.name}${where(charge.target)}`;
  });
  return onTo(checkMorale, { ...clash, world: meeting(met, charge.charger, charge.target), done: 0 });
}

interface Nerve {
  readonly is: Fighter;
  readonly against: Fighter;
  readonly how: readonly string[];
}

export function holdsFirm(ref: Referee, { is, against, how }: Nerve): boolean {
  const test = { by: is, name: 'morale', rule: 'HX-CHG-5', dice: dice('2d6'), target: is.profile.need('morale') };
  return passes(ref, test, effectsOn('morale', is, against, how));
}

/** HX-CHG-5: each defender in turn, once a round, and never a player's character. */
export function checkMorale(ref: Referee, clash: Clash): Next {
  const { world, charge, done } = clash;
  const index = charge.defenders[done];
  if (index === undefined) return onTo(winInitiative, { ...clash, done: 0 });
  const [[one], defender, next] = [both(clash), world.combatants[index]!, { ...clash, done: done + 1 }];
  const { is } = defender;
  if (defender.broken || isSlain(defender)) return onTo(checkMorale, next);
  const how = circumstancesOf(charge, charge.target);
  if (is.stats.morale === undefined || defender.checked) {
    ref.note(
      'HX-CHG-5',
      () => `${is.name} ${defender.checked ? 'has checked morale this round' : 'does not check morale'}`,
    );
    if (!defender.checked) citeMissingRoll(ref, is, 'morale', effectsOn('morale', is, one.is, how));
    return onTo(checkMorale, next);
  }
  const holds = ref.call(holdsFirm, { is, against: one.is, how });
  ref.note(holds ? 'HX-CHG-5' : 'HX-CHG-17', () => `${is.name} ${holds ? 'holds' : 'breaks, and will not strike'}`);
  const checked = changed(world, index, { checked: true, broken: !holds });
  // HX-CHG-17: the target gives up its hex as it is struck, and the others at once.
  const after = holds || index === charge.target ? undefined : giveGround(ref, checked, index, one.facing, BREAKING);
  return onTo(checkMorale, { ...next, world: after ?? checked });
}

checkMorale.gist = (clash: Clash): Clash => {
  const { world, charge, done } = clash;
  const checked = charge.defenders.slice(1, done);
  // On a map, where they stand still matters.
  return charge.start ? clash : { ...clash, world: forgetting(world, ({ is }) => !checked.includes(is.index)) };
};

/** HX-CHG-6: the charger has +2, unless both charge (HX-CHG-14). */
export function winInitiative(ref: Referee, clash: Clash): Next {
  const { charge } = clash;
  const [one, target] = both(clash);
  const mutual = charge.kind === 'mutual';
  if (isDown(one)) return onTo(conclude, clash);
  if (mutual ? isDown(target) : !canStrike(target)) {
    ref.note(
      target.broken ? 'HX-CHG-17' : 'HX-CHG-6',
      () => `${target.is.name} cannot strike, so there is no initiative`,
    );
    return onTo(strikeHome, { ...clash, first: charge.charger });
  }
  const lead = ref.call(rollInitiative, [
    { is: one.is, how: circumstancesOf(charge, charge.charger), bonus: mutual ? 0 : 2 },
    { is: target.is, how: circumstancesOf(charge, charge.target), bonus: 0 },
  ] as const);
  if (lead > 0) return onTo(strikeHome, { ...clash, first: charge.charger });
  if (lead < 0) return onTo(strikeBack, { ...clash, first: charge.target });
  return onTo(one.is.options['initiative-ties'] === 'reroll' ? winInitiative : strikeTogether, clash);
}
