// What a player or the bot is offered.
import { bearing, centroid, distance, flanksTowards, type Point, type Stand } from '../../board.ts';
import { awaits, type Idea, type IdeasFor, listed, unitNamed } from '../../toolkit.ts';
import { activationOf, GROUP, isActing, isReady } from './activation.ts';
import { isExtra } from './costs.ts';
import { PLAY } from './deeds.ts';
import type { Keys } from './fields.ts';
import { fellowsOf } from './groups.ts';
import { type Card, type Order, unitOf, type World } from './models.ts';
import { noMove } from './movement.ts';
import { powerOf } from './power.ts';
import { traitsOf } from './scopes.ts';
import { isInRearArc } from './sight.ts';
import { bearsOn, chosenBy, doesAnything, meansOf, optionalOf } from './using.ts';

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

/** The same action with each optional trait that would change it, where its ways do not offer those already. */
function helped(world: World, card: Card, idea: Idea<Keys>): Idea<Keys>[] {
  const order = { world, unit: unitOf(world, card), action: idea.answer, enemy: undefined };
  return optionalOf(world, card).flatMap((trait) =>
    bearsOn(order, trait) && !PLAY.refusal(world, order.unit, trait)
      ? varied(idea, RANK.other, `, with ${PLAY.priced(trait)}`, { use: [trait.is.name] })
      : [],
  );
}

/** A spell or an ability that is not aimed at an enemy: on each model that it may be, or on nobody. */
function unaimed(name: string, order: Order): Idea<Keys>[] {
  const { world, unit, action } = order;
  const trait = meansOf(chosenBy(world, unit.card, action.use))!;
  const { target } = trait.is;
  if (!target)
    return action.do === 'use' || doesAnything(order, trait) ? [{ rank: RANK.other, label: name, answer: action }] : [];
  if (action.do === 'cast' && target.who === 'enemies') return [];
  return PLAY.reached(world, { unit, trait }, target).map(({ card }) => ({
    rank: RANK.other,
    label: action.do === 'cast' ? name.replace('Cast', () => `Cast on ${card.name}`) : `${name}, on ${card.name}`,
    answer: { ...action, target: card.name },
  }));
}

function attacks(world: World, card: Card, idea: Idea<Keys>): Idea<Keys>[] {
  const [{ stats, weapons }, { card: enemy }] = [card.profile, unitNamed(world, idea.answer.target!)];
  const { use, boost, hurried } = idea.answer;
  const shoots = idea.answer.do === 'shoot' || idea.answer.do === 'cast';
  const hasDice = shoots
    ? use || weapons.every(({ dice }) => dice ?? stats['ranged-dice'])
    : stats.melee && stats['melee-dice'];
  if (!hasDice) return [];
  // What costs more than the action is not taken as a matter of course.
  if (boost || hurried || (use && (use.length > 1 || idea.answer.do === 'shoot'))) return [varied(idea, RANK.other)];
  const fellows = fellowsOf(world, card).filter((each) => isActing(world, each) && !activationOf(world, each)!.target);
  const names = fellows.map(({ name }) => name);
  const charges = idea.answer.do === 'charge';
  const plain = charges ? against(world, card, idea, RANK.attack)[0]! : varied(idea, RANK.attack);
  return [
    plain,
    ...(charges && isInRearArc(world.board!, card, enemy) ? against(world, card, idea, RANK.attack, 'rear') : []),
    ...(shoots ? [] : helped(world, card, plain)),
    ...(names.length > 0 ? [varied(plain, RANK.other, `, together with ${listed(names)}`, { with: names })] : []),
    ...(powerOf(world, card.side) > 0 ? [varied(plain, RANK.other, ', with a bonus die', { 'bonus-dice': 1 })] : []),
  ];
}

function moves(world: World, card: Card, idea: Idea<Keys>, nearest: Stand<Card>): Idea<Keys>[] {
  const [{ towards, fatigue }, walks] = [idea.answer, idea.answer.do === 'walk'];
  // Only an attack is worth fatigue as a matter of course; and an archer walks, so as to shoot after it.
  const shoots = card.profile.weapons.length > 0 || optionalOf(world, card).some(({ is }) => is.action === 'cast');
  const advances = !fatigue && (walks || !shoots);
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
export const ideas: IdeasFor<World> = (world, { card, marks }, usual, open, all) => {
  const own = world.board!.standOf(card);
  // To a bot, a second Walk at the price of fatigue is no better than the Run that it could have been.
  const hasWalked = isActing(world, card) && activationOf(world, card)!.left > 0 && isExtra(world, card, 'walk');
  const mayMove = card.profile.stats.speed && (all || !hasWalked) && world.board!.enemiesOf(card).length > 0;
  const nearest = mayMove && nearestTo(world, card, own.at);
  const targeted: Record<string, number> = {};
  const ranked = usual.flatMap((idea) => {
    const { do: action, target, use, boost, hurried } = idea.answer;
    const way = [action, use, boost, hurried].join();
    if (action === 'use' || (action === 'cast' && !target)) return [];
    if (target && (targeted[way] = (targeted[way] ?? 0) + 1) > (MOST_TARGETS[action] ?? 8)) return [];
    if (action === 'melee' || action === 'charge' || action === 'shoot' || action === 'cast')
      return attacks(world, card, idea);
    if (action === 'walk' || action === 'run') return nearest ? moves(world, card, idea, nearest) : [];
    if (action === 'group') return grouping(world, card, idea);
    // VG-SPC-9: a fatigued model must activate to learn whether it has a long action.
    if (action === 'activate')
      return marks.fatigued && awaits(traitsOf(world, card), 'activation') ? varied(idea, RANK.stand) : [];
    if (action === 'break-away') return [];
    return varied(idea, action === 'stand-up' ? RANK.stand : action === 'end' ? RANK.end : RANK.other);
  });
  const more = open.flatMap(({ name, row, order }) => {
    const [idea, action] = [{ rank: RANK.other, label: name, answer: order.action }, order.action.do];
    if (action === 'cast' || action === 'use') return unaimed(name, order);
    if (action === 'break-away') return [idea, ...helped(world, card, idea)];
    if (!nearest || (action !== 'walk' && action !== 'run')) return [];
    const facing = bearing(own.at, nearest.at);
    const turn =
      action === 'walk' && facing !== own.facing
        ? [varied(idea, RANK.other, ` to face ${nearest.of.name}`, { facing })]
        : [];
    return [...hiding(world, card, idea, row.move!.distance(own.of, order), nearest), ...turn];
  });
  return [...ranked, ...more];
};
