// Whole WarStrike combats through the public sampler, on one core, in the open and among walls; and one round of swings solved exactly.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { odds, parseScenario } from '../dist/lib/index.js';
import { ms, peakMemory, row, sideBySide, timed } from './timing.mjs';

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
combats('1,000 against 1,000', lines(1000, [BLADES]), 5);
for (const name of ['walker', 'defence', 'rooftop']) {
  combats(
    `example ${name}`,
    parseScenario(readFileSync(new URL(`../examples/warstrike-${name}.yaml`, import.meta.url))),
    200,
  );
}

/** Ten a side, who must cross or go round a field of small walls. */
function amongWalls(count) {
  const across = Math.ceil(2 * Math.sqrt(count));
  const apart = 20 / across;
  const terrain = Array.from({ length: count }, (_, index) => {
    const [x, y] = [4 + apart * (index % across), 31.5 + apart * Math.floor(index / across)];
    const outline = [0, 1, 3, 2].map((corner) => [x + 0.2 * (corner & 1), y + 0.1 * (corner & 2)]);
    return { name: `Wall ${index}`, kind: 'wall', height: 3, outline };
  });
  const scenario = lines(10, [BLADES], { action: 'at-the-double' });
  const rank = (y) => Array.from({ length: 10 }, (_, index) => [8 + 1.2 * index, y]);
  const units = scenario.units.map((unit, side) => ({ ...unit, at: rank(30 + 8 * side) }));
  return { ...scenario, units, table: { size: [72, 72], terrain } };
}

// The first release took 4.4 s over a trial among 300 walls, and 319 ms over the swings of 20 a side.
const TRIALS = 100;
const [few, many] = sideBySide(...[30, 300].map(amongWalls).map((walls) => () => odds(walls, { sample: TRIALS })));
row(`a trial among 30 walls, in a sample of ${TRIALS}`, ms(few / TRIALS));
row(`a trial among 300 walls, in a sample of ${TRIALS}`, ms(many / TRIALS), '44 ms', many / TRIALS <= 44);
row('300 walls against 30', `${(many / few).toFixed(1)} times`, '10 times', many <= 10 * few);
const walls = amongWalls(300);
row('the first trial among 300 walls, with its roadmaps', ms(timed(() => odds(walls, { sample: 1 }))));

for (const [models, target] of [[10], [20, 31.9], [100, 1000]]) {
  const swings = lines(models, [BLADES], { rounds: 1 });
  assert.equal(odds(swings).method, 'exact');
  const time = timed(() => odds(swings));
  row(`one round of swings, ${models} a side, exactly`, ms(time), ...(target ? [ms(target), time <= target] : []));
}
row('peak memory', peakMemory());
