import type { Effect } from '../../dice/stage.ts';
import type { Referee } from '../../engine/referee.ts';
import { directionTo } from '../../space/hex.ts';
import { both, circumstancesOf, type Clash, onTo } from './clash.ts';
import { type Combatant, isDown, isSlain } from './combatants.ts';
import { followThrough, pressInto } from './following-through.ts';
import { BREAKING, giveGround, KNOCKED_BACK } from './giving-ground.ts';
import { chargingWeight } from './overbearing.ts';
import { strikeAt, type Struck } from './striking.ts';
import { changed, type Next } from './world.ts';

const plusTwo = (source: string, rule: string): Effect => ({ source, rule, modify: 2 });

const WON_INITIATIVE = plusTwo('Won initiative', 'HX-CHG-7');
const AT_THE_BROKEN = plusTwo('Charging the broken', 'HX-CHG-17');
const CHARGING = {
  direct: plusTwo('Charging', 'HX-CHG-10'),
  passing: plusTwo('Passing charge', 'HX-CHG-18'),
  mutual: plusTwo('Mutual charge', 'HX-CHG-14'),
};

/** HX-CHG-8: a defender meets each charger with a blow, however many it has met already. */
export const canStrike = (one: Combatant): boolean => one.is.weapon !== undefined && !isDown(one) && !one.broken;

function blow(ref: Referee, { world, charge }: Clash, by: number, bonus: Effect | undefined): Struck {
  const { is, attacksMade } = world.combatants[by]!;
  if (!is.weapon) return { world, stuns: false };
  const [how, defending] = [circumstancesOf(charge, by), by === charge.target];
  const struck = strikeAt(ref, world, by, defending ? charge.charger : charge.target, {
    weapon: is.weapon,
    how,
    bonus,
    set: true,
  });
  // HX-RND-2: a defender's blow is one of the attacks of its next round, if it has any left.
  if (!defending || attacksMade >= is.stats.attacks) return struck;
  return { ...struck, world: changed(struck.world, by, { attacksMade: attacksMade + 1 }) };
}

/** HX-STUN-1 and HX-CHG-17: where one of the two is left by the other's blow. */
function reeling(ref: Referee, clash: Clash, index: number, stunned: boolean): Clash {
  const { world, charge } = clash;
  const [one, target] = both(clash);
  const [victim, striker] = index === charge.target ? [target, one] : [one, target];
  const flees = index === charge.target && victim.broken && !isSlain(victim);
  const away = victim.at ? directionTo(striker.at!, victim.at) : 0;
  const moved = stunned || flees ? giveGround(ref, world, index, away, flees ? BREAKING : KNOCKED_BACK) : undefined;
  if (index !== charge.target) return moved ? { ...clash, world: moved } : clash;
  return { ...clash, world: moved ?? world, driven: stunned, cleared: moved !== undefined || isSlain(victim) };
}

/** The charger's blow: HX-CHG-10, unless it was stopped first (HX-CHG-16). */
export function strikeHome(ref: Referee, clash: Clash): Next {
  const { charge, first } = clash;
  const [one, target] = both(clash);
  if (isDown(one)) return onTo(followThrough, clash);
  const bonus = target.broken ? AT_THE_BROKEN : CHARGING[charge.kind];
  ref.note(bonus.rule, () => {
    if (!one.is.weapon) return `${one.is.name} has no weapon to strike with`;
    return first === charge.charger
      ? `${one.is.name} strikes first, at +2`
      : `${one.is.name} is not stunned, and strikes at +2`;
  });
  const { world, stuns } = blow(ref, clash, charge.charger, bonus);
  const after = reeling(ref, { ...clash, world, struck: true, last: charge.charger }, charge.target, stuns);
  return onTo(charge.kind === 'mutual' && first === charge.charger ? strikeBack : bearDown, after);
}

/** The defender's blow: HX-CHG-7 if it won initiative, HX-CHG-8 if it lost, and HX-CHG-14 if it charges too. */
export function strikeBack(ref: Referee, clash: Clash): Next {
  const { charge, cleared } = clash;
  const [one, target] = both(clash);
  const [mutual, won] = [charge.kind === 'mutual', clash.first === charge.target];
  const next = won ? strikeHome : mutual ? bearDown : followThrough;
  if (cleared || !canStrike(target) || isSlain(one)) {
    const why = () => (isDown(target) ? 'is stunned' : 'has lost its hex');
    if (!isSlain(target) && !target.broken && (cleared || isDown(target)))
      ref.note(mutual ? 'HX-CHG-15' : 'HX-CHG-8', () => `${target.is.name} ${why()}, and does not strike`);
    return onTo(next, clash);
  }
  const bonus = mutual ? CHARGING.mutual : won ? WON_INITIATIVE : undefined;
  ref.note(bonus?.rule ?? 'HX-CHG-8', () => {
    const order = won
      ? 'strikes first'
      : mutual
        ? 'is not stunned, and strikes'
        : 'still holds its hex, and strikes back';
    return `${target.is.name} ${order}, ${bonus ? 'at +2' : 'with no bonus as it lost initiative'}`;
  });
  const { world, stuns } = blow(ref, clash, charge.target, bonus);
  return onTo(next, reeling(ref, { ...clash, world, last: charge.target }, charge.charger, stuns));
}

/** HX-CHG-6: on a tie both strike, whatever befalls them. A stunning hit still costs a direct charger its +2 (HX-CHG-10). */
export function strikeTogether(ref: Referee, clash: Clash): Next {
  const { charge } = clash;
  ref.note(
    'HX-CHG-6',
    () =>
      `${both(clash)
        .map(({ is }) => is.name)
        .join(' and ')} strike together`,
  );
  const theirs = blow(ref, clash, charge.target, charge.kind === 'mutual' ? CHARGING.mutual : undefined);
  const charger = theirs.world.combatants[charge.charger]!;
  const shaken = charge.kind === 'direct' && isDown(charger);
  if (shaken) ref.note('HX-CHG-10', () => `${charger.is.name} still strikes, but has lost the +2`);
  const own = blow(ref, { ...clash, world: theirs.world }, charge.charger, shaken ? undefined : CHARGING[charge.kind]);
  const struck = reeling(ref, { ...clash, world: own.world, struck: true }, charge.target, own.stuns);
  return onTo(bearDown, reeling(ref, struck, charge.charger, theirs.stuns));
}

/** HX-CHG-11: a direct charger overbears, hit or miss. HX-CHG-15: in a mutual charge, only the winner of initiative. */
export function bearDown(ref: Referee, clash: Clash): Next {
  const { charge, first, cleared } = clash;
  const [one, target] = both(clash);
  const mutual = charge.kind === 'mutual';
  const next = !mutual && first === charge.charger ? strikeBack : followThrough;
  if (charge.kind === 'passing' || cleared || isDown(one) || isSlain(target) || target.broken) return onTo(next, clash);
  if (mutual && (first === undefined || isDown(target))) return onTo(next, clash);
  const [by, at] = mutual && first === charge.target ? [target, one] : [one, target];
  ref.note(mutual ? 'HX-CHG-15' : 'HX-CHG-11', () => `${at.is.name} still holds its hex, so ${by.is.name} overbears`);
  const against = mutual ? chargingWeight(at.is) : at.is.profile.need('weight');
  const pressed = pressInto(ref, clash, by, at, chargingWeight(by.is), against);
  const driven = clash.driven || (at === target && (pressed.cleared || pressed.stuns));
  return onTo(next, { ...clash, world: pressed.world, driven, cleared: at === target && pressed.cleared });
}
