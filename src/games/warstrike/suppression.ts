import type { Referee } from '../../engine/referee.ts';
import { listed, plural } from '../../engine/wording.ts';
import type { Combat, Fray } from './combat.ts';
import { type Camp, type Model, type Unit, withCamp } from './models.ts';
import { stateOf, unitsOf, withState, type World } from './world.ts';

function mark(ref: Referee, world: World, units: readonly Unit[], markers: number, rule: string, why: string): World {
  let marked = world;
  for (const unit of units) marked = withState(marked, unit, { markers: stateOf(marked, unit).markers + markers });
  const totals = () => listed(units.map((unit) => `${unit.name} to ${stateOf(marked, unit).markers}`));
  ref.note(rule, () => `${plural(markers, 'marker')} for ${why}, taking ${totals()}`);
  return marked;
}

/** The markers for a first kill, and for a count of hits and penetrations. */
export function suppress(ref: Referee, world: World, units: readonly Unit[], firstKill: boolean, count: number): World {
  // WS-CC-7: the first model killed gives one marker.
  const bloodied = firstKill ? mark(ref, world, units, 1, 'WS-CC-7', 'the first model killed') : world;
  // WS-CC-8: so does each `marker-count` of hits and penetrations.
  const markers = Math.floor(count / world.options['marker-count']);
  return markers > 0 ? mark(ref, bloodied, units, markers, 'WS-CC-8', 'hits and penetrations') : bloodied;
}

/** WS-CC-6: a side in a combat is suppressed as one unit, and each marker goes to every unit involved. */
export function suppressSide(ref: Referee, fray: Fray, camp: Camp, dead: readonly Model[], added: number): Fray {
  const { world, combat } = fray;
  const firstKill = dead.length > 0 && !combat.bloodied[camp];
  if (added === 0 && !firstKill) return fray;
  const count = combat.counts[camp] + added;
  const after: Combat = {
    ...combat,
    bloodied: firstKill ? withCamp(combat.bloodied, camp, true) : combat.bloodied,
    counts: withCamp(combat.counts, camp, count % world.options['marker-count']),
  };
  ref.cite('WS-CC-6');
  ref.cite('WS-CC-8');
  return { world: suppress(ref, world, unitsOf(combat.members[camp]), firstKill, count), combat: after };
}
