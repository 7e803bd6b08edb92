// A long attack in a system that is data: re-rolls, extra hits, D6 damage and a feel-no-pain roll, against 20 models.
import assert from 'node:assert/strict';
import { odds } from '../dist/lib/index.js';
import { mirror, PLAIN } from './fights.mjs';
import { LIBRARIES } from './peers.mjs';
import { assertSameChances, ms, row, sideBySide, timed } from './timing.mjs';

const [ATTACKS, MODELS, WOUNDS] = [60, 20, 3];

const volley = (traits = [], more = {}) => ({
  game: 'hit-wound-save',
  units: [
    {
      name: 'Red',
      side: 'red',
      models: ATTACKS / 3,
      weapons: [{ attacks: 3, skill: 3, strength: 5, ap: 1, damage: 'd6', traits: ['Sustained Hits (1)', ...traits] }],
    },
    {
      name: 'Blue',
      side: 'blue',
      models: MODELS,
      stats: { toughness: 4, save: 3, 'feel-no-pain': 5, wounds: WOUNDS },
      ...more,
    },
  ],
  fight: { attacker: 'Red', defender: 'Blue', 'reroll-hits': 'failures', 'reroll-wounds': 'ones' },
});

/** The same sum. One attack's chances are worked out by hand, and the library adds dice and follows each wound. */
function volleyWith({ reset, die, sum, joint, map, each }) {
  reset();
  const [plain, critical, unsaved] = [2 / 3, 2 / 9, (7 / 9) * (1 / 2)];
  const [one, two] = [plain * unsaved + critical * 2 * unsaved * (1 - unsaved), critical * unsaved * unsaved];
  const repeated = (single, count) => {
    if (count === 1) return single;
    const half = repeated(single, count >> 1);
    return count & 1 ? sum(sum(half, half), single) : sum(half, half);
  };
  const counts = [];
  each(repeated(die([1 - one - two, one, two]), ATTACKS), (chance, count) => (counts[count] = chance));
  const points = Array(7).fill(0);
  for (let damage = 1; damage <= 6; damage++)
    each(repeated(die([1 / 3, 2 / 3]), damage), (chance, lost) => (points[lost] += chance / 6));
  // A wound's points ride above the damage so far, so that one sum holds both.
  const span = MODELS * WOUNDS + 1;
  const wound = map(die(points), (lost) => lost * span);
  const fall = (both) => {
    const hurt = both % span;
    return Math.min(span - 1, hurt + Math.min(Math.floor(both / span), WOUNDS - (hurt % WOUNDS)));
  };
  const damage = {};
  for (
    let count = 0, hurt = die([1]);
    count < counts.length && (count < ATTACKS / 2 || counts[count] > 1e-15);
    count++
  ) {
    each(hurt, (chance, lost) => (damage[lost] = (damage[lost] ?? 0) + chance * (counts[count] ?? 0)));
    hurt = map(joint(hurt, wound), fall);
  }
  return damage;
}

function exactly(scenario) {
  assert.equal(odds(scenario).method, 'exact');
  return () => odds(scenario);
}

const ours = exactly(volley());
const others = Object.values(LIBRARIES).map((library) => () => volleyWith(library));
for (const other of others) assertSameChances(ours().measures['defender-damage'], other());
const [own, plain, ...theirs] = sideBySide(ours, exactly(mirror(20, 2, PLAIN)), ...others);
row(
  '60 attacks against 20 models, by hit-wound-save',
  `${ms(own)}; ${(own / plain).toFixed(1)} times plain 20 2`,
  'under 5 times',
  own / plain < 5,
);
Object.keys(LIBRARIES).forEach((name, index) =>
  row(`  ${name}`, ms(theirs[index]), 'slower than ours', theirs[index] > own),
);

const led = { members: [{ name: 'Leader', stats: { save: 2, wounds: 5 } }] };
row(
  '  with two kinds of critical, and a leader',
  ms(timed(exactly(volley(['Lethal Hits', 'Devastating Wounds'], led)))),
);
const armies = ['Red', 'Blue'].map((name) => ({ name, side: name, models: 50 }));
const war = { game: 'sorted-pairs', units: armies, fight: { attacker: 'Red', defender: 'Blue', rounds: 'all' } };
row('sorted-pairs, 50 a side to the finish', ms(timed(exactly(war))));
