import { bearing, centroid, distance, flanksTowards, type Point, type Stand } from '../../board.ts';
import { type Idea, type IdeasFor, listed, meanSuccesses, plural, type Referee, unitNamed } from '../../toolkit.ts';
import { activationOf, GROUP, isActing, isReady } from './activation.ts';
import { isExtra } from './costs.ts';
import { armourAgainst, type Attack, attackDice } from './dice.ts';
import type { Keys } from './fields.ts';
import { bonusDiceIn, conditionOf } from './log-wording.ts';
import { type Card, type Unit, unitOf, type World } from './models.ts';
import { noMove } from './movement.ts';
import { powerOf } from './power.ts';
import { isInRearArc } from './sight.ts';

const yesOrNo = (yes: string, no: string) => [
  { answer: true, label: yes },
  { answer: false, label: no },
];

export function choosesToRetaliate(
  ref: Referee,
  own: Unit,
  enemy: Unit,
  price: string,
  asked?: boolean | 'best',
): boolean {
  const { name, side } = own.card;
  return ref.choose<boolean>({
    name: 'retaliate',
    rule: 'VG-MEL-4',
    side,
    prompt: () => `Does ${name} retaliate against ${enemy.card.name}?`,
    policy: asked === undefined ? `${name} retaliates whenever it may.` : undefined,
    pick: () => asked !== false,
    best: asked === 'best',
    when: () => `when ${conditionOf(own)} and ${conditionOf(enemy)}`,
    options: () => yesOrNo(asked === 'best' ? 'Retaliate' : `Retaliate, and become ${price}`, 'Do not retaliate'),
    declined: false,
  });
}

export const choosesToClearFatigue = (ref: Referee, card: Card, power: number): boolean =>
  ref.choose<boolean>({
    name: 'clear-fatigue',
    rule: 'VG-RND-7',
    side: card.side,
    prompt: () => `Clear the fatigue of ${card.name}, with ${power} Power left?`,
    policy: 'Power left in the end phase clears fatigue, in the order that the models are listed.',
    pick: () => true,
    options: () => yesOrNo('Clear it, for 1 Power', 'Leave it'),
    declined: false,
  });

/** A side's Power, and the dice that the question says to buy with it, if it says. */
export type Purse = Readonly<{ power: number; asked: number | 'best' | undefined }>;

const diceOnOffer = (power: number) => () =>
  Array.from({ length: Math.min(power, 100) + 1 }, (_, dice) => ({
    answer: dice,
    label: bonusDiceIn(dice).replace('no', 'No'),
  }));

type Struck = Readonly<{ card: Card; wounds: number; hits: number; from: string }>;

/** VG-RND-7: bonus Armour dice are bought once the hits are known. */
export function buyArmourDice(ref: Referee, { card, wounds, hits, from }: Struck, { power, asked }: Purse): number {
  if (typeof asked === 'number') return asked;
  if (power === 0) return 0;
  const best = asked === 'best';
  return ref.choose<number>({
    name: 'armour-dice',
    rule: 'VG-RND-7',
    side: card.side,
    prompt: () => `${card.name} takes ${plural(hits, 'hit')}. Buy bonus Armour dice, with ${power} Power left?`,
    policy: best
      ? undefined
      : 'A model with Power to spend buys one Armour die when the hits could bring it to zero wounds.',
    pick: () => (hits >= wounds && !best ? 1 : 0),
    best,
    when: () => `at ${plural(wounds, 'wound')}, against ${from}`,
    options: diceOnOffer(power),
    declined: 0,
  });
}

/** VG-RND-5: where a question leaves the attack dice to be best. An action says how many it buys. */
export function buyBestAttackDice(ref: Referee, own: Unit, enemy: Unit, power: number): number {
  return ref.choose<number>({
    name: 'bonus-dice',
    rule: 'VG-RND-5',
    side: own.card.side,
    prompt: () => `Does ${own.card.name} buy bonus attack dice, with ${power} Power left?`,
    pick: () => 0,
    best: true,
    when: () => `when ${conditionOf(own)} and ${conditionOf(enemy)}`,
    options: diceOnOffer(power),
    declined: 0,
  });
}

