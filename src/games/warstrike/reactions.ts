import { degreesOf, direction, heading, type Point, stepped } from '../../board.ts';
import { agree, type Contest, type Referee, Refusal } from '../../toolkit.ts';
import { afterPaths, findPaths } from './action-phase.ts';
import { actingOf, ACTIONS, paceOf } from './actions.ts';
import type { Card } from './cards.ts';
import { type Action, type Fight, type Keys, REACTIONS } from './fields.ts';
import { actionAgainst, afterMoves, areInRange, type Parties, partiesTo } from './parties.ts';
import { closest, enemiesWithin, marksOf, type World } from './world.ts';

interface Reacting extends Pick<Parties, 'world' | 'attackers'> {
  readonly card: Card;
  readonly reaction: Fight['reaction'];
}

/** Degrees from straight away, nearest first. */
const VEERS = [0, 20, -20, 40, -40, 60, -60, 80, -80, 100, -100, 125, -125, 150, -150, 180];

/** A move At The Double that takes every model out of the attackers' combat range. */
function getAway({ world, card, attackers }: Reacting): Action | undefined {
  const order = ACTIONS.order(world, { unit: card.name, do: 'at-the-double' });
  const lacksMove = world.board.of(card).some(({ of }) => of.profile.stats.move === undefined);
  if (lacksMove || ACTIONS.refusal(world, order.action)) return undefined;
  const [own, enemy] = closest(world, [card], attackers);
  const away = degreesOf(direction(enemy.at, own.at));
  const goals = VEERS.map((veer) => stepped(world.board.middleOf(card), heading(away + veer), paceOf(order)));
  const after = (goal: Point) => afterPaths(world, card, findPaths({ ...actingOf(order), goal }));
  const towards = goals.find((goal) => !enemiesWithin(after(goal), card).some((each) => attackers.includes(each)));
  return towards && { ...order.action, towards };
}

/** WS-ACT-1: a combat waits for the Close Combat Phase, so a defender that has yet to act may react, if it is able. */
function reactionOf(reacting: Reacting): Action | undefined {
  const { world, card, attackers, reaction } = reacting;
  if (!ACTIONS.play.isReady(world, world.units[card.index]!)) return undefined;
  if (reaction === 'get-away') return getAway(reacting);
  const action = actionAgainst(world, card, attackers, { do: 'open-fire' });
  return action instanceof Refusal ? undefined : action;
}

const LABELS = { none: 'Stand', 'get-away': 'Get away At The Double', 'open-fire': 'Open Fire' };

/** A defender's reaction, which is as the question supposes unless its player is asked. */
export function chooseReaction(ref: Referee, { world, fight, attackers }: Parties, card: Card): Action | undefined {
  if (!ACTIONS.play.isReady(world, world.units[card.index]!)) return undefined;
  const actionFor = (reaction: Fight['reaction']) =>
    reaction === 'none' || reaction === 'best'
      ? undefined
      : ref.survey(reactionOf, { world, card, attackers, reaction });
  const reaction = ref.choose<Fight['reaction']>({
    name: 'reaction',
    rule: 'WS-CC-1',
    side: card.side,
    prompt: () => `How ${agree(card, 'does', 'do')} ${card.name} react, before the combat?`,
    routine: true,
    supposed: true,
    pick: () => (actionFor(fight.reaction) ? fight.reaction : 'none'),
    options: () =>
      REACTIONS.filter((each) => each === 'none' || actionFor(each)).map((answer) => ({
        answer,
        label: LABELS[answer],
      })),
  });
  return actionFor(reaction);
}

/** Whether the defenders get away with no die rolled: nobody shoots, and nobody has markers to test for. */
export function isSureEscape(start: World, fight: Fight): boolean {
  const { reaction, action } = fight;
  const parties =
    reaction === 'get-away' && ['none', 'at-the-double'].includes(action) && partiesTo(start, fight, true);
  if (!parties) return false;
  const { world, attackers, defenders } = afterMoves(parties);
  const isCalm = [...attackers, ...defenders].every((card) => marksOf(world, card).suppression === 0);
  return isCalm && defenders.every((card) => reactionOf({ world, card, attackers, reaction }));
}

export function contest(start: World, fight: Fight, earlier: readonly Fight[]): Contest<Keys> | undefined {
  const before = fight.reaction === 'best' && partiesTo(start, fight, earlier.length === 0);
  if (!before) return undefined;
  const parties = afterMoves(before);
  const isOpen = (reaction: Fight['reaction']) =>
    reaction === 'none' ||
    (areInRange(parties) && parties.defenders.some((card) => reactionOf({ ...parties, card, reaction })));
  return {
    key: 'reaction',
    options: REACTIONS.filter(isOpen).map((reaction) => ({ name: reaction, fight: { ...fight, reaction } })),
    score: (outcomes) => (outcomes['defender-wins'] ?? 0) - (outcomes['attacker-wins'] ?? 0),
  };
}
