import { Crowd, within } from '../../board.ts';
import { inchesOf, InputError, isDestroyed, listed, Refusal, refusalOf, unitNamed } from '../../toolkit.ts';
import { afterPaths, findPaths } from './action-phase.ts';
import { actingOf, ACTIONS } from './actions.ts';
import type { Card } from './cards.ts';
import { lineUp } from './deployment.ts';
import type { Action, Fight } from './fields.ts';
import { closest, isInRange, modelsLeft, standsOf, type World } from './world.ts';

/** Who is in a question's fight. */
export interface Parties {
  readonly world: World;
  readonly fight: Fight;
  readonly attackers: readonly Card[];
  readonly defenders: readonly Card[];
}

const cardsNamed = (world: World, names: readonly string[]): Card[] =>
  [...new Set(names)].map((name) => unitNamed(world, name).card);

export const areGone = (world: World, cards: readonly Card[]): boolean =>
  cards.every(({ index }) => isDestroyed(world.units[index]!));

export function areInRange({ world, attackers, defenders }: Parties): boolean {
  const enemies = new Crowd(standsOf(world, defenders));
  return standsOf(world, attackers).some((stand) => isInRange(world, stand, enemies));
}

/** A unit's action against the nearest of some enemies; or the table of actions' reason against it. */
export function actionAgainst(world: World, card: Card, enemies: readonly Card[], keys: Omit<Action, 'unit'>) {
  if (modelsLeft(world, card) === 0) return new Refusal('WS-ACT-1', `${card.name} is destroyed`);
  const action = { ...keys, unit: card.name, target: closest(world, [card], enemies)[1].of.unit.name };
  return refusalOf(() => ACTIONS.begin(world, action)) ?? action;
}

/** What an attacker does first, if the fight has an action and the unit may take it. */
export const actionOf = ({ world, fight: { action, paths }, defenders }: Parties, card: Card) =>
  action === 'none' ? undefined : actionAgainst(world, card, defenders, { do: action, paths });

/** The first fight of a list must be possible as it stands: in range, or with an action that some attacker may take. */
function checkOpening(parties: Parties): void {
  const { world, fight, attackers, defenders } = parties;
  const [own, enemy, gap] = closest(world, attackers, defenders);
  if (fight.action === 'none' && !areInRange(parties)) {
    const reason = `${listed(fight.attacker)} is ${inchesOf(gap)} from ${listed(fight.defender)}, and a combat needs ${inchesOf(world.options['combat-range'])} or less; give the fight an "action", such as at-the-double`;
    throw new Refusal('WS-CC-1', reason, world.onTable ? own.spanTo(enemy) : undefined);
  }
  // In range there is a combat to ask about, whether or not anyone may still act.
  if (areInRange(parties) && !fight.paths) return;
  const actions = attackers.filter((card) => modelsLeft(world, card) > 0).map((card) => actionOf(parties, card));
  if (actions.every((action) => action instanceof Refusal)) throw actions[0]!;
}

export function partiesTo(before: World, fight: Fight, isFirst: boolean): Parties | undefined {
  const [attackers, defenders] = [cardsNamed(before, fight.attacker), cardsNamed(before, fight.defender)];
  if (fight.paths && !(isFirst && before.onTable && attackers.length === 1 && fight.action !== 'none')) {
    const message = '"paths" are for the "action" of one attacker, on a table, in the first fight';
    throw new InputError([{ path: ['fight'], message }]);
  }
  if (areGone(before, attackers) || areGone(before, defenders)) return undefined;
  const world = before.onTable ? before : lineUp(before, attackers, defenders, fight.distance);
  if (isFirst) checkOpening({ world, fight, attackers, defenders });
  return { world, fight, attackers, defenders };
}

/** The parties as the defenders will find them, if every attacker makes its move. */
export const afterMoves = (start: Parties): Parties =>
  start.attackers.reduce((parties, card) => {
    const action = actionOf(parties, card);
    if (!action || action instanceof Refusal) return parties;
    const acting = actingOf(ACTIONS.order(parties.world, action));
    const paths = acting.paths ?? (acting.goal ? findPaths(acting) : []);
    return { ...parties, world: afterPaths(parties.world, card, paths) };
  }, start);

/** With one round, no guns and no table, the question is exact, and ends after the swings if there are any. */
export function isBrief(world: World, { rounds, attacker, defender }: Fight): boolean {
  if (rounds !== 1 || world.onTable) return false;
  return cardsNamed(world, [...attacker, ...defender]).every(({ arms }) => arms.every(({ guns }) => guns.length === 0));
}

/** Whether a fight is shooting alone, from too far off for a combat to follow. */
function isShooting(before: World, fight: Fight): boolean {
  if (fight.action !== 'open-fire' && !fight.paths) return false;
  if (!before.onTable) return !within(fight.distance, before.options['combat-range']);
  const [attackers, defenders] = [cardsNamed(before, fight.attacker), cardsNamed(before, fight.defender)];
  const world = afterPaths(before, attackers[0]!, fight.paths ?? []);
  return areGone(world, attackers) || areGone(world, defenders) || !areInRange({ world, fight, attackers, defenders });
}

/** Whether any of these fights can go on to move models, and so to a whole combat. */
export const isFoughtOut = (world: World, fights: readonly Fight[]): boolean =>
  !fights.every((fight) => isBrief(world, fight) || isShooting(world, fight));
