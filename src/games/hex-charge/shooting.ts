import { type Effect, end, go, type Referee, Refusal, withMarks } from '../../toolkit.ts';
import { beginDuel } from './duel.ts';
import type { HexAction } from './fields.ts';
import { giveGround, KNOCKED_BACK } from './giving-ground.ts';
import type { Blow } from './hitting.ts';
import { facingTo, inMeleeWith, sees, turnedOn } from './map.ts';
import { ATTACK_COSTS, outcomeOf } from './melee.ts';
import { spending } from './rounds.ts';
import { strikeAt } from './stunning.ts';
import { type Card, type Next, type Order, type Unit, unitOf, type Weapon, type World } from './units.ts';
import * as say from './wording.ts';

/** Any nearer is in melee. */
export const LEAST_RANGE = 2;

const rangeOf = ({ range = Infinity }: Weapon): number => range;

const penalty = (source: string, modify: number): Effect => ({ source, rule: 'HX-ATT-2', modify });

/** HX-ATT-2: −2 past a third of the range, −5 past two thirds, and −4 more into a melee with the shooter's friends. */
function penaltiesOf(world: World, by: Card, target: Unit, weapon: Weapon, hexes: number): Effect[] {
  const [range, intoMelee] = [rangeOf(weapon), inMeleeWith(world, target).some(({ card }) => card.side === by.side)];
  const far = 3 * hexes > 2 * range ? penalty('Long range', -5) : 3 * hexes > range && penalty('Medium range', -2);
  return [far, intoMelee && penalty('Into a melee', -4)].filter((each) => each !== false);
}

/** HX-ATT-2: the target must be in sight and within range. It uses the weapon that is named, or its first that has range. */
function aim({ world, unit: { card: by }, enemy, action }: Order): { blow: Blow; hexes: number } | Refusal {
  const [{ question, weapon: named }, at] = [action as HexAction, enemy!.card];
  const span = world.board?.span(by, at);
  const hexes = span?.inches ?? question?.distance ?? LEAST_RANGE;
  const refuse = (why: string) => new Refusal('HX-ATT-2', why, span);
  const missiles = by.missiles.filter((each) => named === undefined || by.profile.weaponsCalled(named).includes(each));
  if (missiles.length === 0) return refuse(`${named} is not a missile weapon`);
  if (hexes < LEAST_RANGE) return refuse(`at ${say.hexes(hexes)}, ${by.name} would be in melee with ${at.name}`);
  const weapon = missiles.find((each) => hexes <= rangeOf(each));
  if (!weapon) {
    const { name, range } = missiles.reduce((best, each) => (rangeOf(each) > rangeOf(best) ? each : best));
    return refuse(`${at.name} is ${say.hexes(hexes)} away, and the range of ${name} is ${range}`);
  }
  if (span && !sees(world, span.from, span.to))
    return new Refusal('HX-MOV-4', `${by.name} cannot see ${at.name}`, span);
  const penalties = penaltiesOf(world, by, enemy!, weapon, hexes);
  return { blow: { by, at, weapon, bonus: undefined, penalties, how: ['shooting'] }, hexes };
}

export function noShot(order: Order): Refusal | undefined {
  const shot = aim(order);
  return shot instanceof Refusal ? shot : undefined;
}

/** HX-ATT-2: a shot is one attack. It costs what an attack costs, and stuns as a blow does. */
export function shoot(
  ref: Referee,
  { world, blow, hexes, toTheFinish }: { world: World; blow: Blow; hexes: number; toTheFinish: boolean },
): Next {
  const { by, at } = blow;
  const made = unitOf(world, by).marks['attacks-made'] ?? 0;
  ref.note('HX-ATT-2', () => say.shoots(blow, hexes, ATTACK_COSTS));
  const struck = strikeAt(ref, turnedOn(withMarks(world, by, { 'attacks-made': made + 1 }), by, at), blow);
  const moved = struck.stuns && giveGround(ref, struck.world, at, facingTo(world, by, at), KNOCKED_BACK);
  const after = spending(moved || struck.world, by, ATTACK_COSTS);
  return toTheFinish ? beginDuel(after, by, at, by) : end(after, outcomeOf(unitOf(after, at), struck.stuns));
}

export function beginShot(order: Order): Next {
  const [shot, { question }] = [aim(order), order.action as HexAction];
  if (shot instanceof Refusal) throw shot;
  return go(shoot, { world: order.world, ...shot, toTheFinish: question?.rounds === 'all' });
}
