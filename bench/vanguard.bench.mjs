// Vanguard's exploding dice, from the scenario to the answer.
import { odds } from '../dist/lib/index.js';
import { LIBRARIES, vanguardWith } from './peers.mjs';
import { assertSameChances, ms, row, sideBySide, timed } from './timing.mjs';

const stats = { melee: 4, armour: 5, nerve: 5, wounds: 5, 'melee-dice': 12 };
const melee = (keys) => ({
  game: 'vanguard',
  units: ['Red', 'Blue'].map((name) => ({ name, side: name, stats, traits: ['Grunt'] })),
  fight: { attacker: 'Red', defender: 'Blue', action: 'melee', ...keys },
});

const ours = () => odds(melee({ retaliate: false })).measures['defender-wounds-left'];
const others = Object.values(LIBRARIES).map(
  (library) => () => vanguardWith(library, 12, stats.melee, stats.armour, stats.wounds),
);
for (const other of others) assertSameChances(ours(), other());
const [own, ...theirs] = sideBySide(ours, ...others);
row('Vanguard, 12 exploding dice, exploding Armour', ms(own), 'faster than both', own < Math.min(...theirs));
Object.keys(LIBRARIES).forEach((name, index) => row(`  ${name}`, ms(theirs[index])));
row('  with the retaliation', ms(timed(() => odds(melee({})))));
row('  to the finish', ms(timed(() => odds(melee({ rounds: 'all' })))));
