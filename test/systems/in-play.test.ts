import { expect, test } from 'vitest';
import { gameNamed, odds, parseScenario } from '../../src/index.ts';
import { systems } from '../../src/systems/bundled.ts';
import { fileOf } from './support.ts';

const figuresOf = (scenario) => {
  const { outcomes, measures } = odds(scenario);
  return JSON.stringify([outcomes, measures]);
};
/** Far enough, one way or the other, to cross a threshold. */
const others = (value) => (typeof value === 'number' ? [1, value + 4] : [`${value}+1`]);

test.each(systems.map(({ id }) => id))('the cards of %s show the figures that change its odds, and no others', (id) => {
  const [game, example] = [gameNamed(id), parseScenario(fileOf(`examples/${id}.yaml`))];
  // Perfect play and further rounds read the same figures, and cost more.
  const quick = (fight) => ({
    ...fight,
    ...(fight.policy && { policy: 'strike' }),
    ...(fight.rounds && { rounds: 1 }),
  });
  const scenario = { ...example, fight: example.fight.map(quick) };
  const [usual, shown] = [figuresOf(scenario), game.inPlay(game.setUp(scenario), scenario.fight[0])];
  ['attacker', 'defender'].forEach((role, index) => {
    const unit = scenario.units[index];
    const matters = (changes) =>
      figuresOf({ ...scenario, units: scenario.units.with(index, { ...unit, ...changes }) }) !== usual;
    const stats = Object.keys(unit.stats).filter((key) =>
      others(unit.stats[key]).some((value) => matters({ stats: { ...unit.stats, [key]: value } })),
    );
    expect(shown[role].figures.filter((key) => key in unit.stats)).toEqual(stats);
    const armed = unit.weapons.filter((weapon) =>
      matters({ weapons: [{ ...weapon, attacks: others(weapon.attacks)[0] }] }),
    );
    expect([...new Set(shown[role].used.map(({ name }) => name))]).toEqual(armed.map(({ name }) => name));
  });
});
