import { meanSuccesses, plural, type Referee } from '../../toolkit.ts';
import { armourAgainst, type Attack, attackDice, type Plan } from './dice.ts';
import { bonusDiceIn, conditionOf } from './log-wording.ts';
import type { Card, Unit } from './models.ts';

const yesOrNo = (yes: string, no: string) => [
  { answer: true, label: yes },
  { answer: false, label: no },
];

export function choosesToRetaliate(
  ref: Referee,
  own: Unit,
  enemy: Unit,
  price: string | undefined,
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
    options: () =>
      yesOrNo(asked === 'best' || !price ? 'Retaliate' : `Retaliate, and become ${price}`, 'Do not retaliate'),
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
  const given = typeof asked === 'number' ? asked : undefined;
  if (power === 0 && !given) return 0;
  const best = asked === 'best';
  return ref.choose<number>({
    name: 'armour-dice',
    rule: 'VG-RND-7',
    side: card.side,
    prompt: () => `${card.name} takes ${plural(hits, 'hit')}. Buy bonus Armour dice, with ${power} Power left?`,
    policy:
      asked === undefined
        ? 'A model with Power to spend buys one Armour die when the hits could bring it to zero wounds.'
        : undefined,
    ...(given !== undefined && { routine: true, supposed: true }),
    pick: () => given ?? (hits >= wounds && !best ? 1 : 0),
    best,
    when: () => `at ${plural(wounds, 'wound')}, against ${from}`,
    options: diceOnOffer(Math.max(power, given ?? 0)),
    declined: given ?? 0,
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

/** The weapon to shoot with is the one that causes about the most wounds. Gives its place among these. */
export function mostPromising(attacks: readonly Attack[]): number {
  const woundsBy = (attack: Attack) =>
    meanSuccesses(attackDice(attack)) * Math.max(0.05, 1 - meanSuccesses({ dice: 1, stages: [armourAgainst(attack)] }));
  const wounds = attacks.map(woundsBy);
  return wounds.indexOf(Math.max(...wounds));
}

/** The second target of a model that shoots at two. */
export function chooseSecondTarget(ref: Referee, shots: readonly Plan[]): Plan {
  const [{ by }, names] = [shots[0]!, shots.map(({ on }) => on.name)];
  const name = ref.choose<string>({
    name: 'second-target',
    rule: 'VG-ABL-1',
    side: by.side,
    prompt: () => `Whom else does ${by.name} shoot at?`,
    policy: 'A second target is the enemy nearest to the first.',
    pick: () => names[0]!,
    options: () => names.map((answer) => ({ answer, label: answer })),
  });
  return shots[names.indexOf(name)]!;
}

export const choosesToApproach = (ref: Referee, card: Card, caller: Card, source: string): boolean =>
  ref.choose<boolean>({
    name: 'approach',
    rule: 'VG-ABL-1',
    side: card.side,
    prompt: () => `Does ${card.name} Walk towards ${caller.name}, by ${source}?`,
    policy: 'A model that is free to Walk towards a friend does so.',
    pick: () => true,
    options: () => yesOrNo('Walk', 'Stay put'),
    declined: false,
  });
