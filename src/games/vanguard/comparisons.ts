import { type Comparison, ifPossible, isDestroyed, Refusal, unitNamed, withSide } from '../../toolkit.ts';
import { aim } from './aiming.ts';
import { wayIn } from './closing-in.ts';
import { engagedWith, isEngaged } from './engaging.ts';
import type { Keys } from './fields.ts';
import { bonusDiceIn } from './log-wording.ts';
import { type Fight, unitOf, type World } from './models.ts';
import { isInspired } from './nerve.ts';
import { cardsIn, closesIn, closingIn, isAttack, shotOf } from './question.ts';
import { isInRearArc, sightOf } from './sight.ts';

type Compared = Comparison<World, Keys>;
type Variant = Compared['options'][number];

export const CHOICES = { asItIs: 'not from the rear', always: 'retaliates', never: 'does not', best: 'as is best' };

export const inPlay = (world: World, fight: Fight) =>
  !cardsIn(world, fight).some((card) => isDestroyed(unitOf(world, card)));

const routeIn = (world: World, fight: Fight) => ifPossible(() => wayIn(closingIn(world, fight)));

/** Why an attack cannot be made from here, if it cannot. */
export function hindrance(world: World, fight: Fight): string | undefined {
  if (!isAttack(fight) || !inPlay(world, fight)) return undefined;
  const result =
    fight.action === 'shoot'
      ? ifPossible(() => aim(shotOf(world, fight).shot))
      : closesIn(world, fight) && routeIn(world, fight);
  return result instanceof Refusal ? `${result.reason} (${result.rule})` : undefined;
}

const withLast = (fights: readonly Fight[], changes: Partial<Fight>) =>
  fights.with(-1, { ...fights.at(-1)!, ...changes });

/** The side that an attacker on a table would engage, if it can reach. */
function sideReached(world: World, fight: Fight) {
  const way = routeIn(world, fight);
  return way instanceof Refusal ? undefined : way?.side;
}

const GOES_ROUND = 'goes round and makes a Melee';

/** With no table, the rear is a fact to switch. Going round for it gives up the Charge. */
function rearByWord(fights: readonly Fight[]): Variant[] {
  const { action, rear } = fights.at(-1)!;
  const verb = { charge: 'charges', shoot: 'shoots' }[action as string] ?? 'attacks';
  return [
    { name: CHOICES.asItIs, fights: withLast(fights, { rear: false }), asked: !rear },
    ...(action === 'charge'
      ? [{ name: GOES_ROUND, fights: withLast(fights, { rear: true, action: 'melee', engage: true }) }]
      : []),
    { name: `${verb} from the rear`, fights: withLast(fights, { rear: true }), asked: rear },
  ];
}

/** On a table: the real ways round to the rear; or, with none, what the rear would be worth if it were there. */
function rearOnTable(world: World, fights: readonly Fight[]): Variant[] {
  // After an earlier fight, where the rear is depends on the dice.
  if (fights.length > 1) return [];
  const [last, board] = [fights[0]!, world.board!];
  const [card, enemy] = cardsIn(world, last);
  const moves = closesIn(world, last) && !isEngaged(world, card);
  const behind = moves ? sideReached(world, last) === 'rear' : isInRearArc(board, card, enemy);
  const ways = [
    { name: 'charges the rear', changes: { action: 'charge', engage: undefined, side: 'rear' } as const },
    { name: GOES_ROUND, changes: { action: 'melee', engage: true, side: 'rear' } as const },
  ].filter(({ changes }) => moves && sideReached(world, { ...last, ...changes }));
  const real = ways.map(({ name, changes }) => ({
    name,
    fights: withLast(fights, changes),
    asked: behind && changes.action === last.action,
  }));
  if (!behind && real.length > 0) return [{ name: CHOICES.asItIs, fights, asked: true }, ...real];
  const direct = { action: 'charge', engage: undefined, side: undefined } as const;
  const other = moves && behind ? sideReached(world, { ...last, ...direct }) : undefined;
  if (other && other !== 'rear') return [{ name: CHOICES.asItIs, fights: withLast(fights, direct) }, ...real];
  const facts = {
    side: undefined,
    action: last.action === 'charge' && !moves ? ('melee' as const) : last.action,
    rear: !behind,
    outnumbering: engagedWith(world, enemy).length + Number(moves) > Math.max(1, engagedWith(world, card).length),
    obscured: last.action === 'shoot' && sightOf(board, card, enemy) === 'partial',
    inspired: [card, enemy].filter((each) => isInspired(world, each, [])).map(({ name }) => name),
  };
  const imagined = { fights: withLast(fights, facts), world: { ...world, board: undefined } };
  const asked = { fights, asked: true };
  return [
    { name: CHOICES.asItIs, ...(behind ? imagined : asked) },
    behind ? { name: 'attacks from the rear', ...asked } : { name: 'could get behind it', ...imagined },
  ];
}

