import { type Answered, type Chances, ifPossible, inchesOf, unitNamed } from '../../toolkit.ts';
import { CHOICES, hindrance, inPlay } from './comparisons.ts';
import { isEngaged } from './engaging.ts';
import { type Fight, warbandOf, type World } from './models.ts';
import { countsAsBroken } from './nerve.ts';
import { breakingKey, closesIn, closingIn, isAttack, nearBreaking } from './question.ts';

const countOf = (world: World, side: string) =>
  `${warbandOf(world, side).length} of its ${world.sides[side]!.starting} models`;

/** VG-NRV-1 and VG-NRV-2: the chance that these losses leave a warband to be found broken next round. */
function breaking(world: World, fights: readonly Fight[], { measures, shown }: Answered): string[] {
  return nearBreaking(world, fights).flatMap((side) => {
    const chances = measures[breakingKey(side)];
    if (!chances?.['broken']) return [];
    const losses = warbandOf(world, side).length - Math.ceil(world.sides[side]!.starting! / 2) + 1;
    const more = losses === 1 ? 'one more loss breaks' : `${losses} more losses break`;
    return `${side} has ${countOf(world, side)}, so ${more} it at the start of the next round: ${shown(chances, 'broken')} here.`;
  });
}

function unchecked(world: World, { attacker }: Fight): string[] {
  const { card } = unitNamed(world, attacker);
  const [{ side }, count] = [card, countOf(world, card.side)];
  if (isEngaged(world, card)) return [`${attacker} is engaged, and so takes no Fallback Check.`];
  if (world.sides[side]!.broken) return [];
  return countsAsBroken(world, side)
    ? [`${side} has ${count}, but is not broken until the next round starts, so there is no check yet.`]
    : [
        `${side} is not broken, with ${count}, so there is no check. Under "sides", give it "starting" or "broken: true".`,
      ];
}

/** What each comparison comes to, in a sentence. */
function lessons(last: Fight, { compared, shown, noise }: Answered): string[] {
  const [attacker, defender] = [last.attacker, last.defender ?? 'its enemy'];
  const change = (key: string, from: string, to: string, outcome: string) => {
    const [before, after]: (Chances | undefined)[] = [compared[key]?.[from], compared[key]?.[to]];
    if (!before || !after || Math.abs((after[outcome] ?? 0) - (before[outcome] ?? 0)) < noise(before, after))
      return false;
    const [was, becomes] = [shown(before, outcome), shown(after, outcome)];
    return was !== becomes && `from ${was} to ${becomes}`;
  };
  const dice = Object.keys(compared['bonus-dice'] ?? {}).slice(-2);
  const behind = Object.keys(compared['rear'] ?? {}).find((name) => name !== CHOICES.asItIs);
  const [rear, die, reply] = [
    behind && change('rear', CHOICES.asItIs, behind, 'attacker-wins'),
    change('bonus-dice', dice[0]!, dice[1]!, isAttack(last) ? 'attacker-wins' : 'escapes'),
    change('retaliate', CHOICES.never, CHOICES.always, 'defender-wins'),
  ];
  return [
    rear && `The chance to remove ${defender} goes ${rear} if ${attacker} ${behind}.`,
    die && `A point of Power takes the chance to ${isAttack(last) ? `remove ${defender}` : 'escape'} ${die}.`,
    reply && `Fought to the finish, retaliating takes the chance that ${defender} wins ${reply}.`,
  ].filter((line): line is string => Boolean(line));
}

/** How far a Charge goes, where there is no table to show it. */
function reach(world: World, fight: Fight): string[] {
  if (world.board || fight.distance === 0 || fight.action !== 'charge') return [];
  if (!inPlay(world, fight) || !closesIn(world, fight)) return [];
  const pace = ifPossible(() => closingIn(world, fight).pace);
  return pace ? [`${fight.attacker} reaches: its Charge covers ${inchesOf(pace.distance)}.`] : [];
}

export function advice(world: World, fights: readonly Fight[], answer: Answered): string[] {
  const [first, last] = [fights[0]!, fights.at(-1)!];
  const hindered = hindrance(world, first);
  return [
    ...(hindered ? [`${first.attacker} cannot attack from here: ${hindered}.`] : reach(world, first)),
    ...(first.action === 'fallback' && world.board ? unchecked(world, first) : []),
    ...breaking(world, fights, answer),
    ...(hindered ? [] : lessons(last, answer)),
  ];
}
