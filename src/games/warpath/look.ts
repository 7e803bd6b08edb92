import { within } from '../../board.ts';
import { type Look, type Marker, plural, unitNamed } from '../../toolkit.ts';
import { isActive } from './activation.ts';
import { modelsInReach } from './assault.ts';
import { ENEMY_LIMIT } from './distances.ts';
import { enemiesMet, REACH } from './engagement.ts';
import { arcsOf, sees } from './lines-of-fire.ts';
import { gapBetween, garrisonOf, hullOf, ridersOf } from './measuring.ts';
import { coherencyOf } from './movement.ts';
import { conditionOf, isGrounded } from './suppression.ts';
import { buildingsOn } from './terrain.ts';
import { transportOf } from './transports.ts';
import type { Unit, World } from './units.ts';
import type { Variant } from './variants.ts';

function markers(world: World, unit: Unit): Marker[] {
  const [{ activated, suppression, damage }, condition] = [unit.marks, conditionOf(world, unit)];
  const tokens = `${plural(suppression, 'suppression token')}${condition === 'suppressed' ? ': suppressed' : ''}`;
  const [{ board }, transport] = [world, transportOf(world, unit)?.unit.card];
  const riders = board?.of(unit.card).flatMap((hull) => ridersOf(board, hull)).length ?? 0;
  const all: (Marker | false)[] = [
    transport !== undefined && { label: `Aboard ${transport.name}`, look: 'guard' },
    riders > 0 && { label: `Carrying ${plural(riders, unit.card.variant.model)}`, look: 'other', count: riders },
    activated && !isActive(world, unit) && { label: 'Activated', look: 'done' },
    suppression > 0 && { label: tokens, look: 'shaken', count: suppression },
    condition === 'grounded' && { label: 'Grounded', look: 'down' },
    ...unit.marks.gained.map((label): Marker => ({ label, look: 'other' })),
    damage > 0 && { label: `${damage} damage`, look: 'wound', count: damage, model: unit.alive[0] },
  ];
  return all.filter((marker) => marker !== false);
}

export const lookOf = ({ garrisons }: Variant): Look<World> => ({
  markers,
  limits({ board }, { card }) {
    const held = garrisonOf(board!, card) ?? hullOf(board!, card);
    return {
      storeys: !garrisons && buildingsOn(board!.table).length > 0,
      keepAway: { distance: ENEMY_LIMIT, label: 'Stay over 1 inch from an enemy, unless charging it' },
      ...(held ? { inside: held.shape } : { coherency: coherencyOf(card) }),
    };
  },
  ownArcs({ card }) {
    const arcs = [...new Set(card.models)].flatMap((model) => model.weapons.flatMap((weapon) => arcsOf(model, weapon)));
    return [...new Map(arcs.map((arc) => [arc.label, { ...arc, apex: 'centre' as const }])).values()];
  },
  met: ({ board }, { card }) => enemiesMet(board!, card),
  fighters({ board }, { card }) {
    const enemies = enemiesMet(board!, card);
    return enemies.length === 0 ? [] : [card, ...enemies].flatMap((each) => modelsInReach(board!, each));
  },
  bestAttack(world, fight) {
    const [unit, { card }] = [unitNamed(world, fight.attacker!), unitNamed(world, fight.defender!)];
    // A question takes the unit's tokens as they lie, before any that it would shed on activating.
    if (isGrounded(world, unit)) return undefined;
    if (!fight.move) return within(gapBetween(world.board!, unit.card, card), REACH) ? fight : undefined;
    return { ...fight, move: isActive(world, unit) && world.activation!.last ? 'move' : 'best' };
  },
  sight({ board }, { card }, enemy) {
    const seeing = board!.of(card).map((own) => board!.of(enemy.card).some((other) => sees(board!, own, other)));
    return seeing.every(Boolean) ? 'clear' : seeing.some(Boolean) ? 'partial' : 'blocked';
  },
  terrain: {
    obstacle: { look: 'fence', height: 1, help: 'Gives cover, and stops a Double Move.' },
    defensible: {
      look: 'building',
      height: 3,
      help: garrisons ? 'One unit may enter it, and has cover there.' : 'Gives cover inside, and has levels to climb.',
    },
    impassable: { look: 'rock', height: 4, help: 'Nothing crosses it, unless it flies.' },
    decorative: { look: 'scatter', height: 0, help: 'Costs nothing to cross.' },
  },
  choices: {
    reaction: { label: 'Reactions to a charge' },
    'gain-ground': { label: 'Whether to drive a loser back' },
    'follow-up': { label: "A winner's free Move" },
    protector: { label: 'Who reacts for a unit with Protection' },
    bodyguard: { label: 'Who takes damage for a unit with Protection' },
    barred: { label: 'Whether to charge a unit that bars the way' },
    'second-target': { label: "A weapon's second target" },
    limited: { label: 'Whether to use a Limited weapon' },
    countermeasures: { label: 'Whether to use Countermeasures' },
    training: { label: 'Whom a Trainer trains' },
    use: { label: 'Whether to use an optional trait' },
    ordnance: { label: 'What Improved Ordnance does', routine: true },
    weapon: { label: 'Which weapon a model uses', routine: true },
    casualties: { label: 'Which models fall', routine: true },
    paths: { label: 'Where models go when evading, charging or driven back', routine: true },
  },
  motions: { 'WP-GND-1': 'push' },
});
