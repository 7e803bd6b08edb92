import { leastGap, type Point } from '../../board.ts';
import { agree, InputError, list, meanSuccesses, oncePer, readOrThrow, Refusal, whole } from '../../toolkit.ts';
import type { Pool, Referee } from '../../toolkit.ts';
import { ENEMY_LIMIT } from './distances.ts';
import { contactWith, REACH } from './engagement.ts';
import type { Reaction } from './fields.ts';
import { shapesOf } from './measuring.ts';
import { type Movement, routesOf } from './movement.ts';
import type { Declared } from './reactions.ts';
import type { Card, Profile, Unit, Weapon, World } from './units.ts';
import { areToldApart, REACTION_NAMES } from './wording.ts';

export const POLICIES = {
  charge: 'A charge brings as many models within 3 inches of its target as it can.',
  evade: 'An evading unit gets as far from the charger as it can.',
};

// Where units go

type Retreat = { readonly movement: Movement; readonly from: readonly Card[] };

export const findAdvance = ({ movement, towards }: { readonly movement: Movement; readonly towards: Point }) =>
  routesOf(movement).towards(towards);
export const findFlight = ({ movement, from }: Retreat) => routesOf(movement).farFrom(from, ENEMY_LIMIT);
export const findRetreat = ({ movement, from }: Retreat) => routesOf(movement).clearOf(from, ENEMY_LIMIT);
export const findRoom = ({ movement, from }: Retreat) => routesOf(movement).anyClearOf(from, ENEMY_LIMIT);
export const findClosing = (movement: Movement) => routesOf(movement).closingOn(movement.close!);

/** A charge is checked as it is ordered, and found again once its target has had the chance to react. */
export function findCharge(movement: Movement) {
  const [{ board, card, double = false }, target] = [movement, movement.close![0]!];
  const find = () => routesOf(movement).into(target, REACH, (level) => contactWith(board, target, level));
  return board.once(`charge ${card.index} ${target.index} ${double}`, find);
}

// Choices

/** A unit on overwatch fires. A reaction that a question dictates, and earlier dice have ruled out, comes to nothing. */
export function pickReaction(
  ref: Referee,
  { attacker, defender }: Declared,
  dictated: Reaction | undefined,
  isLegal: (reaction: Reaction) => boolean,
  open: () => Reaction[],
): Reaction {
  const given = dictated && (isLegal(dictated) ? dictated : 'none');
  return ref.choose<Reaction>({
    name: 'reaction',
    rule: 'WP-CHG-3',
    side: defender.side,
    prompt: () => `How ${agree(defender, 'does', 'do')} ${defender.name} react to the charge of ${attacker.name}?`,
    routine: given !== undefined || !isLegal('rally'),
    declined: 'none',
    pick: () => given ?? (open().includes('fire') ? 'fire' : 'none'),
    options: () =>
      [...new Set([...open(), given ?? 'none'])].map((answer) => ({ answer, label: REACTION_NAMES[answer] })),
  });
}

export function pickWeapon(
  ref: Referee,
  rule: string,
  model: Profile,
  weapons: readonly Weapon[],
  rollWith: (weapon: Weapon) => Pool,
): Weapon {
  if (weapons.length === 1) return weapons[0]!;
  const pools = weapons.map(rollWith);
  const means = pools.map(meanSuccesses);
  const index = ref.choose<number>({
    name: 'weapon',
    rule,
    side: pools[0]!.by.side,
    prompt: () => `Which weapon for ${model.name}?`,
    policy: 'A model with a choice of weapons uses the one that does most on average.',
    routine: true,
    pick: () => means.indexOf(Math.max(...means)),
    options: () => weapons.map(({ name }, answer) => ({ answer, label: name })),
  });
  return weapons[index]!;
}

// Members are worth more than the rank and file; then a model with more weapons, and then one with rarer weapons.
const worthsOf = oncePer((card: Card) => {
  const alike = new Map(card.ranksOf([...card.models.keys()]).map(({ model, count }) => [model, count]));
  const share = (model: Profile) => alike.get(model)! / (card.models.length + 1);
  return card.models.map((model) => (model.special ? 1000 : 0) + model.weapons.length - share(model));
});