function bonusDice(fights: readonly Fight[], key: 'bonus-dice' | 'armour-dice'): Compared {
  const bought = fights.at(-1)![key] ?? 0;
  const options = [...new Set(bought === 'best' ? [bought, 0, 1] : [0, bought, bought === 1 ? 1 : bought + 1])].map(
    (dice) => ({
      name: dice === 'best' ? CHOICES.best : bonusDiceIn(dice),
      fights: withLast(fights, { [key]: dice }),
      asked: dice === bought,
    }),
  );
  return { key: 'bonus-dice', title: 'By the dice bought with Power', options };
}

/** What retaliating costs shows only in later activations, so this is fought to the finish. */
function retaliation(fights: readonly Fight[]): Compared {
  const last = fights.at(-1)!;
  const options = [...new Set([true, false, last.retaliate])].map((retaliate) => ({
    name: retaliate === 'best' ? CHOICES.best : retaliate ? CHOICES.always : CHOICES.never,
    fights: withLast(fights, { retaliate, rounds: 'all' }),
    asked: last.rounds === 'all' && retaliate === last.retaliate,
  }));
  return { key: 'retaliate', title: `Fought to the finish, by whether ${last.defender} retaliates`, options };
}

/** Two attackers on one defender, either way round. Outnumbering comes of being second, so it stays in its place. */
function order(fights: readonly Fight[]): Compared[] {
  const [a, b] = fights;
  if (fights.length !== 2 || !isAttack(a!) || a!.defender !== b!.defender || a!.attacker === b!.attacker) return [];
  const swapped = [
    { ...b!, outnumbering: a!.outnumbering, rounds: a!.rounds },
    { ...a!, outnumbering: b!.outnumbering, rounds: b!.rounds },
  ];
  const options = [
    { name: `${a!.attacker} first`, fights, asked: true },
    { name: `${b!.attacker} first`, fights: swapped },
  ];
  return [{ key: 'order', title: `By who goes first, where "${b!.attacker}" is whoever goes second`, options }];
}

function staying(world: World, fights: readonly Fight[]): Compared[] {
  const last = fights.at(-1)!;
  if (last.defender === undefined) return [];
  const melee = { action: 'melee', 'armour-dice': undefined } as const;
  const options = [
    { name: 'breaks away', fights, asked: true },
    { name: 'stays for a Melee', fights: withLast(fights, melee) },
    { name: 'fights to the finish', fights: withLast(fights, { ...melee, rounds: 'all' }) },
  ];
  return [{ key: 'stay', title: `Breaking away, or staying to fight ${last.defender} alone`, options }];
}

function nerve(world: World, fights: readonly Fight[]): Compared[] {
  const { attacker, inspired } = fights.at(-1)!;
  const { card } = unitNamed(world, attacker);
  if (world.board) {
    const options = [false, true].map((broken) => ({
      name: broken ? 'broken' : 'not broken',
      fights,
      world: withSide(world, card.side, { broken }),
      asked: !broken,
    }));
    return world.sides[card.side]!.broken ? [] : [{ key: 'broken', title: `If ${card.side} were broken`, options }];
  }
  const options = [false, true].map((near) => ({
    name: near ? 'inspired' : 'alone',
    fights: withLast(fights, { inspired: near ? [attacker] : [] }),
    asked: near === inspired.includes(attacker),
  }));
  return isInspired(world, card, []) ? [] : [{ key: 'inspired', title: 'By whether Inspiring is in reach', options }];
}

export function comparisons(world: World, fights: readonly Fight[]): Compared[] {
  const last = fights.at(-1)!;
  if (!inPlay(world, last)) return [];
  if (last.action === 'fallback') return nerve(world, fights);
  if (last.action === 'break-away') return [bonusDice(fights, 'armour-dice'), ...staying(world, fights)];
  // Where the attack cannot be made, only a real way round is worth showing.
  const hindered = fights.length === 1 && hindrance(world, last) !== undefined;
  const options = world.board ? rearOnTable(world, fights) : rearByWord(fights);
  const rear = { key: 'rear', title: `By where ${last.attacker} attacks from`, options };
  if (hindered) return world.board && options.every((option) => !option.world) ? [rear] : [];
  return [
    ...order(fights),
    rear,
    bonusDice(fights, 'bonus-dice'),
    ...(last.action === 'shoot' ? [] : [retaliation(fights)]),
  ];
}
