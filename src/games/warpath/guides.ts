import type { Drag, Guides, Leeway, Marker, Models } from '../../engine/guides.ts';
import type { Option } from '../../engine/referee.ts';
import { plural } from '../../engine/wording.ts';
import { pathLength, within } from '../../space/point.ts';
import { longRefusal, openActivation } from './activation.ts';
import { furthestCharge } from './charging.ts';
import { inContact, REACH } from './contact.ts';
import { allowanceOf, coherencyOf, ENEMY_LIMIT } from './course.ts';
import type { Keys, Orders, Question } from './fields.ts';
import { gapBetween, type Ground, modelsWithin, pieceHeld } from './ground.ts';
import { sees } from './lines-of-fire.ts';
import { marched } from './paths.ts';
import { conditionOf, supportFor } from './suppression.ts';
import { isDestroyed, type Unit } from './units.ts';
import type { Variant } from './variants.ts';
import { unitNamed, type World } from './world.ts';

const dropped = (world: World, drag: Drag): Ground =>
  marched(world.ground!, unitNamed(world, drag.unit).roster.index, drag);

/** The enemies that a unit standing there would be in contact with. */
function touched(world: World, ground: Ground, { roster: { index, side } }: Unit): Unit[] {
  return world.units.filter(
    (enemy) =>
      enemy.roster.side !== side &&
      !isDestroyed(enemy) &&
      within(gapBetween(ground, index, enemy.roster.index), REACH) &&
      inContact(ground, index, enemy.roster.index),
  );
}

function meanings(world: World, drag: Drag): Option<Orders>[] {
  const unit = unitNamed(world, drag.unit);
  const { index } = unit.roster;
  const { paths, facing, onto } = drag;
  const order = (label: string, orders: Omit<Orders, 'unit'>) => ({ label, answer: { unit: drag.unit, ...orders } });
  const march = onto === undefined ? { paths, ...(facing !== undefined && { facing }) } : {};
  if (unit.marks.engaged.length > 0)
    return [
      onto
        ? order(`Assault ${onto}`, { do: 'assault', target: onto })
        : order('Disengage', { do: 'disengage', ...march }),
    ];
  const [ground, after] = [world.ground!, dropped(world, drag)];
  const target = onto ?? touched(world, after, unit)[0]?.roster.name;
  const [move, double] = (['move', 'double-move'] as const).map((pace) => {
    const name = pace === 'move' ? 'Move' : 'Double Move';
    return target === undefined
      ? order(name, { do: pace, ...march })
      : order(`Charge ${target} with a ${name}`, { do: pace, target, ...march });
  }) as [Option<Orders>, Option<Orders>];
  // A Double Move brings more models to a fight, as the odds assume.
  if (onto) return [double, move];
  if (pieceHeld(ground, index) ?? pieceHeld(after, index)) return [move, double];

  const short = ground.stands[index]!.every((stand, at) =>
    within(
      pathLength(
        stand.at,
        (paths[at] ?? []).map(([x, y]) => [x, y]),
      ),
      allowanceOf({ ground, double: false }, stand),
    ),
  );
  return short ? [move, double] : [double, move];
}

function leeway(world: World, name: string): Leeway {
  const unit = unitNamed(world, name);
  const [ground, { index }] = [world.ground!, unit.roster];
  const open = openActivation(world)?.unit === index ? world.activation : undefined;
  const pace = (label: string, double: boolean) => ({
    label,
    distances: ground.stands[index]!.map((stand) => allowanceOf({ ground, double }, stand)),
  });
  const long = !longRefusal({ ...world, activation: open }, unit, 'this');
  const paces =
    unit.marks.engaged.length > 0
      ? [long && pace('Disengage', false)]
      : [!open?.moved && pace('Move', false), long && pace('Double Move', true)];
  return {
    paces: conditionOf(unit, supportFor(world, unit)) === 'grounded' ? [] : paces.filter((each) => each !== false),
    storeys: !unit.roster.variant.garrisons && ground.field.pieces.some(({ kind }) => kind === 'defensible'),
    keepAway: { distance: ENEMY_LIMIT, label: 'Stay over 1 inch from an enemy, unless charging it' },
    ...(!pieceHeld(ground, index) && { coherency: coherencyOf(ground, index) }),
  };
}

