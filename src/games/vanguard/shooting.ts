import { within } from '../../board.ts';
import { end, go, inchesOf, isDestroyed, type Referee, Refusal } from '../../toolkit.ts';
import { type Attack, attackDice } from './dice.ts';
import { whileEngaged } from './engaging.ts';
import { say } from './log-wording.ts';
import { beginTurn, isFromTheRear, othersTurn, otherThan, type Turn } from './melee.ts';
import { type Card, type Next, unitOf, type World } from './models.ts';
import { mostPromising } from './policies.ts';
import { sightOf, unseen } from './sight.ts';
import { holding } from './traits.ts';
import { resolveAttack } from './wounds.ts';

/** The `weapon` is the attacker's best in range, if left out. `distance` and `obscured` stand in for a table. */
export type Shot = Turn & Readonly<{ weapon: string | undefined; bought: number; distance: number; obscured: boolean }>;

/** VG-SHT-1: the shooter needs a weapon, and an engaged model can neither shoot nor be shot at. */
export function cannotShoot(world: World, by: Card, on: Card | undefined): Refusal | undefined {
  if (by.profile.weapons.length === 0) return new Refusal('VG-SHT-1', `${by.name} has no weapon to shoot with`);
  const shooter = whileEngaged(world, by, 'VG-SHT-1', 'cannot shoot');
  return shooter ?? (on && whileEngaged(world, on, 'VG-SHT-1', 'cannot be shot at'));
}

/** VG-SHT-1: the attack that a shot makes, if the target is in sight and within the weapon's range. */
export function aim({ world, terms, by, bought, ...shot }: Shot): Attack | Refusal {
  const [{ board }, { card: on, marks }] = [world, unitOf(world, otherThan(terms, by))];
  const asked = by === terms.attacker ? shot.weapon : undefined;
  const carried = asked === undefined ? by.profile.weapons : by.profile.weaponsCalled(asked);
  const blind = board && unseen(board, by, on);
  if (blind) return blind;
  const span = board?.span(by, on);
  const inches = span?.inches ?? shot.distance;
  const obscured = board ? sightOf(board, by, on) === 'partial' : shot.obscured;
  const circumstances = holding({ ...marks, shooting: true, rear: isFromTheRear(world, terms, by), obscured });
  const inRange = carried.filter(({ range }) => within(inches, range));
  if (inRange.length > 0)
    return mostPromising(inRange.map((weapon) => ({ by, on, weapon, circumstances, slowed: false, bought })));
  const longest = carried.reduce((best, each) => (each.range > best.range ? each : best));
  const reason = `${on.name} is ${inchesOf(inches)} away, and the range of ${longest.name} is ${inchesOf(longest.range)}`;
  return new Refusal('VG-SHT-1', reason, span);
}

export function shoot(ref: Referee, shot: Shot): Next {
  const attack = ref.survey(aim, shot);
  if (!(attack instanceof Refusal)) return loose(ref, shot, attack);
  ref.note(attack.rule, () => say.noShot(shot.by, attack.reason));
  return afterShot(ref, shot);
}

function loose(ref: Referee, shot: Shot, attack: Attack): Next {
  ref.note('VG-SHT-1', () => say.shoots(attack.by, attack.on));
  return afterShot(ref, { ...shot, world: resolveAttack(ref, shot.world, attack, shot.terms) });
}

/** VG-MEL-6: in shooting to the finish nobody moves or turns, so a model with no shot never gets one. */
function attackIn(ref: Referee, shot: Shot): Attack | undefined {
  const { world, terms, by } = shot;
  // VG-ARC-2: the defender cannot see into its rear arc.
  if (by === terms.defender && isFromTheRear(world, terms, terms.attacker)) return undefined;
  const attack = cannotShoot(world, by, otherThan(terms, by)) ?? ref.survey(aim, shot);
  return attack instanceof Refusal || attackDice(attack).dice === 0 ? undefined : attack;
}

function afterShot(ref: Referee, shot: Shot): Next {
  const { world, terms, by } = shot;
  if (isDestroyed(unitOf(world, otherThan(terms, by))))
    return end(world, by === terms.attacker ? 'attacker-wins' : 'defender-wins');
  const next = { ...shot, ...othersTurn(shot), bought: 0 };
  const goesOn = terms.toTheFinish && (attackIn(ref, next) ?? attackIn(ref, { ...next, by }));
  return goesOn ? go(shootInTurn, next) : end(world, 'both-remain');
}

export function shootInTurn(ref: Referee, before: Shot): Next {
  const { world, acts } = beginTurn(ref, before);
  const shot = { ...before, world };
  const attack = acts && attackIn(ref, shot);
  return attack ? loose(ref, shot, attack) : afterShot(ref, shot);
}
