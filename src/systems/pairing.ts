// Two pools, sorted and paired off from the highest. The highest die of each is one pair.
import { spendInForce } from '../dice/budget.ts';
import { listFaces, signed } from '../dice/describe.ts';
import { always, repeat } from '../dice/distribution.ts';
import type { Faces } from '../dice/stage.ts';
import type { Referee, Sum } from '../engine/referee.ts';
import type { BranchingReferee, Results, WithShortcut } from '../odds/branching.ts';

export interface Hand extends Omit<Sum, 'dice'> {
  readonly sides: number;
  readonly rerolls: Faces;
  readonly modify: number;
  /** The faces that stand, and the dice still to be thrown or to be re-rolled. */
  readonly shown: Faces;
  readonly fresh: number;
  readonly again: number;
}

interface Pairing {
  readonly hands: readonly [Hand, Hand];
  readonly most: number;
}

/** The pairs that the first hand wins, those that the second does, and the ties. */
export type Pairs = readonly [number, number, number];

const pairsIn = ({ hands, most }: Pairing) =>
  Math.min(most, ...hands.map(({ shown, fresh, again }) => shown.length + fresh + again));

function throwOnce(ref: Referee, hand: Hand): Hand {
  const { by, name, rule, sides, rerolls, shown, fresh, again } = hand;
  const modify = ref.rulings().reduce((sum, ruling) => sum + (ruling.modify ?? 0), hand.modify);
  const usual = `${hand.label ?? `for ${name}`}${modify ? `, each ${signed(modify)}` : ''}`;
  const label = again > 0 ? `again for any ${listFaces(rerolls)}` : usual;
  const faces = ref.faces({ by, name, rule, label, dice: { handfuls: [{ count: again || fresh, sides }], plus: 0 } });
  const standing = again > 0 ? faces : faces.filter((face) => !rerolls.includes(face));
  return { ...hand, modify, shown: [...shown, ...standing], fresh: 0, again: faces.length - standing.length };
}

function pairedOff(pairing: Pairing): Pairs {
  spendInForce(30 * (pairing.hands[0].shown.length + pairing.hands[1].shown.length));
  const [ours, theirs] = pairing.hands.map(({ shown, modify }) =>
    shown.map((face) => face + modify).toSorted((a, b) => b - a),
  );
  const leads = Array.from({ length: pairsIn(pairing) }, (_, pair) => Math.sign(ours![pair]! - theirs![pair]!));
  const count = (lead: number) => leads.filter((each) => each === lead).length;
  return [count(1), count(-1), count(0)];
}

/** For each number of a hand's dice that are higher, the chance of each number that are this high, up to `pairs`. */
function reaching(ref: BranchingReferee, hand: Hand, value: number, pairs: number): [number, number][][] {
  const { sides, rerolls, shown, fresh, again } = hand;
  const face = value - hand.modify;
  const faces = Array.from({ length: sides }, (_, each) => each + 1);
  const rerolled = again > 0 ? [] : faces.filter((each) => rerolls.includes(each));
  const weights = faces.map((each) => (rerolled.includes(each) ? 0 : sides) + rerolled.length);
  const lower = weights.slice(0, Math.max(0, face)).reduce((sum, weight) => sum + weight, 0);
  const share = lower && (weights[face - 1] ?? 0) / lower;
  const die = share === 0 || share === 1 ? always(share) : { from: 0, chances: [1 - share, share] };
  const [higher, level] = [shown.filter((each) => each > face).length, shown.filter((each) => each === face).length];
  return Array.from({ length: pairs + 1 }, (_, placed) => {
    if (placed === pairs) return [[pairs, 1]];
    const { from, chances } = repeat(die, Math.max(0, fresh + again - (placed - higher)), ref.budget);
    const reached = new Map<number, number>();
    chances.forEach((chance, more) => {
      const to = Math.min(pairs, placed + level + from + more);
      reached.set(to, (reached.get(to) ?? 0) + chance);
    });
    return [...reached];
  });
}

/** A fold over the faces, from the highest. A pair is decided when the first of its two dice is placed. */
function chancesOf(ref: BranchingReferee, pairing: Pairing): Results<Pairs> {
  const [{ hands }, pairs] = [pairing, pairsIn(pairing)];
  const values = new Set(
    hands.flatMap(({ sides, modify }) => Array.from({ length: sides }, (_, face) => face + 1 + modify)),
  );
  const span = pairs + 1;
  const digits = (state: number) =>
    [1, span, span * span, span * span * span].map((unit) => Math.floor(state / unit) % span);
  let held = new Map([[0, 1]]);
  for (const value of [...values].toSorted((a, b) => b - a)) {
    const [ours, theirs] = hands.map((hand) => reaching(ref, hand, value, pairs));
    const next = new Map<number, number>();
    for (const [state, chance] of held) {
      const [a, b, won, lost] = digits(state) as [number, number, number, number];
      ref.budget.spend(50 + 15 * ours![a]!.length * theirs![b]!.length);
      for (const [toA, p] of ours![a]!) {
        for (const [toB, q] of theirs![b]!) {
          const [wins, losses] = [
            won + Math.max(0, toA - Math.max(a, toB)),
            lost + Math.max(0, toB - Math.max(b, toA)),
          ];
          const to = toA + span * (toB + span * (wins + span * losses));
          next.set(to, (next.get(to) ?? 0) + chance * p * q);
        }
      }
    }
    held = next;
  }
  const results = Array.from(held.keys(), (state): Pairs => {
    const [, , won, lost] = digits(state) as [number, number, number, number];
    return [won, lost, pairs - won - lost];
  });
  return { values: results, chances: [...held.values()], ids: results.map((each) => ref.interner.idOf(each)) };
}

export const pairOff: WithShortcut<Pairing, Pairs> = Object.assign(
  (ref: Referee, pairing: Pairing): Pairs => {
    const { hands } = pairing;
    const next = hands.findIndex(({ fresh, again }) => fresh + again > 0);
    if (next < 0) return pairedOff(pairing);
    return ref.call(pairOff, { ...pairing, hands: hands.with(next, throwOnce(ref, hands[next]!)) as [Hand, Hand] });
  },
  { shortcut: chancesOf },
);