function charge(world: World, attacker: string, defender: string): Partial<Question> | undefined {
  const [unit, enemy] = [unitNamed(world, attacker), unitNamed(world, defender)];
  const { index } = unit.roster;
  const engaged = unit.marks.engaged.includes(enemy.roster.index);

  if (!within(gapBetween(world.ground!, index, enemy.roster.index), furthestCharge(unit, true))) return undefined;
  const onlyShort = openActivation(world)?.unit === index && world.activation!.left < 2;
  if (engaged) return { attacker, defender, charge: false };
  return { attacker, defender, reaction: 'best', move: onlyShort ? 'move' : 'best' };
}

function fighters(world: World, drag: Drag): Models[] {
  const [unit, ground] = [unitNamed(world, drag.unit), dropped(world, drag)];
  const enemies = touched(world, ground, unit);
  const inReach = ({ roster }: Unit, others: readonly Unit[]) => ({
    unit: roster.name,
    models: modelsWithin(
      ground,
      roster.index,
      others.map((other) => other.roster.index),
      REACH,
    ),
  });
  return enemies.length === 0 ? [] : [inReach(unit, enemies), ...enemies.map((enemy) => inReach(enemy, [unit]))];
}

function sight(world: World, drag: Drag, enemy: string): 'clear' | 'partial' | 'blocked' {
  const ground = dropped(world, drag);
  const standsOf = (name: string) => ground.stands[unitNamed(world, name).roster.index]!;
  const seeing = standsOf(drag.unit).map((viewer) => standsOf(enemy).some((mark) => sees(ground, viewer, mark)));
  return seeing.every(Boolean) ? 'clear' : seeing.some(Boolean) ? 'partial' : 'blocked';
}

function markers(world: World, name: string): Marker[] {
  const unit = unitNamed(world, name);
  const { marks, tokens, damage } = unit;
  const condition = tokens > 0 ? conditionOf(unit, supportFor(world, unit)) : 'unshaken';
  const acting = openActivation(world)?.unit === unit.roster.index;
  const all: (Marker | false)[] = [
    marks.activated && !acting && { label: 'Activated', look: 'done' },
    marks.overwatch && { label: 'On overwatch', look: 'watch' },
    marks.engaged.length > 0 && { label: 'Engaged', look: 'engaged' },
    tokens > 0 && {
      label: `${plural(tokens, 'suppression token')}${condition === 'suppressed' ? ': suppressed' : ''}`,
      look: 'shaken',
      count: tokens,
    },
    condition === 'grounded' && { label: 'Grounded', look: 'down' },
    damage > 0 && { label: `${damage} damage`, look: 'wound', count: damage, model: unit.order[unit.lost] },
    marks.smoked && { label: 'In smoke', look: 'guard' },
    marks.taggedBy.length > 0 && { label: 'Tagged', look: 'other' },
    marks.overloaded && { label: 'Shield overloaded', look: 'other' },
  ];
  return all.filter((marker) => marker !== false);
}

export function guidesFor({ garrisons }: Variant): Guides<World, Keys> {
  return {
    meanings,
    leeway,
    charge,
    fighters,
    sight,
    markers,
    terrain: {
      obstacle: { look: 'fence', height: 1, help: 'Gives cover, and stops a Double Move.' },
      defensible: {
        look: 'building',
        height: 3,
        help: garrisons
          ? 'One unit may enter it, and has cover there.'
          : 'Gives cover inside, and has levels to climb.',
      },
      impassable: { look: 'rock', height: 4, help: 'Nothing crosses it, unless it flies.' },
      decorative: { look: 'scatter', height: 0, help: 'Costs nothing to cross.' },
    },
    choices: {
      reaction: { label: 'Reactions to a charge' },
      'gain-ground': { label: 'Whether to drive a loser back' },
      'follow-up': { label: "A winner's free Move" },
      weapon: { label: 'Which weapon a model uses', routine: true },
      casualties: { label: 'Which models fall', routine: true },
      paths: { label: 'Where models go when evading, charging or driven back', routine: true },
    },
    motions: { 'WP-GND-1': 'push' },
  };
}
