import { end, go, isDestroyed, type Referee, Refusal, sourceOf } from '../../toolkit.ts';
import { aim, cannotShoot, castsOnly, isHarmful, lengthOf, meansIn, type Shot } from './aiming.ts';
import { resolveAttack } from './attacks.ts';
import { raise } from './deeds.ts';
import { attackDice, attackFrom, inAttack, type Plan } from './dice.ts';
import { say } from './log-wording.ts';
import { beginTurn, isFromTheRear, othersTurn, otherThan } from './melee.ts';
import { type Next, unitOf, type World } from './models.ts';
import { chooseSecondTarget } from './policies.ts';
import { caughtBy, secondTargets } from './spreading.ts';

export function shoot(ref: Referee, shot: Shot): Next {
  if (shot.turned) ref.note('VG-SPC-12', () => say.turns(shot.by, shot.terms.defender));
  const plan = ref.survey(aim, shot);
  if (!(plan instanceof Refusal)) return loose(ref, shot, plan);
  ref.note(plan.rule, () => say.noShot(shot.by, plan.reason));
  return afterShot(ref, shot, shot.world);
}

/** One shot, with the attacks that VG-SPC-13 adds. Those are measured before anyone falls. */
function fire(ref: Referee, before: World, { terms }: Shot, plan: Plan): World {
  const others = before.board ? caughtBy(before, plan) : [];
  let { world } = resolveAttack(ref, before, plan, terms);
  for (const other of others) {
    if ([other.by, other.on].some((card) => isDestroyed(unitOf(world, card)))) continue;
    ref.note('VG-SPC-13', () => say.caught(other.on, other.weapon!.name));
    ({ world } = resolveAttack(ref, world, other, { ...terms, armourDice: undefined }));
  }
  return world;
}

function loose(ref: Referee, shot: Shot, plan: Plan): Next {
  const [{ by, on, facts, weapon }, means] = [plan, meansIn(shot)];
  if (facts.casting) ref.note('VG-MAG-1', () => say.casts(by, weapon!.name, means!.is.target && on));
  else ref.note('VG-SHT-1', () => say.shoots(by, on));
  if (facts.hurried) ref.cite('VG-SPC-12');
  const used = means && { ...inAttack(attackFrom(shot.world, plan)), other: unitOf(shot.world, on) };
  const ready = used ? raise(ref, shot.world, 'use', by, shot.terms, used).world : shot.world;
  if ((means && castsOnly(means)) || isDestroyed(unitOf(ready, on))) return afterShot(ref, shot, ready);
  const seconds = shot.chosen?.length ? secondTargets(shot, plan) : [];
  const second = seconds.length > 0 ? chooseSecondTarget(ref, seconds) : undefined;
  const world = fire(ref, ready, shot, plan);
  if (!second || [by, second.on].some((card) => isDestroyed(unitOf(world, card)))) return afterShot(ref, shot, world);
  ref.note('VG-ABL-1', () => say.shoots(by, second.on));
  return afterShot(ref, shot, fire(ref, world, shot, second));
}

/** VG-MEL-6: in shooting to the finish nobody moves or turns, so a model with no shot never gets one. */
function attackIn(ref: Referee, shot: Shot): Plan | undefined {
  const { world, terms, by } = shot;
  // VG-ARC-2: the defender cannot see into its rear arc.
  if (by === terms.defender && isFromTheRear(world, terms, terms.attacker)) return undefined;
  const plan = cannotShoot(world, by, otherThan(terms, by), meansIn(shot)) ?? ref.survey(aim, shot);
  return plan instanceof Refusal || attackDice(attackFrom(world, plan)).dice === 0 ? undefined : plan;
}

function afterShot(ref: Referee, shot: Shot, world: World): Next {
  const [{ terms, by, weapon, distance, obscured }, on] = [shot, otherThan(shot.terms, shot.by)];
  const fallen = [on, by].find((card) => isDestroyed(unitOf(world, card)));
  if (fallen) return end(world, fallen === terms.defender ? 'attacker-wins' : 'defender-wins');
  const next = { weapon, distance, obscured, ...othersTurn({ world, terms, by }), bought: 0, spell: spellOf(shot) };
  const goesOn = terms.toTheFinish && (attackIn(ref, armed(next)) ?? attackIn(ref, armed({ ...next, by })));
  if (goesOn) return go(shootInTurn, next);
  const felled = unitOf(world, on).marks['knocked-down'] && !unitOf(shot.world, on).marks['knocked-down'];
  return end(world, felled ? (on === terms.defender ? 'defender-down' : 'attacker-down') : 'both-remain');
}

/** VG-MEL-6: an attacker that began with a spell that wounds casts it again in each round. */
function spellOf(shot: Shot): string | undefined {
  const means = meansIn(shot);
  return shot.spell ?? (means?.is.action === 'cast' && isHarmful(means) ? sourceOf(means) : undefined);
}

const armed = (shot: Shot): Shot =>
  shot.spell && shot.by === shot.terms.attacker ? { ...shot, chosen: [shot.spell] } : shot;

export function shootInTurn(ref: Referee, before: Shot): Next {
  const { world, actions } = beginTurn(ref, before);
  const shot = armed({ ...before, world, hurried: actions < 2 });
  const means = meansIn(shot);
  const plan = actions >= (means ? lengthOf(means) : 1) && !isDestroyed(unitOf(world, shot.by)) && attackIn(ref, shot);
  return plan ? loose(ref, shot, plan) : afterShot(ref, shot, world);
}
