import type { Referee } from '../../engine/referee.ts';
import { end } from '../../engine/steps.ts';
import { directionTo, hexDistance, hexText, neighbour } from '../../space/hex.ts';
import { both, circumstancesOf, type Clash, onTo } from './clash.ts';
import { type Combatant, isDown, isSlain } from './combatants.ts';
import { beginDuel } from './duel.ts';
import { blankOf } from './gist.ts';
import { giveGround, OVERBORNE } from './giving-ground.ts';
import { type Opening, reaching, takeOpening } from './opportunity.ts';
import { chargingWeight, overbear } from './overbearing.ts';
import { changed, holderOf, isFree, meeting, type Next, parting, type World } from './world.ts';

export function meetOpening(ref: Referee, clash: Clash, opening: Opening): Clash {
  const { charger: mover, start, run, willing } = clash.charge;
  const passage = { mover, start, path: run.path, charging: true, willing };
  return { ...clash, world: takeOpening(ref, clash.world, passage, opening), done: clash.done + 1 };
}

interface Pressed {
  readonly world: World;
  readonly cleared: boolean;
  readonly stuns: boolean;
}

/** HX-OVR-1 and HX-OVR-2: an overbearing attack, and where it leaves the defender. */
export function pressInto(
  ref: Referee,
  { world, charge }: Clash,
  by: Combatant,
  at: Combatant,
  weight: number,
  against: number,
): Pressed {
  const how = circumstancesOf(charge, by.is.index);
  const hurt = ref.call(overbear, { by: by.is, at: at.is, body: at.body, weight, against, how });
  if (!hurt) return { world, cleared: false, stuns: false };
  const struck = changed(world, at.is.index, { body: hurt.body });
  if (isSlain({ is: at.is, body: hurt.body })) return { world: struck, cleared: true, stuns: false };
  const moved = giveGround(ref, struck, at.is.index, at.at ? directionTo(by.at!, at.at) : 0, OVERBORNE);
  return { world: moved ?? struck, cleared: moved !== undefined, stuns: hurt.stuns };
}

function goesOn(ref: Referee, { is }: Combatant, rule: string, prompt: () => string): boolean {
  const answer = ref.choose<string>({
    name: rule === 'HX-CHG-13' ? 'enter-hex' : 'charge-on',
    rule,
    side: is.side,
    routine: rule === 'HX-CHG-13',
    prompt,
    policy: 'A charger enters each hex that it clears, and goes on into any enemy in line.',
    pick: () => 'yes',
    options: () => [
      { answer: 'yes', label: 'Go on' },
      { answer: 'no', label: 'Stop here' },
    ],
  });
  return answer === 'yes';
}

interface Line extends Clash {
  /** The charger's last effective weight, once that has fallen, and the hexes of movement that it has left. */
  readonly weight: number | undefined;
  readonly left: number;
  /** Whose hex it cleared last. */
  readonly passed: number;
}

/** HX-CHG-13: the charger may enter the hex that it has cleared. */
export function enterHex(ref: Referee, line: Line): Next {
  const [one] = both(line);
  const world = { ...line.world, cleared: line.world.cleared + 1 };
  const at = one.at && neighbour(one.at, one.facing);
  const where = () => (at ? hexText(at) : 'the hex');
  if (
    isDown(one) ||
    (at && !isFree(world, at)) ||
    !goesOn(ref, one, 'HX-CHG-13', () => `Does ${one.is.name} enter ${where()}?`)
  )
    return onTo(conclude, { ...line, world });
  ref.note('HX-CHG-13', () => `${one.is.name} enters ${where()}`);
  const entered = { ...line, world: changed(world, one.is.index, { at }), left: line.left - 1 };
  return onTo(line.charge.kind === 'direct' ? chargeOn : conclude, entered);
}

enterHex.gist = (line: Line): Line => {
  const { charge, done, left, world } = line;
  const [one, target] = both(line);
  // The line has no bearing on a fight to the finish.
  if (charge.toTheFinish) return { ...line, left: 0 };
  const nearLine = ({ at }: Combatant, within: number) => {
    const away = hexDistance(one.at!, at!);
    const steps = [away - 1, away, away + 1].filter((step) => step >= 2 && step <= left + 2);
    return steps.some((step) => hexDistance(neighbour(one.at!, one.facing, step), at!) <= within);
  };
  const inLine = (each: Combatant) =>
    one.at ? each.at !== undefined && nearLine(each, 0) : charge.behind.includes(each.is.index, done);
  const combatants = world.combatants.map((each) => {
    if (each.is.side === one.is.side || (each !== target && inLine(each))) return each;
    // Beside the line, it matters only that a hex is held.
    const at = each.at && !isSlain(each) && nearLine(each, 1) ? each.at : undefined;
    return { ...blankOf(each.is), at, ...(each === target && { body: each.body, broken: each.broken }) };
  });
  return { ...line, world: { ...world, combatants } };
};