/** The weapon to shoot with is the one that causes about the most wounds. */
export function mostPromising(attacks: readonly Attack[]): Attack {
  const woundsBy = (attack: Attack) =>
    meanSuccesses(attackDice(attack)) * Math.max(0.05, 1 - meanSuccesses({ dice: 1, stages: [armourAgainst(attack)] }));
  return attacks.reduce((best, each) => (woundsBy(each) > woundsBy(best) ? each : best));
}

// The first idea of the lowest rank is the default player's.
const RANK = { stand: 0, attack: 1, run: 2, walk: 3, engage: 4, end: 5, close: 6, other: 7, last: 8 };

/** Only the nearest few enemies are worth a move. */
const MOST_TARGETS: Readonly<Record<string, number>> = { charge: 4, walk: 2, run: 2 };

function varied({ label, answer, to }: Idea<Keys>, rank: number, words = '', keys = {}, at = to): Idea<Keys> {
  return { rank, label: label + words, answer: { ...answer, ...keys }, to: at };
}

const nearestTo = ({ board }: World, card: Card, at: Point): Stand<Card> =>
  board!.enemiesOf(card).reduce((best, each) => (distance(at, each.at) < distance(at, best.at) ? each : best));

/** A move ends facing the nearest enemy, so as to see it and not show it its back. */
function facingFrom(world: World, card: Card, end: Point): number {
  const { at } = nearestTo(world, card, end);
  return bearing(distance(end, at) < 1.5 ? world.board!.standOf(card).at : end, at);
}

/** The idea as it would end, flush against the enemy's nearest side or its rear; or none, if that is nothing new. */
function against({ board }: World, card: Card, idea: Idea<Keys>, rank: number, side?: 'rear'): Idea<Keys>[] {
  const enemy = board!.enemiesOf(card).find(({ of }) => of.name === idea.answer.target)!;
  const nearest = flanksTowards(enemy, board!.standOf(card))[0]!;
  const end = side === nearest ? undefined : noMove(board!, card).flushAgainst(enemy, side ?? nearest);
  if (!side) return [varied(idea, rank, '', {}, end?.at)];
  return end ? [varied(idea, rank, ', at its rear', { side }, end.at)] : [];
}

function attacks(world: World, card: Card, idea: Idea<Keys>): Idea<Keys>[] {
  const [{ stats, weapons }, { card: enemy }] = [card.profile, unitNamed(world, idea.answer.target!)];
  const hasDice =
    idea.answer.do === 'shoot'
      ? weapons.every(({ dice }) => dice ?? stats['ranged-dice'])
      : stats.melee && stats['melee-dice'];
  if (!hasDice) return [];
  const charges = idea.answer.do === 'charge';
  const plain = charges ? against(world, card, idea, RANK.attack)[0]! : varied(idea, RANK.attack);
  return [
    plain,
    ...(charges && isInRearArc(world.board!, card, enemy) ? against(world, card, idea, RANK.attack, 'rear') : []),
    ...(powerOf(world, card.side) > 0 ? [varied(plain, RANK.other, ', with a bonus die', { 'bonus-dice': 1 })] : []),
  ];
}

function moves(world: World, card: Card, idea: Idea<Keys>, nearest: Stand<Card>): Idea<Keys>[] {
  const [{ towards, fatigue }, walks] = [idea.answer, idea.answer.do === 'walk'];
  // Only an attack is worth fatigue as a matter of course; and an archer walks, so as to shoot after it.
  const advances = !fatigue && (walks || card.profile.weapons.length === 0);
  if (towards) {
    const closes = distance(towards, nearest.at) < 0.01 && world.board!.gap(card, nearest.of.unit) > 1;
    const rank = closes ? (advances ? RANK[walks ? 'walk' : 'run'] : RANK.close) : RANK.other;
    return [varied(idea, rank, '', { facing: facingFrom(world, card, idea.to!) })];
  }
  const plain = walks ? against(world, card, idea, advances ? RANK.engage : RANK.last) : [];
  return [...plain, ...against(world, card, idea, RANK.last, 'rear')];
}

