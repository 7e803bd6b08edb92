import { end, enemiesOf, InputError, unitNamed } from '../../toolkit.ts';
import { actions } from './actions.ts';
import { beginDuel } from './duel.ts';
import type { HexAction, Question } from './fields.ts';
import { outcomeOf } from './melee.ts';
import { type Next, unitOf, type World } from './units.ts';

export const isCharge = ({ action, charge }: Question): boolean => action !== 'shoot' && charge !== 'none';

/** The action that a question asks about. */
export function actionOf(question: Question): HexAction {
  const { attacker: unit, defender, charge, stride, paths, 'defender-stride': against } = question;
  if (question.action === 'shoot') return { unit, do: 'shoot', target: defender[0], weapon: question.weapon, question };
  if (charge === 'none') return { unit, do: 'attack', target: defender[0], question };
  return { unit, do: 'charge', target: defender[0], charge, stride, paths, 'defender-stride': against, question };
}

export function begin(world: World, fight: Question, earlier: readonly Question[]): Next | undefined {
  const names = [...fight.defender, ...(fight.behind ?? [])];
  const [attacker, target] = [unitNamed(world, fight.attacker).card, unitNamed(world, names[0]!).card];
  const wrong = (message: string) => new InputError([{ path: ['fight'], message }]);
  names.forEach((name, index) => {
    if (unitNamed(world, name).card.side === attacker.side)
      throw wrong(`${attacker.name} and ${name} are on the same side`);
    if (names.indexOf(name) < index) throw wrong(`${name} is named twice`);
  });
  if (fight.paths && !world.board) throw wrong('"paths" needs a map: give each combatant "at"');
  if (fight.weapon !== undefined && fight.action !== 'shoot') throw wrong('"weapon" goes with "action: shoot"');
  const foiled = fight.action === 'shoot' ? outcomeOf(unitOf(world, target), false) : 'charge-stopped';
  const otherwise = () => (fight.rounds === 'all' ? beginDuel(world, attacker, target, target) : end(world, foiled));
  return actions.ask(world, actionOf(fight), earlier, otherwise);
}

export function measure(start: World, world: World, fights: readonly Question[]): Record<string, number> {
  const { attacker, defender, behind, action, charge, rounds } = fights.at(-1)!;
  const hasLine = start.board ? enemiesOf(start, unitNamed(start, attacker)).length > 1 : behind !== undefined;
  // One who is never hit need not say what hit points it has.
  const [ours, theirs] = [unitNamed(world, attacker).marks.hp, unitNamed(world, defender[0]!).marks.hp];
  return {
    ...(ours !== undefined && { 'attacker-hp-left': ours }),
    ...(theirs !== undefined && { 'defender-hp-left': theirs }),
    ...(action !== 'shoot' &&
      charge === 'direct' &&
      rounds === 1 &&
      hasLine && { 'hexes-cleared': world.cleared - start.cleared }),
  };
}
