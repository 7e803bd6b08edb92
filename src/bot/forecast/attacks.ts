import { oncePer } from '../../engine/once.ts';
import type { Abilities, Threat } from '../../engine/ruleset.ts';
import type { GameFacts, Piece } from '../evaluation/game-facts.ts';
import type { Guard } from '../evaluation/guards.ts';
import type { Duel } from '../evaluation/results.ts';

/** A threat, with its duel against the unit at each place in the scenario. */
export interface Attack extends Required<Omit<Threat, 'fight'>> {
  readonly duels: readonly Duel[];
}

/** What a unit can do, and what is worth knowing about attacking it. */
export interface Repertoire {
  readonly pace: number;
  readonly attacks: readonly Attack[];
  readonly shots: readonly Attack[];
  readonly blows: readonly Attack[];
  /** The least that it may move, of its shots that allow a move. */
  readonly step: number;
  /** How near an enemy must be, as a turn ends, for there to be a fight; -1 where none waits for that. */
  readonly range: number;
  readonly spent: Guard;
  readonly covered: Guard;
  readonly turned: Guard;
  /** What it can do next, after an attack that tires it and after anything else. */
  readonly next: { tired: Repertoire; rested: Repertoire };
}

/** The attacks that no other with the same odds outdoes. Each stands for the actions of those that it does. */
function best(attacks: readonly Attack[]): Attack[] {
  const covers = (a: Attack, b: Attack) =>
    a.times >= b.times &&
    a.reach >= b.reach &&
    a.moves >= b.moves &&
    a.duels.every((duel, enemy) => duel === b.duels[enemy]);
  return attacks
    .filter(
      (attack, index) => !attacks.some((other, at) => covers(other, attack) && (at < index || !covers(attack, other))),
    )
    .map((attack) => ({ ...attack, by: attacks.flatMap((other) => (covers(attack, other) ? other.by : [])) }));
}

function repertoireWith<World>(
  facts: GameFacts<World>,
  unit: number,
  { pace, threats }: Abilities,
  next: Repertoire['next'],
): Repertoire {
  const attacks = best(
    threats.map((threat) => {
      const { reach, moves = 0, times = 1, ranged, pending = false, tires = false, by = [] } = threat;
      const duels = facts.worth.map((_, enemy) => facts.duels.between(unit, enemy, threat));
      return { reach, moves, times, ranged, pending, tires, by, duels };
    }),
  );
  const [shots, blows] = [attacks.filter(({ ranged }) => ranged), attacks.filter(({ ranged }) => !ranged)];
  const steps = shots.map(({ moves }) => moves).filter((moves) => moves > 0);
  return {
    pace: Math.max(1, pace),
    attacks,
    shots,
    blows,
    step: steps.length > 0 ? Math.min(...steps) : 0,
    range: Math.max(-1, ...attacks.filter(({ pending }) => pending).map(({ reach, moves }) => reach - moves)),
    spent: facts.guards.spent(unit),
    covered: facts.guards.placed(unit, 'cover'),
    turned: facts.guards.placed(unit, 'rear'),
    next,
  };
}

// A unit's threats are made once for each set of its models, so they stand for it.
const known = oncePer((_facts: object) => new WeakMap<object, Repertoire['next']>());

export function repertoireOf<World>(facts: GameFacts<World>, { unit, standing }: Piece): Repertoire {
  const { threats, tired, marks } = standing;
  let next = known(facts).get(threats);
  if (!next) {
    known(facts).set(threats, (next = {} as Repertoire['next']));
    next.rested = repertoireWith(facts, unit, standing, next);
    next.tired = tired ? repertoireWith(facts, unit, tired, next) : next.rested;
  }
  return tired?.by.some((flag) => marks[flag]) ? next.tired : next.rested;
}
