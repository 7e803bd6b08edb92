import { Hex } from '../../board.ts';
import {
  type Comparison,
  ifPossible,
  isDestroyed,
  listed,
  type OutcomeText,
  unitNamed,
  withMarks,
} from '../../toolkit.ts';
import { actions } from './actions.ts';
import { planCharge } from './declaring.ts';
import { CHARGES, type Keys, type Question } from './fields.ts';
import { ON_FOOT } from './movement.ts';
import { actionOf, isCharge } from './question.ts';
import type { World } from './units.ts';
import { hexes, points } from './wording.ts';

export const OUTCOMES: Readonly<Record<string, OutcomeText>> = {
  'attacker-wins': { label: 'Win for {attacker}', phrase: 'to win', favours: 'attacker' },
  'defender-slain': { label: '{target} slain', phrase: 'to slay {target}', favours: 'attacker' },
  'defender-breaks': { label: '{target} breaks', phrase: 'that {target} breaks', favours: 'attacker' },
  'defender-driven-back': { label: '{target} driven back', phrase: 'to drive {target} back', favours: 'attacker' },
  'defender-holds': { label: '{target} holds', phrase: 'that {target} holds', favours: 'neither' },
  stalemate: { label: 'Stalemate', phrase: 'to end in stalemate', favours: 'neither', unending: true },
  'charge-stopped': { label: 'The charge is stopped', phrase: 'that the charge is stopped', favours: 'defender' },
  'defender-wins': { label: 'Win for {target}', phrase: 'to lose', favours: 'defender' },
};

export function title({ attacker, defender, action, charge }: Question): string {
  if (action === 'shoot') return `${attacker} shooting at ${defender[0]}`;
  if (charge === 'mutual') return `${attacker} meeting the charge of ${defender[0]}`;
  return `${attacker} ${{ direct: 'charging', passing: 'charging past', none: 'attacking' }[charge]} ${defender[0]}`;
}

export function comparisons(world: World, fights: readonly Question[]): Comparison<World, Keys>[] {
  const last = fights.at(-1)!;
  if (!isCharge(last)) return [];
  const kinds = CHARGES.map((charge) => ({
    name: charge,
    fights: fights.with(-1, { ...last, paths: undefined, charge }),
    asked: charge === last.charge,
  }));
  const { card, marks } = unitNamed(world, last.defender[0]!);
  const readiness = [false, true].map((set) => ({
    name: set ? 'set' : 'not set',
    fights,
    world: withMarks(world, card, { set }),
    asked: set === marks.set,
  }));
  const braces = last.charge !== 'mutual' && (marks.set || card.weapon?.kind === 'polearm');
  return [
    { key: 'charge', title: 'By the kind of charge', options: kinds },
    ...(braces ? [{ key: 'set', title: `By whether ${card.name} is set`, options: readiness }] : []),
  ];
}

function assumedOfCharge(world: World, fight: Question): (string | false)[] {
  const isMade = isCharge(fight) && !isDestroyed(unitNamed(world, fight.attacker));
  const charge = isMade && ifPossible(() => planCharge(world, actions.allow(world, actionOf(fight)).action));
  if (!charge) return [];
  const watching = charge.opportunities.map(({ by, weapon }) => `${by.name} (${weapon.name})`);
  return [
    ...[charge.run, charge.counterRun ?? []].flat().map((run) => {
      const contact = run.path ? `, and makes contact in ${Hex.name(run.path[run.contact]!)}` : '';
      return `${run.card.name} runs ${hexes(run.hexes)} at stride ${run.stride}, for ${points(run.points)}${contact}.`;
    }),
    fight.stride > ON_FOOT &&
      charge.charger.stats.mounted === undefined &&
      `By its weight, ${fight.attacker} is on a war-trained mount.`,
    watching.length > 0
      ? `Attacks of opportunity ${fight.opportunity ? 'made' : 'passed up'}: ${listed(watching)}.`
      : 'Nobody can make an attack of opportunity.',
    !world.board && 'Anyone who is driven back has a free hex to go to.',
  ];
}

export function assumptions(world: World, fights: readonly Question[]): string[] {
  const finishes = fights.map(
    ({ attacker, defender, rounds }) =>
      rounds === 'all' && `${attacker} and ${defender[0]} then fight on alone, taking rounds in turn.`,
  );
  const together = fights.length > 1 && 'The fights are in one round, and the hit points are those of the last pair.';
  const shots = fights.map(
    ({ attacker, defender, action, distance }) =>
      action === 'shoot' &&
      !world.board &&
      `${attacker} takes one shot, with sight of ${defender[0]}, from ${hexes(distance)}.`,
  );
  return [...assumedOfCharge(world, fights[0]!), ...shots, ...finishes, together].filter((line) => line !== false);
}
