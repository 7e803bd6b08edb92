// Exact odds through the public `odds`, which keeps nothing from one call to the next.
import assert from 'node:assert/strict';
import { odds } from '../dist/lib/index.js';
import { crowdedTable, mirror, PLAIN } from './fights.mjs';
import { LIBRARIES, plainByHand, plainWith } from './peers.mjs';
import { assertSameChances, ms, peakMemory, row, sideBySide, timed } from './timing.mjs';

function exactly(scenario, options) {
  assert.equal(odds(scenario, options).method, 'exact');
  return () => odds(scenario, options);
}

const times = (ratio) => `${ratio.toFixed(1)} times`;

const [plain, full] = sideBySide(exactly(mirror(20, 2, PLAIN)), exactly(mirror(20, 2, {})));
row(
  'plain 20 2 with default options',
  `${ms(full)}; ${times(full / plain)} plain`,
  'within 5 times',
  full / plain <= 5,
);

const long = timed(exactly(mirror(40, 1, {}, { defence: 6, resilience: 5 })));
row('A long fight, 40 a side', ms(long), 'under a second', long < 1000);

const ONE_ROUND = {
  charge: { distance: 5 },
  'charge, best reaction': { distance: 5, reaction: 'best' },
  shooting: { distance: 5, action: 'shoot' },
};
for (const [name, fight] of Object.entries(ONE_ROUND)) {
  const scenario = mirror(40, 3, {}, {}, fight);
  scenario.units[1].state = { overwatch: true };
  const time = timed(exactly(scenario));
  row(`One round, 40 a side: ${name}`, ms(time), 'under 20 ms', time < 20);
}

const charge = exactly(crowdedTable());
assert.equal(charge().outcomes['charge-fails'], undefined);
const frame = timed(charge);
row('10 against 10 among 30 pieces, paths included', ms(frame), '16 ms', frame <= 16);
const ranks = (y) =>
  Array.from({ length: 40 }, (_, model) => [10 + (model % 10) * 1.3, y + Math.floor(model / 10) * 1.3]);
const hosts = mirror(40, 1, {}, { height: 2 }, {});
[hosts.units[0].at, hosts.units[1].at] = [ranks(10), ranks(18)];
const placed = timed(exactly(hosts));
row('One round, 40 a side: on a table, paths included', ms(placed), 'under 20 ms', placed < 20);
timed(exactly(mirror(40, 3, PLAIN)));
row(
  'Peak memory of all of the above, and of plain 40 3',
  peakMemory(),
  'under 200 MB',
  Number.parseInt(peakMemory()) <= 200,
);

// The rivals come last, as one of them takes far more memory than we do.
for (const [models, dice, wanted] of [
  [20, 2, 10],
  [40, 3, 30],
]) {
  const ours = exactly(mirror(models, dice, PLAIN));
  const others = [
    ...Object.values(LIBRARIES).map((library) => () => plainWith(library, models, dice)),
    () => plainByHand(models, dice),
  ];
  for (const other of others) assertSameChances(ours().outcomes, other());
  const [own, ...theirs] = sideBySide(ours, ...others);
  const [byHand, lead] = [theirs.pop(), Math.min(...theirs) / own];
  row(`plain ${models} ${dice}`, ms(own));
  Object.keys(LIBRARIES).forEach((name, index) => row(`  ${name}`, ms(theirs[index])));
  row('  against the faster library', `${times(lead)} as fast`, `${wanted} times as fast`, lead >= wanted);
  row(
    '  by hand, for this fight alone',
    `${ms(byHand)}; ours is ${times(own / byHand)}`,
    ...(models === 40 ? ['within 5 times', own / byHand <= 5] : []),
  );
}