/** Moves of up to so many inches that end behind an enemy, or behind terrain that would hide the model from it. */
function hiding(world: World, card: Card, idea: Idea<Keys>, inches: number, enemy: Stand<Card>): Idea<Keys>[] {
  const [board, own] = [world.board!, world.board!.standOf(card)];
  const behind = (name: string, from: Point, past: Point, by: number) => {
    const share = 1 + by / (distance(from, past) || 1);
    const at: Point = [from[0] + (past[0] - from[0]) * share, from[1] + (past[1] - from[1]) * share];
    if (distance(own.at, at) <= 1 || distance(own.at, at) > inches) return [];
    return [varied(idea, RANK.other, ` behind ${name}`, { towards: at, facing: facingFrom(world, card, at) }, at)];
  };
  const rear = noMove(board, card).flushAgainst(enemy, 'rear');
  const pieces = board.table.terrain.near(own.shape, inches).filter(({ height }) => height >= card.height);
  const hidden = pieces.flatMap(({ name, shape: { corners } }) => {
    const [middle, furthest] = [centroid(corners), Math.max(...corners.map((corner) => distance(enemy.at, corner)))];
    return behind(name, enemy.at, middle, furthest - distance(enemy.at, middle) + own.radius);
  });
  return [...(rear ? behind(enemy.of.name, enemy.at, rear.at, 3 - distance(enemy.at, rear.at)) : []), ...hidden];
}

function grouping(world: World, card: Card, idea: Idea<Keys>): Idea<Keys>[] {
  const near = world.board!.near(world.board!.standOf(card).shape, GROUP.within).map(({ of }) => of.unit);
  const friends = near.filter((each) => each !== card && each.side === card.side && isReady(unitOf(world, each)));
  const names = friends.slice(0, GROUP.friends).map(({ name }) => name);
  return names.length > 0 ? [varied(idea, RANK.other, `, with ${listed(names)}`, { with: names })] : [];
}

/** The engine's ideas, ranked; and besides them bonus dice, an enemy's rear, cover, groups and turning round. */
export const ideas: IdeasFor<World> = (world, { card }, usual, open) => {
  const own = world.board!.standOf(card);
  // A second Walk, at the price of fatigue, is no better than the Run that it could have been.
  const hasWalked = isActing(world, card) && activationOf(world, card)!.left > 0 && isExtra(world, card, 'walk');
  const mayMove = card.profile.stats.speed && !hasWalked && world.board!.enemiesOf(card).length > 0;
  const nearest = mayMove && nearestTo(world, card, own.at);
  const targeted: Record<string, number> = {};
  const ranked = usual.flatMap((idea) => {
    const action = idea.answer.do;
    if (idea.answer.target && (targeted[action] = (targeted[action] ?? 0) + 1) > (MOST_TARGETS[action] ?? 8)) return [];
    if (action === 'melee' || action === 'charge' || action === 'shoot') return attacks(world, card, idea);
    if (action === 'walk' || action === 'run') return nearest ? moves(world, card, idea, nearest) : [];
    if (action === 'group') return grouping(world, card, idea);
    if (action === 'break-away' || action === 'activate') return [];
    return varied(idea, action === 'stand-up' ? RANK.stand : action === 'end' ? RANK.end : RANK.other);
  });
  const more = open.flatMap(({ name, row, order }) => {
    const [idea, action] = [{ rank: RANK.other, label: name, answer: order.action }, order.action.do];
    if (!nearest || (action !== 'walk' && action !== 'run')) return action === 'break-away' ? idea : [];
    const facing = bearing(own.at, nearest.at);
    const turn =
      action === 'walk' && facing !== own.facing
        ? [varied(idea, RANK.other, ` to face ${nearest.of.name}`, { facing })]
        : [];
    return [...hiding(world, card, idea, row.move!.distance(own.of, order), nearest), ...turn];
  });
  return [...ranked, ...more];
};
