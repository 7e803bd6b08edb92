import { citeMissingRoll, dice, go, isDestroyed, passes, type Referee, withMarks } from '../../toolkit.ts';
import { canStrike, strikeBack, strikeHome, strikeTogether } from './blows.ts';
import { both, circumstancesOf, type Contact } from './contact.ts';
import type { Charge } from './declaring.ts';
import { conclude } from './following-through.ts';
import { BREAKING, giveGround } from './giving-ground.ts';
import { effectsOn } from './hitting.ts';
import { rollInitiative } from './initiative.ts';
import { facingOf, meeting, turnedOn } from './map.ts';
import { reaching, takeOpportunity } from './opportunity.ts';
import { withoutThoseChecked } from './solver-hints.ts';
import { type Card, isDown, type Next, unitOf, type World } from './units.ts';
import * as say from './wording.ts';

const NOTHING_YET = { done: 0, first: undefined, last: undefined, struck: false, driven: false, cleared: false };

/** HX-CHG-3: attacks of opportunity, then morale, then initiative, then the blows. */
export const runIn = (world: World, charge: Charge): Next =>
  go(makeOpportunityAttacks, { world, charge, ...NOTHING_YET });

/** HX-CHG-4. HX-CHG-16: one that fells the charger stops the charge. */
export function makeOpportunityAttacks(ref: Referee, contact: Contact): Next {
  const { world, charge, done } = contact;
  const [{ charger, target, run, counterRun }, next] = [charge, charge.opportunities[done]];
  if (isDown(unitOf(world, charger))) return go(conclude, contact);
  if (next && next.step <= run.contact)
    return go(makeOpportunityAttacks, {
      ...contact,
      world: takeOpportunity(ref, world, run, next, charge),
      done: done + 1,
    });
  let met = reaching(world, run, run.contact);
  // HX-CHG-21: a charger that comes to a stop turns on its target.
  if (counterRun) met = turnedOn(reaching(met, counterRun, counterRun.contact), target, charger);
  if (!run.passing) met = turnedOn(met, charger, target);
  ref.note(counterRun ? 'HX-CHG-15' : 'HX-CHG-3', () => say.contact(met, charger, target));
  return go(checkMorale, { ...contact, world: meeting(met, charger, target), done: 0 });
}

/** HX-CHG-5: it holds on 2d6 at or above its morale. */
export function holdsFirm(ref: Referee, { card, against, how }: { card: Card; against: Card; how: string[] }): boolean {
  const test = { by: card, name: 'morale', rule: 'HX-CHG-5', dice: dice('2d6'), target: card.profile.need('morale') };
  return passes(ref, test, effectsOn('morale', card, against, how));
}

/** HX-CHG-5: each defender in turn, once a round, and never a player's character. */
export function checkMorale(ref: Referee, contact: Contact): Next {
  const { world, charge, done } = contact;
  const [{ charger, target }, card, next] = [charge, charge.defenders[done], { ...contact, done: done + 1 }];
  if (!card) return go(winInitiative, { ...contact, done: 0 });
  const [unit, how] = [unitOf(world, card), circumstancesOf(charge, target)];
  const { broken, 'morale-checked': hasChecked } = unit.marks;
  if (broken || isDestroyed(unit)) return go(checkMorale, next);
  if (card.stats.morale === undefined || hasChecked) {
    ref.note('HX-CHG-5', () => say.noMoraleCheck(card, hasChecked));
    if (!hasChecked) citeMissingRoll(ref, card, 'morale', effectsOn('morale', card, charger, how));
    return go(checkMorale, next);
  }
  const holds = ref.call(holdsFirm, { card, against: charger, how });
  ref.note(holds ? 'HX-CHG-5' : 'HX-CHG-17', () => say.morale(card, holds));
  const checked = withMarks(world, card, { 'morale-checked': true, broken: !holds });
  // HX-CHG-17: the target gives up its hex as it is struck, and the others at once.
  const fled = !holds && card !== target && giveGround(ref, checked, card, facingOf(world, charger), BREAKING);
  return go(checkMorale, { ...next, world: fled || checked });
}
checkMorale.gist = withoutThoseChecked;

/** HX-CHG-6: the charger has +2, unless both charge (HX-CHG-14). */
export function winInitiative(ref: Referee, contact: Contact): Next {
  const [{ charge }, [unit, enemy]] = [contact, both(contact)];
  const [{ charger, target }, mutual] = [charge, charge.kind === 'mutual'];
  if (isDown(unit)) return go(conclude, contact);
  if (mutual ? isDown(enemy) : !canStrike(enemy)) {
    ref.note(enemy.marks.broken ? 'HX-CHG-17' : 'HX-CHG-6', () => say.noInitiative(target));
    return go(strikeHome, { ...contact, first: charger });
  }
  const rival = (card: Card, bonus: number) => ({ card, how: circumstancesOf(charge, card), bonus });
  const lead = ref.call(rollInitiative, [rival(charger, mutual ? 0 : 2), rival(target, 0)] as const);
  if (lead > 0) return go(strikeHome, { ...contact, first: charger });
  if (lead < 0) return go(strikeBack, { ...contact, first: target });
  return go(charger.options['initiative-ties'] === 'reroll' ? winInitiative : strikeTogether, contact);
}
