import { bearing } from '../../board.ts';
import { ifPossible, type Look, type Marker, plural, unitNamed } from '../../toolkit.ts';
import { ACTIONS } from './actions.ts';
import { isActing } from './activation.ts';
import { isEngaged } from './engaging.ts';
import { isHurt, type World } from './models.ts';
import { CHARGE_KEEPS_AWAY, noMove } from './movement.ts';
import { stillActive } from './round.ts';
import { sightOf } from './sight.ts';

export const look: Look<World> = {
  // A model that its player has not turned faces the way that it goes, if it has room to and touches nobody.
  dropped(world, { unit, paths, facing }) {
    const move = noMove(world.board!, unitNamed(world, unit).card);
    const [{ board }, path] = [move, move.pathIn(paths)];
    const kept = move.after(path, facing);
    const onward = move.after(path, bearing(path.at(-2) ?? move.stand.at, kept.at));
    const isClear = [kept, onward].every((end) => board.touching(end).length === 0) && !move.obstacleAt(onward);
    return { ...world, board: board.with(facing === undefined && path.length > 0 && isClear ? onward : kept) };
  },
  combinedAttack(world, { card }, enemy) {
    const walk = { unit: card.name, do: 'walk', target: enemy.card.name };
    const leavesAnAction = ifPossible(
      () => ACTIONS.begin(world, walk) && isActing(ACTIONS.allow(world, walk).world, card),
    );
    return leavesAnAction ? { attacker: card.name, defender: walk.target, action: 'melee', engage: true } : undefined;
  },
  limits: () => ({ keepAway: { distance: CHARGE_KEEPS_AWAY, label: 'A Charge stays over 1 inch from other enemies' } }),
  sight: (world, unit, enemy) => sightOf(world.board!, unit.card, enemy.card),
  markers(world, unit) {
    const [{ card }, { activated, wounds = 0, gained }] = [unit, unit.marks];
    const all: (Marker | false)[] = [
      activated && !stillActive(world).includes(card) && { label: 'Activated', look: 'done' },
      isEngaged(world, card) && { label: 'Engaged', look: 'engaged' },
      ...gained.map((label): Marker => ({ label, look: 'other' })),
      isHurt(unit) && { label: `${plural(wounds, 'wound')} left`, look: 'wound', count: wounds },
    ];
    return all.filter((marker) => marker !== false);
  },
  arcs: [
    { label: 'Front', from: -90, to: 90, apex: 'rear' },
    { label: 'Rear', from: 90, to: 270, apex: 'rear' },
  ],
  terrain: {
    difficult: { look: 'woods', height: 2, help: 'Costs double, and costs a Charge its bonus die.' },
    impassable: { look: 'rock', height: 3, help: 'Cannot be crossed.' },
    decorative: {
      look: 'scatter',
      height: 0,
      help: 'Costs nothing to cross, and cuts sight only if it is high enough.',
    },
  },
  choices: {
    retaliate: { label: 'Whether to retaliate' },
    'armour-dice': { label: 'Bonus Armour dice, bought with Power' },
    'clear-fatigue': { label: 'Clearing fatigue in the end phase' },
    use: { label: 'Whether to use an ability in answer to an event' },
    approach: { label: 'Whether a model Walks towards a friend that calls it' },
    'second-target': { label: 'The second target of a shot' },
    paths: { label: 'Where a model goes when charging, breaking away or falling back', routine: true },
  },
  motions: { 'VG-NRV-5': 'fall-back', 'VG-NRV-7': 'fall-back' },
};