/** The next enemy in line, and how many empty hexes lie before it. */
function nextInLine({ world, charge, done, left, passed }: Line, one: Combatant): [Combatant, number] | undefined {
  if (!one.at) {
    const enemy = world.combatants[charge.behind[done] ?? -1];
    return enemy && left > 0 && !isSlain(enemy) ? [enemy, 0] : undefined;
  }
  for (let gap = 0; gap < left; gap++) {
    const hex = neighbour(one.at, one.facing, gap + 1);
    if (isFree(world, hex)) continue;
    const holder = holderOf(world, hex);
    // One who has only been driven back along the line is not the next enemy.
    return holder && holder.is.side !== one.is.side && holder.is.index !== passed ? [holder, gap] : undefined;
  }
  return undefined;
}

/** HX-CHG-19 */
export function chargeOn(ref: Referee, line: Line): Next {
  const [before] = both(line);
  const [enemy, gap = 0] = (isDown(before) ? undefined : nextInLine(line, before)) ?? [];
  if (!enemy || !goesOn(ref, before, 'HX-CHG-19', () => `Does ${before.is.name} go on into ${enemy.is.name}?`))
    return onTo(conclude, line);
  const { index, name } = before.is;
  const weight = Math.floor((line.weight ?? chargingWeight(before.is)) / 2);
  ref.note('HX-CHG-19', () => `${name} goes on into ${enemy.is.name}, at an effective weight of ${weight} lb`);
  const world = meeting(
    changed(line.world, index, { at: before.at && neighbour(before.at, before.facing, gap) }),
    index,
    enemy.is.index,
  );
  const pressed = pressInto(
    ref,
    { ...line, world },
    world.combatants[index]!,
    enemy,
    weight,
    enemy.is.profile.need('weight'),
  );
  const after = {
    ...line,
    world: pressed.world,
    weight,
    left: line.left - gap,
    done: line.done + 1,
    passed: enemy.is.index,
  };
  return onTo(pressed.cleared ? enterHex : conclude, after);
}

/** HX-CHG-18: a passing charger finishes its declared move, unless it is felled. */
export function runOn(ref: Referee, clash: Clash): Next {
  const { world, charge, done } = clash;
  const [one] = both(clash);
  const { path, contact, hexes } = charge.run;
  if (isDown(one)) return onTo(conclude, clash);
  // Someone who has given ground may now stand in the way.
  const barred = path?.findIndex((hex, step) => step > contact && !isFree(world, hex)) ?? -1;
  const last = (barred < 0 ? hexes : barred) - 1;
  const opening = charge.openings.filter(({ step }) => step > contact && step <= last)[done];
  if (opening) return onTo(runOn, meetOpening(ref, clash, opening));
  ref.note(
    'HX-CHG-18',
    () =>
      `${one.is.name} runs on${path ? ` to ${hexText(path[last]!)}` : ''}${barred < 0 ? '' : ', where the way is now barred'}`,
  );
  return onTo(conclude, {
    ...clash,
    world: parting(reaching(world, charge.charger, charge.start, path, last), charge.charger),
  });
}

export function followThrough(_: Referee, clash: Clash): Next {
  const { charge, struck, cleared } = clash;
  const state = { ...clash, first: undefined, done: 0 };
  if (struck && charge.kind === 'passing') return onTo(runOn, state);
  if (!cleared) return onTo(conclude, state);
  return onTo(enterHex, { ...state, weight: undefined, left: charge.run.left, passed: charge.target });
}

/** The outcome of one exchange, the first that applies. */
export function outcomeOf(target: Combatant, struck: boolean, driven: boolean): string {
  if (!struck) return 'charge-stopped';
  if (isSlain(target)) return 'defender-slain';
  if (target.broken) return 'defender-breaks';
  return driven ? 'defender-driven-back' : 'defender-holds';
}

export function conclude(ref: Referee, clash: Clash): Next {
  const { world, charge, struck, driven, last } = clash;
  const [one, target] = both(clash);
  if (struck) ref.note('HX-CHG-9', () => 'The moment of contact is over, and its bonuses with it');
  else ref.note('HX-CHG-16', () => `The charge of ${one.is.name} is stopped before it strikes`);
  if (!charge.toTheFinish) return end(world, outcomeOf(target, struck, driven));
  return beginDuel(world, charge.charger, charge.target, struck ? last : charge.target);
}
