import type { Referee } from '../../engine/referee.ts';
import { end, go, type Lens } from '../../engine/steps.ts';
import { type Body, type Fighter, FRESH, hpOf, isSlain, NOBODY } from './combatants.ts';
import { type Blow, canHarm } from './hitting.ts';
import { rollInitiative } from './initiative.ts';
import { takeBlows } from './stunning.ts';
import { changed, meeting, type Next, type World } from './world.ts';

export const IN_MELEE = ['melee'];

/** HX-CHG-9: an ordinary blow has no bonus. */
const blowOf = (by: Fighter, at: Fighter): Blow | undefined =>
  by.weapon && { by, at, weapon: by.weapon, bonus: undefined, how: IN_MELEE };

interface Terms {
  readonly fighters: readonly [attacker: Fighter, defender: Fighter];
  readonly blows: readonly [Blow | undefined, Blow | undefined];
  readonly harmless: boolean;
}

/** The two bodies are kept apart from the world, so that odds have little to compare from round to round. */
interface Duel {
  readonly world: World;
  readonly terms: Terms;
  readonly attacker: Body;
  readonly defender: Body;
  /** Whose round is next: 0 for the attacker, and 1 for the defender. */
  readonly turn: number | undefined;
}

const UNKNOWN: Body = { hp: undefined, stunned: false, attacksLost: 0 };

const lens: Lens<Duel, World> = {
  get: ({ world, terms: { fighters }, attacker, defender }) =>
    changed(changed(world, fighters[0].index, { body: attacker }), fighters[1].index, { body: defender }),
  set(duel, world) {
    const [a, b] = [duel.terms.fighters[0].index, duel.terms.fighters[1].index];
    const aside = changed(changed(world, a, { body: UNKNOWN }), b, { body: UNKNOWN });
    return { ...duel, world: aside, attacker: world.combatants[a]!.body, defender: world.combatants[b]!.body };
  },
};

function resultOf({ world, terms: { fighters, harmless }, attacker, defender }: Duel): string | undefined {
  const [lost, won] = [isSlain({ is: fighters[0], body: attacker }), isSlain({ is: fighters[1], body: defender })];
  if (won || lost) return won && lost ? 'stalemate' : won ? 'attacker-wins' : 'defender-wins';
  if (world.combatants[fighters[1].index]!.broken) return 'defender-breaks';
  if (world.combatants[fighters[0].index]!.broken) return 'defender-wins';
  return harmless ? 'stalemate' : undefined;
}

function onward(duel: Duel): Next {
  const result = resultOf(duel);
  if (result) return end(lens.get(duel), result);
  const [{ fighters }, { attacker, defender }] = [duel.terms, duel];
  const shaken = [attacker, defender].filter((body) => body.stunned || body.attacksLost > 0).length;
  const left = hpOf({ is: fighters[0], body: attacker }) + hpOf({ is: fighters[1], body: defender });
  return go(fightOn, duel, left + shaken / 4);
}

/** One combatant's round: it recovers from a stun (HX-STUN-1), or makes the attacks that it has left (HX-STUN-2). */
function takeRound(ref: Referee, duel: Duel, turn: number): Duel {
  const [is, blow] = [duel.terms.fighters[turn]!, duel.terms.blows[turn]];
  const [own, other] = turn === 0 ? [duel.attacker, duel.defender] : [duel.defender, duel.attacker];
  const times = own.stunned ? 0 : is.stats.attacks - own.attacksLost;
  if (own.stunned) ref.note('HX-STUN-1', () => `${is.name} is stunned, and loses this round`);
  const hurt = blow && times > 0 ? ref.call(takeBlows, { blow, body: other, times }).body : other;
  const rested = own.stunned || own.attacksLost > 0 ? { ...UNKNOWN, hp: own.hp } : own;
  const [attacker, defender] = turn === 0 ? [rested, hurt] : [hurt, rested];
  return { world: duel.world, terms: duel.terms, attacker, defender, turn: 1 - turn };
}

/** HX-RND-3. A round of misses on both sides leads back to this step, which lets odds sum them at once. */
export function fightOn(ref: Referee, duel: Duel): Next {
  const { turn, terms } = duel;
  if (resultOf(duel)) return onward(duel);
  if (turn === undefined) {
    const rival = (is: Fighter) => ({ is, how: IN_MELEE, bonus: 0 });
    const lead = ref.call(rollInitiative, [rival(terms.fighters[0]), rival(terms.fighters[1])] as const);
    return onward(lead === 0 ? duel : { ...duel, turn: lead > 0 ? 0 : 1 });
  }
  const after = takeRound(ref, duel, turn);
  const [own, other] = turn === 0 ? (['attacker', 'defender'] as const) : (['defender', 'attacker'] as const);
  const unchanged = after[own] === duel[own] && after[other].hp === duel[other].hp;
  return onward(unchanged ? takeRound(ref, after, 1 - turn) : after);
}
fightOn.lens = lens;

function openDuel(ref: Referee, duel: Duel): Next {
  const [a, b] = duel.terms.fighters;
  if (!resultOf(duel))
    ref.note('HX-RND-3', () => `${a.name} and ${b.name} fight on in ordinary melee, taking rounds in turn`);
  else if (duel.terms.harmless)
    ref.note('HX-RND-3', () => `Neither ${a.name} nor ${b.name} can harm the other in melee`);
  return onward(duel);
}
openDuel.lens = lens;

const knownTerms = new WeakMap<Fighter, Map<Fighter, Terms>>();

function termsOf(a: Fighter, b: Fighter): Terms {
  const known = knownTerms.get(a) ?? new Map<Fighter, Terms>();
  if (!known.has(b)) {
    const blows = [blowOf(a, b), blowOf(b, a)] as const;
    knownTerms.set(
      a,
      known.set(b, { fighters: [a, b], blows, harmless: !blows.some((blow) => blow && canHarm(blow)) }),
    );
  }
  return known.get(b)!;
}

/** Ordinary melee until one is slain. `last` is who struck last, if one of them did. */
export function beginDuel(world: World, attacker: number, defender: number, last: number | undefined): Next {
  const terms = termsOf(world.combatants[attacker]!.is, world.combatants[defender]!.is);
  // A long fight outlasts the marks of one round.
  const settled = { set: false, checked: false, attacksMade: 0, acted: false, round: FRESH, foes: NOBODY };
  const locked = meeting(changed(changed(world, attacker, settled), defender, settled), attacker, defender);
  const turn = last === undefined ? undefined : last === attacker ? 1 : 0;
  const duel = lens.set({ world, terms, attacker: UNKNOWN, defender: UNKNOWN, turn }, locked);
  return go(openDuel, duel, (duel.attacker.hp ?? 0) + (duel.defender.hp ?? 0) + 0.75);
}
