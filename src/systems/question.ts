// What any system answers of a fight.
import { InputError } from '../engine/errors.ts';
import { unitNamed } from '../engine/position/position.ts';
import type { OutcomeText, Question } from '../engine/ruleset.ts';
import { ROLES } from '../engine/scenario/scenario.ts';
import type { Fight, GameFields } from '../engine/scenario/scenario.ts';
import { titleOf } from '../engine/wording.ts';
import { armouryOf, checkChosen } from './arms.ts';
import { strikesAs } from './in-play.ts';
import type { System } from './language/system.ts';
import { beginFight } from './round.ts';
import { needsWeapons } from './strike.ts';
import { type Card, healthOf, hurtOf, isGone, type Unit, type World } from './units.ts';

const unitIn = (world: World, fight: Fight, role: (typeof ROLES)[number]): Unit =>
  unitNamed(world, fight[role] as string);

/** The units that may make the system's attack. */
const strikersIn = (world: World, fight: Fight): Card[] =>
  ROLES.flatMap((role) => {
    const { card } = unitIn(world, fight, role);
    return strikesAs(card, role) ? card : [];
  });

function begin(world: World, fight: Fight) {
  const [attacker, defender] = ROLES.map((role) => {
    const unit = unitIn(world, fight, role);
    const { models, name, index, system } = unit.card;
    if (models.length > 1 && (system.single === role || system.single === 'both')) {
      const message = `here the ${role} is one model, but ${name} has ${models.length}`;
      throw new InputError([{ path: ['units', index, 'models'], message }]);
    }
    return healthOf(unit);
  });
  checkChosen(fight, strikersIn(world, fight));
  return isGone(attacker!) || isGone(defender!) ? undefined : beginFight(world, fight, attacker!, defender!);
}

function measure(start: World, world: World, fights: readonly Fight[]) {
  const { side, system } = unitIn(world, fights.at(-1)!, 'defender').card;
  const totals = {
    'attacker-losses': 0,
    'defender-losses': 0,
    'attacker-damage': 0,
    'defender-damage': 0,
    fled: 'nobody',
  };
  for (const unit of world.units) {
    const [before, defends] = [start.units[unit.card.index]!, unit.card.side === side];
    totals[defends ? 'defender-losses' : 'attacker-losses'] += before.alive.length - unit.alive.length;
    totals[defends ? 'defender-damage' : 'attacker-damage'] += hurtOf(unit) - hurtOf(before);
    if (unit.marks['fled'] && !before.marks['fled']) totals.fled = defends ? 'defender' : 'attacker';
  }
  const measures: Record<string, number | string> = {};
  for (const name of system.measures) measures[name] = totals[name as keyof typeof totals];
  return measures;
}

/** What a player might not expect of the weapons that the units were given. */
function aboutWeapons(world: World, fight: Fight): string[] {
  return ROLES.flatMap((role) => {
    const { card } = unitIn(world, fight, role);
    const [{ system, models, name }, strikes] = [card, strikersIn(world, fight).includes(card)];
    const usesAll = Object.keys(system.weapon).length > 0 && system.round.some(({ strike }) => strike);
    const most = Math.max(...models.map(({ weapons }) => weapons.length));
    if (most > 1 && !usesAll) return [`${name} uses only its first weapon.`];
    if (most > 0 && strikes) return armouryOf(card, fight).words;
    return most === 0 && needsWeapons(system) && (strikes || !usesAll)
      ? [`${name} has no weapon, and so makes no attacks.`]
      : [];
  });
}

const RANK = { attacker: 0, neither: 1, defender: 2 };

export function questionOf({ summary, style, models, outcomes }: System): Question<World, GameFields> {
  const ends = Object.entries(outcomes).map(([name, { label, phrase, favours, unending }]): [string, OutcomeText] => [
    name,
    {
      label: label ?? titleOf(name),
      phrase: phrase ?? `for “${name.replaceAll('-', ' ')}”`,
      favours,
      ...(unending && { unending }),
    },
  ]);
  return {
    outcomes: Object.fromEntries(ends.toSorted(([, a], [, b]) => RANK[a.favours] - RANK[b.favours])),
    title: ({ attacker, defender }) => `${attacker as string} attacking ${defender as string}`,
    begin,
    measure,
    assumptions: (world, fights) => [
      summary,
      ...(style ? [`It is in the style of ${style}, and is not that game's rules.`] : []),
      ...(models ? [models] : []),
      ...fights.flatMap((fight) => aboutWeapons(world, fight)),
    ],
  };
}
