import { refusalOf } from '../../engine/errors.ts';
import type { Comparison, OutcomeText } from '../../engine/ruleset.ts';
import { listed } from '../../engine/wording.ts';
import { hexText } from '../../space/hex.ts';
import { isSlain } from './combatants.ts';
import { type Charge, planCharge } from './declaring.ts';
import type { Keys, Question } from './fields.ts';
import { hexes, ON_FOOT, points } from './movement.ts';
import { declarationIn } from './question.ts';
import { changed, named, type World } from './world.ts';

export const OUTCOMES: Readonly<Record<string, OutcomeText>> = {
  'attacker-wins': { label: 'Win for {attacker}', phrase: 'to win', favours: 'attacker' },
  'defender-slain': { label: '{target} slain', phrase: 'to slay {target}', favours: 'attacker' },
  'defender-breaks': { label: '{target} breaks', phrase: 'that {target} breaks', favours: 'attacker' },
  'defender-driven-back': { label: '{target} driven back', phrase: 'to drive {target} back', favours: 'attacker' },
  'defender-holds': { label: '{target} holds', phrase: 'that {target} holds', favours: 'neither' },
  stalemate: { label: 'Stalemate', phrase: 'to end in stalemate', favours: 'neither' },
  'charge-stopped': { label: 'The charge is stopped', phrase: 'that the charge is stopped', favours: 'defender' },
  'defender-wins': { label: 'Win for {target}', phrase: 'to lose', favours: 'defender' },
};

export function title({ attacker, defender, charge }: Question): string {
  if (charge === 'mutual') return `${attacker} meeting the charge of ${defender[0]}`;
  return `${attacker} ${{ direct: 'charging', passing: 'charging past', none: 'attacking' }[charge]} ${defender[0]}`;
}

function chargeIn(world: World, fight: Question): Charge | undefined {
  const kind = fight.charge;
  if (kind === 'none' || [fight.attacker, fight.defender[0]!].some((name) => isSlain(named(world, name))))
    return undefined;
  let charge: Charge | undefined;
  refusalOf(() => (charge = planCharge(world, declarationIn(world, fight, kind))));
  return charge;
}

export function comparisons(world: World, fights: readonly Question[]): Comparison<World, Keys>[] {
  const last = fights.at(-1)!;
  if (last.charge === 'none') return [];
  const anyWay = { ...last, paths: undefined };
  const kinds = (['direct', 'passing', 'mutual'] as const).map((charge) => ({
    name: charge,
    fights: fights.with(-1, { ...anyWay, charge }),
    asked: charge === last.charge,
  }));
  const target = named(world, last.defender[0]!);
  const readiness = [false, true].map((set) => ({
    name: set ? 'set' : 'not set',
    fights,
    world: changed(world, target.is.index, { set }),
    asked: set === target.set,
  }));
  const braces = last.charge !== 'mutual' && (target.set || target.is.weapon?.kind === 'polearm');
  return [
    { key: 'charge', title: 'By the kind of charge', options: kinds },
    ...(braces ? [{ key: 'set', title: `By whether ${target.is.name} is set`, options: readiness }] : []),
  ];
}

function assumedOf(world: World, fight: Question, first: boolean): (string | false)[] {
  const { attacker, opportunity, rounds } = fight;
  const [one, charge] = [named(world, attacker), first ? chargeIn(world, fight) : undefined];
  const finish = rounds === 'all' && `${attacker} and ${fight.defender[0]} then fight on alone, taking rounds in turn.`;
  if (!charge) return [finish];
  const runs = [
    [attacker, charge.run] as const,
    ...(charge.counterRun ? [[fight.defender[0]!, charge.counterRun] as const] : []),
  ];
  const watchers = charge.openings.map(({ by, weapon }) => `${world.combatants[by]!.is.name} (${weapon.name})`);
  return [
    ...runs.map(([name, run]) => {
      const contact = run.path ? `, and makes contact in ${hexText(run.path[run.contact]!)}` : '';
      return `${name} runs ${hexes(run.hexes)} at stride ${run.stride}, for ${points(run.points)}${contact}.`;
    }),
    fight.stride > ON_FOOT &&
      one.is.stats.mounted === undefined &&
      `By its weight, ${attacker} is on a war-trained mount.`,
    watchers.length > 0
      ? `Attacks of opportunity ${opportunity ? 'made' : 'passed up'}: ${listed(watchers)}.`
      : 'Nobody can make an attack of opportunity.',
    !one.at && 'Anyone who is driven back has a free hex to go to.',
    finish,
  ];
}

export function assumptions(world: World, fights: readonly Question[]): string[] {
  const lines = fights.flatMap((fight, index) => assumedOf(world, fight, index === 0));
  const together = fights.length > 1 && 'The fights are in one round, and the hit points are those of the last pair.';
  return [...lines, together].filter((line) => line !== false);
}
