// Vanguard's exploding dice, from the scenario to the answer.
import { odds } from '../dist/lib/index.js';
import { ms, row, timed } from './timing.mjs';

const stats = { melee: 4, armour: 5, nerve: 5, wounds: 5, 'melee-dice': 12 };
const melee = (keys) => ({
  game: 'vanguard',
  units: ['Red', 'Blue'].map((name) => ({ name, side: name, stats })),
  fight: { attacker: 'Red', defender: 'Blue', action: 'melee', ...keys },
});

const attack = timed(() => odds(melee({ retaliate: false })));
row('Vanguard, 12 exploding dice, exploding Armour', ms(attack), '2 ms', attack <= 2);
row('  with the retaliation', ms(timed(() => odds(melee({})))));
row('  to the finish', ms(timed(() => odds(melee({ rounds: 'all' })))));
