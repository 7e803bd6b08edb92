import { type Effect, go, isDestroyed, type Referee, withMarks } from '../../toolkit.ts';
import { both, circumstancesOf, type Contact } from './contact.ts';
import { followThrough } from './following-through.ts';
import { BREAKING, giveGround, KNOCKED_BACK } from './giving-ground.ts';
import { facingTo } from './map.ts';
import { chargingWeight, forceOut } from './overbearing.ts';
import { strikeAt, type Struck } from './stunning.ts';
import { type Card, isDown, type Next, type Unit, unitOf } from './units.ts';
import * as say from './wording.ts';

const plusTwo = (source: string, rule: string): Effect => ({ source, rule, modify: 2 });

const WON_INITIATIVE = plusTwo('Won initiative', 'HX-CHG-7');
const AT_THE_BROKEN = plusTwo('Charging the broken', 'HX-CHG-17');
const CHARGING = {
  direct: plusTwo('Charging', 'HX-CHG-10'),
  passing: plusTwo('Passing charge', 'HX-CHG-18'),
  mutual: plusTwo('Mutual charge', 'HX-CHG-14'),
};

/** HX-CHG-8: a defender meets each charger with a blow, however many it has met already. */
export const canStrike = (unit: Unit): boolean => unit.card.weapon !== undefined && !isDown(unit) && !unit.marks.broken;

function blow(ref: Referee, { world, charge }: Contact, by: Card, bonus: Effect | undefined): Struck {
  if (!by.weapon) return { world, stuns: false };
  const [at, made] = [
    by === charge.target ? charge.charger : charge.target,
    unitOf(world, by).marks['attacks-made'] ?? 0,
  ];
  const struck = strikeAt(ref, world, { by, at, weapon: by.weapon, bonus, how: circumstancesOf(charge, by) });
  // HX-RND-2: a defender's blow is one of the attacks of its next round, if it has any left.
  if (by === charge.charger || made >= by.attacks) return struck;
  return { ...struck, world: withMarks(struck.world, by, { 'attacks-made': made + 1 }) };
}

/** HX-STUN-1: a stunned charger is knocked back. */
function chargerStruck(ref: Referee, contact: Contact, stuns: boolean): Contact {
  const [{ world }, { charger, target }] = [contact, contact.charge];
  const moved = stuns && giveGround(ref, world, charger, facingTo(world, target, charger), KNOCKED_BACK);
  return moved ? { ...contact, world: moved } : contact;
}

/** HX-STUN-1: so is a stunned target. HX-CHG-17: one that has broken gives up its hex. */
function targetStruck(ref: Referee, contact: Contact, { world, stuns }: Struck): Contact {
  const [{ charger, target }, unit] = [contact.charge, unitOf(world, contact.charge.target)];
  const kind = unit.marks.broken && !isDestroyed(unit) ? BREAKING : stuns ? KNOCKED_BACK : undefined;
  const moved = kind && giveGround(ref, world, target, facingTo(world, charger, target), kind);
  return {
    ...contact,
    world: moved ?? world,
    struck: true,
    driven: stuns,
    cleared: moved !== undefined || isDestroyed(unit),
  };
}

/** The charger's blow: HX-CHG-10, unless it was stopped first (HX-CHG-16). */
export function strikeHome(ref: Referee, contact: Contact): Next {
  const [{ kind, charger }, [unit, enemy]] = [contact.charge, both(contact)];
  if (isDown(unit)) return go(followThrough, contact);
  const [bonus, won] = [enemy.marks.broken ? AT_THE_BROKEN : CHARGING[kind], contact.first === charger];
  ref.note(bonus.rule, () => say.strikesHome(charger, won));
  const after = targetStruck(ref, { ...contact, last: charger }, blow(ref, contact, charger, bonus));
  return go(kind === 'mutual' && won ? strikeBack : bearDown, after);
}

/** The defender's blow: HX-CHG-7 if it won initiative, HX-CHG-8 if it lost, and HX-CHG-14 if it charges too. */
export function strikeBack(ref: Referee, contact: Contact): Next {
  const [{ kind, target }, [unit, enemy]] = [contact.charge, both(contact)];
  const [mutual, won] = [kind === 'mutual', contact.first === target];
  const next = won ? strikeHome : mutual ? bearDown : followThrough;
  if (contact.cleared || !canStrike(enemy) || isDestroyed(unit)) {
    if (!isDestroyed(enemy) && !enemy.marks.broken && (contact.cleared || isDown(enemy)))
      ref.note(mutual ? 'HX-CHG-15' : 'HX-CHG-8', () => say.doesNotStrike(enemy));
    return go(next, contact);
  }
  const bonus = mutual ? CHARGING.mutual : won ? WON_INITIATIVE : undefined;
  ref.note(bonus?.rule ?? 'HX-CHG-8', () => (bonus ? say.strikesHome(target, won) : say.strikesBack(target)));
  const { world, stuns } = blow(ref, contact, target, bonus);
  return go(next, chargerStruck(ref, { ...contact, world, last: target }, stuns));
}

/** HX-CHG-6: on a tie both strike, whatever befalls them. A stunning hit still costs a direct charger its +2 (HX-CHG-10). */
export function strikeTogether(ref: Referee, contact: Contact): Next {
  const { kind, charger, target } = contact.charge;
  ref.note('HX-CHG-6', () => say.strikeTogether(charger, target));
  const { world, stuns } = blow(ref, contact, target, kind === 'mutual' ? CHARGING.mutual : undefined);
  const shaken = kind === 'direct' && isDown(unitOf(world, charger));
  if (shaken) ref.note('HX-CHG-10', () => say.losesBonus(charger));
  const struck = blow(ref, { ...contact, world }, charger, shaken ? undefined : CHARGING[kind]);
  return go(bearDown, chargerStruck(ref, targetStruck(ref, contact, struck), stuns));
}

/** HX-CHG-11: a direct charger overbears, hit or miss. HX-CHG-15: in a mutual charge, only the winner of initiative. */
export function bearDown(ref: Referee, contact: Contact): Next {
  const [{ charge, first }, [unit, enemy]] = [contact, both(contact)];
  const [{ kind, charger, target }, mutual] = [charge, charge.kind === 'mutual'];
  const next = !mutual && first === charger ? strikeBack : followThrough;
  if (kind === 'passing' || contact.cleared || isDown(unit) || isDestroyed(enemy) || enemy.marks.broken)
    return go(next, contact);
  if (mutual && (!first || isDown(enemy))) return go(next, contact);
  const [by, at] = mutual && first === target ? [target, charger] : [charger, target];
  ref.note(mutual ? 'HX-CHG-15' : 'HX-CHG-11', () => say.overbears(by, at));
  const against = mutual ? chargingWeight(at) : at.profile.need('weight');
  const how = circumstancesOf(charge, by);
  const { world, cleared, stuns } = forceOut(ref, contact.world, { by, at, weight: chargingWeight(by), against, how });
  const driven = contact.driven || (at === target && (cleared || stuns));
  return go(next, { ...contact, world, driven, cleared: at === target && cleared });
}
