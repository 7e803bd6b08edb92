import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { games, parseScenario } from '../../src/index.ts';

const [CATALOGUE, EXAMPLE] = ['virtual:catalogue', 'virtual:example/'];

/** The games' names and the examples, read at build time so that the first screen needs neither every game nor YAML. */
export function catalogue(folder: string): Plugin {
  const read = (name: string) => parseScenario(readFileSync(join(folder, `${name}.yaml`)), { file: name });
  const entryFor = (name: string) => {
    const { game, title = name, fight, units } = read(name);
    const facts = { name, game, title, kind: fight ? 'fight' : 'battle', onTable: units.some(({ at }) => at) };
    return `{ ...${JSON.stringify(facts)}, load: async () => (await import('${EXAMPLE}${name}')).default }`;
  };
  return {
    name: 'affray-catalogue',
    resolveId: (id) => (id === CATALOGUE || id.startsWith(EXAMPLE) ? `\0${id}` : undefined),
    load(id) {
      if (id.startsWith(`\0${EXAMPLE}`)) return `export default ${JSON.stringify(read(id.slice(EXAMPLE.length + 1)))};`;
      if (id !== `\0${CATALOGUE}`) return undefined;
      const names = readdirSync(folder).flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []);
      const listed = games.map(({ id: game, name, edition, die, map }) => ({ id: game, name, edition, die, map }));
      return `export const catalogue = ${JSON.stringify(listed)};
        export const examples = [${names.toSorted().map(entryFor).join()}];`;
    },
  };
}
