import { agree, inchesOf, type OutcomeText, unitNamed } from '../../toolkit.ts';
import type { Fight } from './fields.ts';
import { spanBetween } from './measuring.ts';
import { bothStand, declaredIn, hasJustShot, inCover, isCharge, leavesShort, pacesFor } from './question.ts';
import type { Card, World } from './units.ts';

const assault = ({ action }: Fight) => action === 'assault';
const shooting = (fight: Fight) => !assault(fight);

export const OUTCOMES: Readonly<Record<string, OutcomeText>> = {
  'attacker-wins': { label: 'Win for {attacker}', phrase: 'to win', favours: 'attacker', of: assault },
  draw: { label: 'Draw', phrase: 'to draw', favours: 'neither', of: assault },
  stalemate: { label: 'Stalemate', phrase: 'to end in stalemate', favours: 'neither', unending: true, of: assault },
  'both-destroyed': { label: 'Both destroyed', phrase: 'that both are destroyed', favours: 'neither', of: assault },
  'charge-fails': { label: 'The charge fails', phrase: 'that the charge fails', favours: 'defender', of: assault },
  'defender-wins': { label: 'Win for {defender}', phrase: 'to lose', favours: 'defender', of: assault },
  destroyed: { label: '{defender} destroyed', phrase: 'to destroy them', favours: 'attacker', of: shooting },
  grounded: { label: '{defender} grounded', phrase: 'to ground them', favours: 'attacker', of: shooting },
  suppressed: { label: '{defender} suppressed', phrase: 'to suppress them', favours: 'attacker', of: shooting },
  unshaken: { label: '{defender} unshaken', phrase: 'to leave them unshaken', favours: 'defender', of: shooting },
};

export function title({ attacker, defender, action, charge }: Fight): string {
  const doing = { shoot: 'shooting at', 'blaze-away': 'blazing away at', assault: charge ? 'charging' : 'assaulting' }[
    action
  ];
  return `${attacker} ${doing} ${defender}`;
}

function assumedOf(world: World, fight: Fight, earlier: readonly Fight[]): (string | false)[] {
  const { attacker, defender, distance } = fight;
  if (!bothStand(world, fight)) return [];
  const charge = declaredIn(world, fight);
  const [charger, target] = [unitNamed(world, attacker).card, unitNamed(world, defender).card];
  const apart = world.board
    ? earlier.length === 0 &&
      `On the table, ${attacker} and ${defender} are ${inchesOf(spanBetween(world.board, charge.attacker, charge.defender).inches)} apart.`
    : (fight.action !== 'assault' || fight.charge) &&
      `${attacker} and ${defender} are ${inchesOf(distance)} apart${fight.obstacle ? ', to the obstacle between them' : ''}.`;
  if (fight.action !== 'assault')
    return [
      apart,
      !world.board &&
        `${fight.unseen ? 'No' : 'Every'} model has sight, and ${defender} ${agree(target, 'is', 'are')}${inCover(fight) ? '' : ' not'} in cover.`,
      fight.rounds === 'all' &&
        `${attacker} ${agree(charger, 'shoots', 'shoot')} once: only an Assault is fought to the finish.`,
    ];
  const charging = isCharge(world, fight);
  const reach = (card: Card, count: Fight['attackers-in-reach']) =>
    typeof count === 'number' ? `up to ${count} of ${card.name}` : agree(card, card.name, `all of ${card.name}`);
  const onlyShort = leavesShort(world, fight, earlier);
  const [pace] = pacesFor(world, fight, onlyShort);
  return [
    apart,
    !charging && `${attacker} and ${defender} are engaged already, so there is no reaction and no charge.`,
    charging &&
      `The charge is a ${pace === 'move' ? 'Move' : fight.move === 'best' ? 'Double Move where one is legal' : 'Double Move'}.`,
    charging &&
      hasJustShot(fight, earlier) &&
      `${attacker} ${agree(charger, 'charges', 'charge')} ${onlyShort && pace === 'move' ? 'with the short action left after shooting' : 'in a later activation than the shooting'}.`,
    charging &&
      (fight.reaction === 'best'
        ? `${defender} ${agree(target, 'makes its', 'make their')} best reaction.`
        : `The reaction of ${defender}: ${fight.reaction}.`),
    !world.board &&
      `Within 3 inches of an enemy: ${reach(charger, fight['attackers-in-reach'])}, and ${reach(target, fight['defenders-in-reach'])}.`,
    !world.board && fight.rounds === 1 && 'The loser has room to give ground.',
    fight.rounds === 'all' &&
      'In later rounds the winner re-engages, every survivor is in reach, nobody has charged or is activated, and no token is removed.',
  ];
}

/** The special rules that need something which a question leaves out. */
function leftOut(world: World, { attacker, defender, action }: Fight): (string | false)[] {
  const [ours, theirs] = [attacker, defender].map((name) => unitNamed(world, name).card) as [Card, Card];
  const spreads = ['Area Effect', 'Independent Target Matrix'].filter((trait) => ours.brings(trait));
  const trainers = [ours, theirs].filter((card) => card.variant.hasMelee && card.brings('Trainer'));
  return [
    ...spreads.map((trait) => !world.board && action !== 'assault' && `With no table, ${trait} has no second target.`),
    !world.board && theirs.brings('Protection') && `With no table, no friend steps in for ${defender}.`,
    ...trainers.map(({ name }) => `${name} has trained only a unit whose state is "trained".`),
  ];
}

export function assumptions(world: World, fights: readonly Fight[]): string[] {
  const lines = fights.flatMap((fight, index) => [
    ...assumedOf(world, fight, fights.slice(0, index)),
    ...leftOut(world, fight),
  ]);
  const shaken = fights.some(({ attacker }) => unitNamed(world, attacker).marks.suppression > 0);
  return [...lines, shaken && 'The attacker has its tokens after any that it sheds on activating.'].filter(
    (line) => line !== false,
  );
}
