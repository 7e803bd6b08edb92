import { Hex } from '../../board.ts';
import { end, go, isDestroyed, type Referee, unitNamed } from '../../toolkit.ts';
import { circumstancesOf, type Contact } from './contact.ts';
import { beginDuel } from './duel.ts';
import { facingOf, hexOf, isFree, meeting, parting, placed } from './map.ts';
import { outcomeOf } from './melee.ts';
import { reaching, takeOpportunity } from './opportunity.ts';
import { chargingWeight, forceOut } from './overbearing.ts';
import { entersHex, goesOnInto } from './policies.ts';
import { onlyTheLine } from './solver-hints.ts';
import { type Card, isDown, type Next, unitOf } from './units.ts';
import * as say from './wording.ts';

/** A charge that has cleared a hex. */
export interface Line extends Contact {
  /** The charger's last effective weight, once that has fallen, and the hexes of movement that it has left. */
  readonly weight: number | undefined;
  readonly left: number;
  /** Whose hex it cleared last. */
  readonly passed: Card;
}

export function followThrough(_: Referee, before: Contact): Next {
  const [{ run, target }, contact] = [before.charge, { ...before, first: undefined, done: 0 }];
  if (contact.struck && run.passing) return go(runOn, contact);
  return contact.cleared
    ? go(enterHex, { weight: undefined, left: run.left, passed: target, ...contact })
    : go(conclude, contact);
}

const hexAhead = ({ world, charge: { charger } }: Line, hexes: number) =>
  world.board && Hex.ahead(hexOf(world, charger), facingOf(world, charger), hexes);

/** HX-CHG-13: the charger may enter the hex that it has cleared. */
export function enterHex(ref: Referee, line: Line): Next {
  const [{ charger, kind }, world, hex] = [
    line.charge,
    { ...line.world, cleared: line.world.cleared + 1 },
    hexAhead(line, 1),
  ];
  if (isDown(unitOf(world, charger)) || (hex && !isFree(world, hex)) || !entersHex(ref, charger, hex))
    return go(conclude, { ...line, world });
  ref.note('HX-CHG-13', () => say.enters(charger, hex));
  const entered = { ...line, world: hex ? placed(world, charger, hex) : world, left: line.left - 1 };
  return go(kind === 'direct' ? chargeOn : conclude, entered);
}
enterHex.gist = onlyTheLine;

/** The next enemy in line, and how many empty hexes lie before it. */
function nextInLine(line: Line): [Card?, number?] {
  const { world, charge, done, left, passed } = line;
  const name = charge.action.question?.behind?.[done];
  if (!world.board)
    return name && left > 0 && !isDestroyed(unitNamed(world, name)) ? [unitNamed(world, name).card] : [];
  let gap = 0;
  while (gap < left && isFree(world, hexAhead(line, gap + 1)!)) gap++;
  const holder = gap < left ? world.board.holderOf(hexAhead(line, gap + 1)!)?.of.unit : undefined;
  // One who has only been driven back along the line is not the next enemy.
  return holder && holder.side !== charge.charger.side && holder !== passed ? [holder, gap] : [];
}

/** HX-CHG-19: with movement left it goes on into the next enemy in line, overbearing at half its last weight. */
export function chargeOn(ref: Referee, line: Line): Next {
  const by = line.charge.charger;
  const [at, gap = 0] = isDown(unitOf(line.world, by)) ? [] : nextInLine(line);
  if (!at || !goesOnInto(ref, by, at)) return go(conclude, line);
  const [weight, hex] = [Math.floor((line.weight ?? chargingWeight(by)) / 2), hexAhead(line, gap)];
  ref.note('HX-CHG-19', () => say.goesOn(by, at, weight));
  const attack = { by, at, weight, against: at.profile.need('weight'), how: circumstancesOf(line.charge, by) };
  const { world, cleared } = forceOut(ref, hex ? placed(line.world, by, hex) : meeting(line.world, by, at), attack);
  return go(cleared ? enterHex : conclude, {
    ...line,
    world,
    weight,
    left: line.left - gap,
    done: line.done + 1,
    passed: at,
  });
}

/** HX-CHG-18: a passing charger finishes its declared move, unless it is felled. */
export function runOn(ref: Referee, contact: Contact): Next {
  const [{ world, charge, done }, { charger, run }] = [contact, contact.charge];
  if (isDown(unitOf(world, charger))) return go(conclude, contact);
  // Someone who has given ground may now stand in the way.
  const barred = run.path?.findIndex((hex, step) => step > run.contact && !isFree(world, hex)) ?? -1;
  const last = (barred < 0 ? run.hexes : barred) - 1;
  const next = charge.opportunities.filter(({ step }) => step > run.contact && step <= last)[done];
  if (next) return go(runOn, { ...contact, world: takeOpportunity(ref, world, run, next, charge), done: done + 1 });
  ref.note('HX-CHG-18', () => say.runsOn(charger, run.path?.[last], barred >= 0));
  return go(conclude, { ...contact, world: parting(reaching(world, run, last), charger) });
}

/** HX-CHG-9: the bonuses last for the moment of contact only. */
export function conclude(
  ref: Referee,
  { world, charge: { charger, target, action }, struck, driven, last }: Contact,
): Next {
  if (struck) ref.note('HX-CHG-9', say.contactIsOver);
  else ref.note('HX-CHG-16', () => say.isStopped(charger));
  if (action.question?.rounds === 'all') return beginDuel(world, charger, target, struck ? last : target);
  return end(world, struck ? outcomeOf(unitOf(world, target), driven) : 'charge-stopped');
}
