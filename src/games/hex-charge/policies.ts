import { chooseRoute, Hex } from '../../board.ts';
import type { Choice, Referee } from '../../toolkit.ts';
import type { Charge } from './declaring.ts';
import { FIELDS } from './fields.ts';
import { enemyHexes } from './map.ts';
import { pathOf } from './movement.ts';
import type { Opportunity, Mover } from './opportunity.ts';
import type { Card, World } from './units.ts';
import * as say from './wording.ts';

/** One of some answers, given under their labels. */
function chosen(
  ref: Referee,
  { side }: Card,
  usual: string,
  labels: Record<string, string>,
  choice: Omit<Choice<string>, 'side' | 'pick'>,
): string {
  const options = () => Object.entries(labels).map(([answer, label]) => ({ answer, label }));
  return ref.choose({ side, pick: () => usual, options, ...choice });
}

/** Its wielder attacks, unless a question says that it will not. `world` shows the mover where it would be struck. */
export function takesOpportunity(
  ref: Referee,
  world: World,
  mover: Mover,
  opportunity: Opportunity,
  will?: boolean,
): boolean {
  const prompt = () => `Does ${opportunity.by.name} make ${say.opportunity(mover, opportunity)}?`;
  const choice = { name: 'opportunity', rule: 'HX-CHG-4', prompt, routine: will !== undefined, declined: 'no', world };
  return (
    chosen(ref, opportunity.by, will === false ? 'no' : 'yes', { yes: 'Attack', no: 'Let it pass' }, choice) === 'yes'
  );
}

export function chargesBack(ref: Referee, { charger, target }: Charge): boolean {
  const prompt = () => `${charger.name} charges ${target.name}. Does ${target.name} charge too?`;
  const policy = 'One who is charged stands to receive it.';
  const choice = { name: 'counter-charge', rule: 'HX-CHG-22', prompt, policy, declined: 'stand' };
  return chosen(ref, target, 'stand', { stand: 'Stand', charge: 'Charge to meet it' }, choice) === 'charge';
}

const policy = 'A charger enters each hex that it clears, and goes on into any enemy in line.';
const GO_ON = { yes: 'Go on', no: 'Stop here' };

export function entersHex(ref: Referee, card: Card, hex: Hex | undefined): boolean {
  const prompt = () => `Does ${card.name} enter ${say.hexName(hex)}?`;
  return (
    chosen(ref, card, 'yes', GO_ON, { name: 'enter-hex', rule: 'HX-CHG-13', prompt, policy, routine: true }) === 'yes'
  );
}

export function goesOnInto(ref: Referee, card: Card, enemy: Card): boolean {
  const prompt = () => `Does ${card.name} go on into ${enemy.name}?`;
  return chosen(ref, card, 'yes', GO_ON, { name: 'charge-on', rule: 'HX-CHG-19', prompt, policy }) === 'yes';
}

export function chooseHex(
  ref: Referee,
  world: World,
  card: Card,
  rule: string,
  free: { hex: Hex; turns: number }[],
): Hex {
  const danger = (hex: Hex) => enemyHexes(world, card).filter((enemy) => Hex.distance(enemy, hex) === 1).length;
  const sideOf = (turns: number) =>
    turns === 0 ? 'straight back' : `to the attacker's ${turns > 0 ? 'left' : 'right'}`;
  return ref.choose<Hex>({
    name: 'give-ground',
    rule,
    side: card.side,
    world,
    prompt: () => `Which hex does ${card.name} go to?`,
    policy: "One who must give ground takes the hex beside fewest enemies; on a tie, that to the attacker's left.",
    pick: () => free.toSorted((a, b) => danger(a.hex) - danger(b.hex))[0]!.hex,
    options: () => free.map(({ hex, turns }) => ({ answer: hex, label: `${Hex.name(hex)}, ${sideOf(turns)}` })),
  });
}

/** The plan for a path of the player's own; or nothing, if the one found stands, even where a fiat has changed the mover. */
export function choosePath<Plan>(
  ref: Referee,
  world: World,
  rule: string,
  { card, path }: Mover,
  plan: (path: Hex[]) => Plan,
): Plan | undefined {
  const check = ({ paths }: { paths: Parameters<typeof pathOf>[2] }) => {
    const own = pathOf(world, card, paths);
    return own.join() === path!.join() ? undefined : plan(own);
  };
  const keys = { paths: FIELDS.fight.paths };
  return check(chooseRoute(ref, { rule, unit: card, keys, find: () => ({ paths: [path!] }), check }));
}
