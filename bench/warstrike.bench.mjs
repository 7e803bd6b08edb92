// Whole WarStrike combats through the public sampler, on one core, and one round of swings solved exactly.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { odds, parseScenario } from '../dist/lib/index.js';
import { ms, peakMemory, row, timed } from './timing.mjs';

const STATS = { 'weapon-skill': 3, 'ballistic-skill': 3, evasion: 3, armour: 3, toughness: 2, strength: 3, attacks: 2 };
const BLADES = { name: 'Blades', range: 'melee', penetration: 3 };
const PISTOLS = { name: 'Pistols', range: 12, hands: 1, penetration: 3, firepower: 3 };

const WITHOUT_TESTS = ['swings', 'push-backs', 'shooting', 'consolidation'];

// The sides differ in Push-Back, so that models are pushed, and close again, in nearly every round.
function lines(models, weapons, fight = {}, options = {}) {
  const unit = (name, side, push) => ({
    name,
    side,
    models,
    stats: { ...STATS, 'push-back': push, move: 6, leadership: 3, nerve: 4 },
    weapons,
  });
  return {
    game: 'warstrike',
    options,
    units: [unit('Red', 'red', 2), unit('Blue', 'blue', 1)],
    fight: { attacker: 'Red', defender: 'Blue', ...fight },
  };
}

const mean = (measure) => Object.entries(measure).reduce((sum, [value, chance]) => sum + value * chance, 0);

function combats(workload, scenario, sample, target) {
  const { measures, outcomes } = odds(scenario, { sample });
  assert.equal(outcomes['fighting-on'], undefined);
  const rate = (1000 * sample) / timed(() => odds(scenario, { sample }));
  const size = `${mean(measures.rounds).toFixed(0)} rounds, ${mean(measures.dice).toFixed(0)} dice`;
  row(
    `${workload} (${size})`,
    `${Math.round(rate)} combats a second`,
    ...(target ? [`${target} a second`, rate >= target] : []),
  );
}

combats('10 against 10, blades', lines(10, [BLADES]), 300, 1000);
combats('10 against 10, pistols too', lines(10, [BLADES, PISTOLS]), 300, 1000);
combats('10 against 10, nobody runs', lines(10, [BLADES], {}, { sequence: WITHOUT_TESTS }), 100, 1000);
combats('100 against 100', lines(100, [BLADES, PISTOLS]), 5);
for (const name of ['walker', 'defence', 'rooftop']) {
  combats(
    `example ${name}`,
    parseScenario(readFileSync(new URL(`../examples/warstrike-${name}.yaml`, import.meta.url))),
    200,
  );
}
for (const models of [10, 20]) {
  const swings = lines(models, [BLADES], { rounds: 1 });
  assert.equal(odds(swings).method, 'exact');
  row(`one round of swings, ${models} a side, exactly`, ms(timed(() => odds(swings))));
}
row('peak memory', peakMemory());
