// The same questions put to two dice libraries, and to a programme written for one fight alone.
import { PMF } from '@yipe/dice';
import { Die } from 'dice-pool-calc';

const add = (a, b) => a + b;

/** What each library is asked for: a die from its chances, the sum of two, a mapping, and the chances back. */
export const LIBRARIES = {
  '@yipe/dice': {
    reset: () => PMF.clearCache(),
    die: (chances) => PMF.fromMap(new Map(chances.entries()), 0),
    // Its identifiers grow with every sum and key its cache, so each result is made afresh.
    sum: (a, b) => PMF.fromMap(new Map([...a.convolve(b, 0, true)].map(([value, { p }]) => [value, p])), 0),
    joint: (a, b) => a.convolve(b, 0, true),
    map: (die, change) => die.mapDamage(change),
    each(die, visit) {
      for (const [value, { p }] of die) visit(p, value);
    },
  },
  'dice-pool-calc': {
    reset() {},
    die: (chances) => new Die(Die.d(chances.length).outcomes.mapEntries(([face]) => [face - 1, chances[face - 1]])),
    sum: (a, b) => Die.pair(add, a, b),
    joint: (a, b) => Die.pair(add, a, b),
    map: (die, change) => die.interpret(change),
    each: (die, visit) => die.outcomes.forEach((chance, value) => void visit(chance, value)),
  },
};

function outcomesOf(held, width) {
  const outcomes = { 'attacker-wins': 0, 'defender-wins': 0, 'both-destroyed': held[0] };
  for (let left = 1; left < width; left++) {
    outcomes['attacker-wins'] += held[left * width];
    outcomes['defender-wins'] += held[left];
  }
  return outcomes;
}

/** `plain N k`. Each strength's casualties are worked out once, and the library pairs the two sides' in each state. */
export function plainWith({ reset, die, sum, joint, map, each }, models, dice) {
  reset();
  const width = models + 1;
  const one = die([3 / 4, 1 / 4]);
  let model = one;
  for (let count = 1; count < dice; count++) model = sum(model, one);
  const kills = [undefined];
  for (let count = 1, damage = model; count <= models; count++, damage = sum(damage, model))
    kills.push(map(damage, (done) => done >> 1));
  const held = new Float64Array(width * width);
  held[width * width - 1] = 1;
  for (let a = models; a > 0; a--) {
    for (let b = models; b > 0; b--) {
      const self = a * width + b;
      if (held[self] < 1e-15) continue;
      const next = joint(
        map(kills[b], (killed) => Math.max(0, a - killed) * width),
        map(kills[a], (killed) => Math.max(0, b - killed)),
      );
      let stays = 0;
      each(next, (chance, to) => (stays += to === self ? chance : 0));
      const whole = held[self] / (1 - stays);
      each(next, (chance, to) => (held[to] += whole * chance));
    }
  }
  return outcomesOf(held, width);
}

/** `plain N k`, by a dynamic programme that knows nothing else. */
export function plainByHand(models, dice) {
  const width = models + 1;
  const kills = Array.from({ length: width }, (_, strength) => {
    const count = strength * dice;
    const chances = new Float64Array(Math.max(width, count) + 1);
    for (let done = 0, chance = 0.75 ** count; done <= count; chance *= (count - done) / (3 * ++done))
      chances[done >> 1] += chance;
    const tails = chances.slice();
    for (let killed = tails.length - 2; killed >= 0; killed--) tails[killed] += tails[killed + 1];
    return { chances, tails, most: chances.findLastIndex((chance) => chance > 1e-17) };
  });
  const held = new Float64Array(width * width);
  held[width * width - 1] = 1;
  for (let a = models; a > 0; a--) {
    for (let b = models; b > 0; b--) {
      if (held[a * width + b] < 1e-15) continue;
      const onA = kills[b];
      const { chances, tails, most } = kills[a];
      const whole = held[a * width + b] / (1 - onA.chances[0] * chances[0]);
      const survivable = Math.min(b - 1, most);
      for (let i = 0; i <= a && i <= onA.most; i++) {
        const row = (a - i) * width;
        const share = whole * (i < a ? onA.chances[i] : onA.tails[i]);
        if (share < 1e-17) continue;
        for (let j = 0; j <= survivable; j++) held[row + b - j] += share * chances[j];
        held[row] += share * tails[b];
      }
    }
  }
  return outcomesOf(held, width);
}

/** A d8 that succeeds on `target` and explodes on an 8, followed until the rest is below 1e-13. */
function explodingDie({ die }, target) {
  const [fails, succeeds] = [(target - 1) / 8, (8 - target) / 8];
  return die(
    Array.from({ length: 16 }, (_, count) => fails / 8 ** count + (count > 0 ? succeeds / 8 ** (count - 1) : 0)),
  );
}

/** The wounds left after a Vanguard attack, which takes hits less saves, with an exploding Armour die for each hit. */
export function vanguardWith(library, dice, melee, armour, most) {
  const { reset, die, sum, map, each } = library;
  reset();
  // Tails are cut where they can no longer matter, which keeps each sum short.
  const upTo = (total, cap) => map(total, (count) => Math.min(count, cap));
  const [attack, save] = [explodingDie(library, melee), explodingDie(library, armour)];
  let hits = attack;
  for (let count = 1; count < dice; count++) hits = upTo(sum(hits, attack), dice + 24);
  const chances = [];
  each(hits, (chance, count) => (chances[count] = chance));
  const wounds = {};
  for (let count = 0, saves = die([1]); count < chances.length; count++, saves = upTo(sum(saves, save), dice + 24)) {
    each(saves, (chance, saved) => {
      const left = Math.max(0, most - Math.max(0, count - saved));
      wounds[left] = (wounds[left] ?? 0) + chance * chances[count];
    });
  }
  return wounds;
}
