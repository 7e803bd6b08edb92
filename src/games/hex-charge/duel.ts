import { inTurn, type Turns } from '../../engine/in-turn.ts';
import type { Referee } from '../../engine/referee.ts';
import { go } from '../../engine/steps.ts';
import { type Body, type Fighter, FRESH, isSlain, NOBODY } from './combatants.ts';
import { blankOf } from './gist.ts';
import { type Blow, canHarm } from './hitting.ts';
import { rollInitiative } from './initiative.ts';
import { takeBlows } from './stunning.ts';
import { changed, meeting, type Next, type World } from './world.ts';

export const IN_MELEE = ['melee'];

/** HX-CHG-9: an ordinary blow has no bonus. */
const blowOf = (by: Fighter, at: Fighter): Blow | undefined =>
  by.weapon && { by, at, weapon: by.weapon, bonus: undefined, how: IN_MELEE };

/** The attacker, and then the defender. */
interface Terms {
  readonly fighters: readonly [Fighter, Fighter];
  readonly blows: readonly [Blow | undefined, Blow | undefined];
  readonly harmless: boolean;
}

/** A body, and how many attacks it has made in its present round. */
interface Duellist {
  readonly body: Body;
  readonly made: number;
}

type Duel = Turns<World, Terms, Duellist>;

function merge({ world, terms: { fighters }, a, b }: Duel): World {
  const first = changed(world, fighters[0].index, { body: a.body, attacksMade: a.made });
  return changed(first, fighters[1].index, { body: b.body, attacksMade: b.made });
}

function split({ terms, turn }: Pick<Duel, 'terms' | 'turn'>, world: World): Duel {
  const [a, b] = terms.fighters.map(({ index }) => {
    const { body, attacksMade } = world.combatants[index]!;
    return { body, made: attacksMade };
  });
  const aside = terms.fighters.reduce(
    (rest, is) => changed(rest, is.index, { body: blankOf(is).body, attacksMade: 0 }),
    world,
  );
  return { world: aside, terms, a: a!, b: b!, turn };
}

function result({ world, terms: { fighters, harmless }, a, b }: Duel): string | undefined {
  const [lost, won] = [isSlain({ is: fighters[0], body: a.body }), isSlain({ is: fighters[1], body: b.body })];
  if (won || lost) return won && lost ? 'stalemate' : won ? 'attacker-wins' : 'defender-wins';
  if (world.combatants[fighters[1].index]!.broken) return 'defender-breaks';
  if (world.combatants[fighters[0].index]!.broken) return 'defender-wins';
  return harmless ? 'stalemate' : undefined;
}

/** HX-RND-3: in its round each recovers from a stun (HX-STUN-1), or makes the attacks that it has left (HX-STUN-2). */
const fightOn = inTurn<World, Terms, Duellist, Blow>({
  swing(ref, { body, made }, turn, { terms }) {
    const is = terms.fighters[turn]!;
    const left = body.stunned ? 0 : is.stats.attacks - body.attacksLost - made;
    if (body.stunned) ref.note('HX-STUN-1', () => `${is.name} is stunned, and loses this round`);
    const side =
      left > 1 ? { body, made: made + 1 } : { body: { hp: body.hp, stunned: false, attacksLost: 0 }, made: 0 };
    return { side, attack: left > 0 ? terms.blows[turn] : undefined, again: left > 1 };
  },
  suffer: (ref, { attack, side }) => ({
    body: ref.call(takeBlows, { blow: attack, body: side.body, times: 1 }).body,
    made: side.made,
  }),
  left: ({ body }) => body.hp ?? 0,
  result,
  merge,
  split,
});

interface Opening {
  readonly world: World;
  readonly terms: Terms;
  readonly turn: number | undefined;
}

function openDuel(ref: Referee, opening: Opening): Next {
  const { world, terms, turn } = opening;
  const [[a, b], duel] = [terms.fighters, split({ terms, turn: turn ?? 0 }, world)];
  const over = result(duel) !== undefined;
  if (!over && turn === undefined) {
    const rival = (is: Fighter) => ({ is, how: IN_MELEE, bonus: 0 });
    const lead = ref.call(rollInitiative, [rival(a), rival(b)] as const);
    return onToDuel(lead === 0 ? opening : { world, terms, turn: lead > 0 ? 0 : 1 });
  }
  if (!over) ref.note('HX-RND-3', () => `${a.name} and ${b.name} fight on in ordinary melee, taking rounds in turn`);
  else if (terms.harmless) ref.note('HX-RND-3', () => `Neither ${a.name} nor ${b.name} can harm the other in melee`);
  return fightOn.onward(duel);
}

openDuel.gist = ({ world, terms, turn }: Opening): Opening => {
  const combatants = world.combatants.map(({ is, body, broken }) =>
    terms.fighters.includes(is) ? { ...blankOf(is), body, broken } : blankOf(is),
  );
  return { world: { ...world, combatants, cleared: 0 }, terms, turn };
};

function onToDuel(opening: Opening): Next {
  const [a, b] = opening.terms.fighters.map(({ index }) => opening.world.combatants[index]!.body.hp ?? 0);
  return go(openDuel, opening, a! + b! + 0.5);
}

const knownTerms = new WeakMap<Fighter, Map<Fighter, Terms>>();

function termsOf(a: Fighter, b: Fighter): Terms {
  const known = knownTerms.get(a) ?? new Map<Fighter, Terms>();
  if (!known.has(b)) {
    const blows = [blowOf(a, b), blowOf(b, a)] as const;
    known.set(b, { fighters: [a, b], blows, harmless: !blows.some((blow) => blow && canHarm(blow)) });
    knownTerms.set(a, known);
  }
  return known.get(b)!;
}

/** Ordinary melee until one is slain. `last` is who struck last, if one of them did. */
export function beginDuel(world: World, attacker: number, defender: number, last: number | undefined): Next {
  const terms = termsOf(world.combatants[attacker]!.is, world.combatants[defender]!.is);
  // A long fight outlasts the marks of one round.
  const settled = { set: false, checked: false, attacksMade: 0, acted: false, round: FRESH, foes: NOBODY };
  const locked = meeting(changed(changed(world, attacker, settled), defender, settled), attacker, defender);
  return onToDuel({ world: locked, terms, turn: last === undefined ? undefined : last === attacker ? 1 : 0 });
}