/** The plainest models first, and of those the furthest `away`. */
export function plainestFirst(card: Card, models: readonly number[], away: readonly number[] = []): number[] {
  const worths = worthsOf(card);
  return models.toSorted((a, b) => worths[a]! - worths[b]! || (away[b] ?? 0) - (away[a] ?? 0) || b - a);
}

/** A unit in its default order of casualties against this enemy. A wounded model stays first (WP-ASL-9). */
export function linedUp({ board }: World, unit: Unit, enemy: Card): Unit {
  if (!board) return unit;
  const [{ card, alive }, enemies, wounded] = [unit, shapesOf(board, enemy), unit.marks.damage > 0 ? 1 : 0];
  const away = card.roster.map(({ id }) => (board.stands[id] ? leastGap(board.stands[id].shape, enemies) : 0));
  return { ...unit, alive: [...alive.slice(0, wounded), ...plainestFirst(card, alive.slice(wounded), away)] };
}

const MODEL_NUMBERS = list(whole({ min: 1 }), { single: true, default: [] });

/** The unit with its models in the order that its owner would have them take this damage. */
export function pickCasualties(ref: Referee, world: World, unit: Unit, damage: number): Unit {
  const { card, alive } = unit;
  if (alive.length < 2 || !areToldApart(world, card)) return unit;
  const [{ name, side, memberNames }, isWounded] = [card, unit.marks.damage > 0];
  const labelOf = (model: number) => `${memberNames[model] ?? name}, model ${model + 1}`;
  const first = ref.choose<readonly number[]>({
    name: 'casualties',
    rule: 'WP-ASL-9',
    side,
    prompt: () => `Which models of ${name} take the ${damage} damage, in order?`,
    policy: 'Casualties fall on the plainest models first, and of those on the furthest from the enemy.',
    routine: true,
    pick: () => alive.slice(0, damage + 1).map((model) => model + 1),
    options: () => (isWounded ? [alive[0]!] : alive).map((model) => ({ answer: [model + 1], label: labelOf(model) })),
    vet(answer) {
      const named = readOrThrow(MODEL_NUMBERS, answer, ['casualties']);
      const wrong = named.find((model, index) => !alive.includes(model - 1) || named.indexOf(model) < index);
      if (wrong !== undefined) throw new InputError(`model ${wrong} of ${name} is not on the table, or is named twice`);
      if (isWounded && named.length > 0 && named[0] !== alive[0]! + 1)
        throw new Refusal('WP-ASL-9', `model ${alive[0]! + 1} is wounded already, and takes the next damage`);
      return named;
    },
  });
  if (first.every((model, index) => alive[index] === model - 1)) return unit;
  return { ...unit, alive: [...new Set([...first.map((model) => model - 1), ...alive])] };
}

export function pickDrivingBack(ref: Referee, { side }: Card, { name }: Card): boolean {
  const answer = ref.choose<string>({
    name: 'gain-ground',
    rule: 'WP-GND-1',
    side,
    prompt: () => `Drive ${name} back?`,
    policy: 'The winner drives the loser back, and then holds its ground.',
    pick: () => 'drive-back',
    options: () => [
      { answer: 'drive-back', label: `Drive ${name} back` },
      { answer: 'stay-engaged', label: 'Leave them, and stay engaged' },
    ],
  });
  return answer === 'drive-back';
}

export const pickFollowUp = (ref: Referee, world: World, { name, side }: Card, canPursue: () => boolean): string =>
  ref.choose<string>({
    name: 'follow-up',
    rule: 'WP-GND-3',
    side,
    prompt: () => `A free Move for ${name}?`,
    world,
    pick: () => 'hold',
    options: () => [
      { answer: 'hold', label: 'Hold this ground' },
      ...(canPursue() ? [{ answer: 're-engage', label: 'Re-engage the loser' }] : []),
      { answer: 'move', label: 'Move elsewhere' },
    ],
  });
