import type { Answered, Chances } from '../../engine/ruleset.ts';
import { inchesOf } from '../../engine/wording.ts';
import { CHOICES, hindrance, inPlay } from './comparisons.ts';
import type { Question } from './fields.ts';
import { inchesFor } from './movement.ts';
import { countsAsBroken } from './nerve.ts';
import { breakingKey, closesIn, isAttack, nearBreaking } from './question.ts';
import { isEngaged, modelNamed, modelsOf, warbandOf, type World } from './world.ts';

/** VG-NRV-1 and VG-NRV-2: the chance that these losses leave a warband to be found broken next round. */
function breaking(world: World, fights: readonly Question[], { measures, shown }: Answered): string[] {
  return nearBreaking(world, fights).flatMap((side) => {
    const chances = measures[breakingKey(side)];
    const [{ length }, { starting }] = [modelsOf(world, side), warbandOf(world, side)];
    const losses = length - Math.ceil(starting / 2) + 1;
    const more = losses === 1 ? 'one more loss breaks' : `${losses} more losses break`;
    return chances?.['broken']
      ? [
          `${side} has ${length} of its ${starting} models, so ${more} it at the start of the next round: ${shown(chances, 'broken')} here.`,
        ]
      : [];
  });
}

function unchecked(world: World, { attacker }: Question): string[] {
  const { index, side } = modelNamed(world, attacker).who;
  const warband = warbandOf(world, side);
  if (isEngaged(world, index)) return [`${attacker} is engaged, and so takes no Fallback Check.`];
  if (warband.broken) return [];
  const count = `${modelsOf(world, side).length} of its ${warband.starting} models`;
  return [
    countsAsBroken(world, warband)
      ? `${side} has ${count}, but is not broken until the next round starts, so there is no check yet.`
      : `${side} is not broken, with ${count}, so there is no check. Under "sides", give it "starting" or "broken: true".`,
  ];
}

/** What each comparison comes to, in a sentence. */
function lessons(last: Question, { compared, shown, noise }: Answered): string[] {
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
function reach(world: World, fight: Question): string[] {
  if (world.ground || fight.distance === 0 || fight.action !== 'charge') return [];
  if (!inPlay(world, fight) || !closesIn(world, fight)) return [];
  const covers = inchesOf(inchesFor('Charge', modelNamed(world, fight.attacker).who.speed));
  return [`${fight.attacker} reaches: its Charge covers ${covers}.`];
}

export function advice(world: World, fights: readonly Question[], answer: Answered): string[] {
  const [first, last] = [fights[0]!, fights.at(-1)!];
  const hindered = hindrance(world, first);
  return [
    ...(hindered ? [`${first.attacker} cannot attack from here: ${hindered}.`] : reach(world, first)),
    ...(first.action === 'fallback' && world.ground ? unchecked(world, first) : []),
    ...breaking(world, fights, answer),
    ...(hindered ? [] : lessons(last, answer)),
  ];
}
