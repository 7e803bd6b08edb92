// A variant reads what a replaced step is given, so those keys are part of the interface. No type shows them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.mjs';

const isKeyed = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Keys to two levels, but for the game's own record of the table. */
function keysOf(input) {
  if (!isKeyed(input)) return [];
  return Object.entries(input).flatMap(([key, value]) =>
    key !== 'world' && isKeyed(value) ? Object.keys(value).map((inner) => `${key}.${inner}`) : [key],
  );
}

/** Each game's steps, with the keys that they are seen to be given as its examples are played. */
export function stepInputs({ extendGame, games, parseScenario, play }) {
  const folder = join(ROOT, 'examples');
  const files = readdirSync(folder).filter((file) => file.endsWith('.yaml'));
  const examples = files.map((file) => parseScenario(readFileSync(join(folder, file))));
  const lines = games.flatMap((game) => {
    const seen = new Map(Object.keys(game.steps).map((name) => [name, new Set()]));
    const watching = [...seen].map(([name, keys]) => [
      name,
      (ref, input, original) => (keysOf(input).forEach((key) => keys.add(key)), original(ref, input)),
    ]);
    const rulesets = [extendGame(game, { id: game.id, replace: Object.fromEntries(watching) })];
    for (const example of examples.filter((each) => each.game === game.id)) {
      for (let seed = 1; seed <= (example.mission ? 2 : 20); seed++) play(example, { seed, rulesets });
    }
    return [...seen].map(([name, keys]) => `${game.id} ${name}: ${[...keys].toSorted().join(' ')}`.trim());
  });
  return `${lines.join('\n')}\n`;
}
