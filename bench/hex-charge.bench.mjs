// Hex charges and duels, chained criticals included, from the scenario to the answer.
import assert from 'node:assert/strict';
import { odds } from '../dist/lib/index.js';
import { ms, row, sideBySide, timed } from './timing.mjs';

function exactly(hp, guards, rounds) {
  const names = Array.from({ length: guards }, (_, index) => `Guard ${index + 1}`);
  const stats = { hp, ac: 5, thac0: 15, weight: 200 };
  const pikeman = { side: 'blue', stats: { ...stats, morale: 7 }, weapons: [{ kind: 'polearm', damage: '1d8' }] };
  const scenario = {
    game: 'hex-charge',
    units: [
      { name: 'Red', side: 'red', stats, weapons: [{ damage: '1d8' }] },
      ...names.map((name) => ({ name, ...pikeman })),
    ],
    fight: { attacker: 'Red', defender: names, rounds },
  };
  return () => assert.equal(odds(scenario).method, 'exact');
}

row('Hex charge on a pikeman, 20 hp each', ms(timed(exactly(20, 1, 1))));
row('  on six pikemen', ms(timed(exactly(20, 6, 1))));
const [short, long] = sideBySide(exactly(20, 1, 'all'), exactly(100, 1, 'all'));
row('  on one, to the finish', ms(short));
row(
  '  to the finish, 100 hp each',
  `${ms(long)}; ${(long / short).toFixed(1)} times`,
  'within 10 times',
  long / short <= 10,
);
