import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games, parseScenario, type Scenario } from 'affray';
import type { Plugin } from 'vite';

const [CATALOGUE, EXAMPLES, EXAMPLE] = ['virtual:catalogue', 'virtual:examples', 'virtual:example/'];

/** Lowest for one fight between two units with no table, which makes the best first example. */
function intricacyOf({ fight = [], units, traits }: Scenario): number {
  const lopsided = fight.some(({ defender }) => defender === undefined);
  return 100 * Number(lopsided || units.some(({ at }) => at)) + 10 * fight.length + units.length + traits.length;
}

/** The games' names and the examples, read at build time so that the first screen needs neither every game nor YAML. */
export function catalogue(folder: string): Plugin {
  const read = (name: string) => parseScenario(readFileSync(join(folder, `${name}.yaml`)), { file: name });
  const loaderOf = (name: string) => `async () => (await import('${EXAMPLE}${name}')).default`;
  const entryFor = (name: string) => {
    const { game, title = name, fight, units } = read(name);
    const facts = { name, game, title, kind: fight ? 'fight' : 'battle', onTable: units.some(({ at }) => at) };
    return `{ ...${JSON.stringify(facts)}, load: ${loaderOf(name)} }`;
  };
  return {
    name: 'affray-catalogue',
    resolveId: (id) => (id === CATALOGUE || id === EXAMPLES || id.startsWith(EXAMPLE) ? `\0${id}` : undefined),
    load(id) {
      if (id.startsWith(`\0${EXAMPLE}`)) return `export default ${JSON.stringify(read(id.slice(EXAMPLE.length + 1)))};`;
      if (id !== `\0${CATALOGUE}` && id !== `\0${EXAMPLES}`) return undefined;
      const names = readdirSync(folder).flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []);
      const plainestFirst = names.toSorted(
        (a, b) => intricacyOf(read(a)) - intricacyOf(read(b)) || a.localeCompare(b, 'en'),
      );
      if (id === `\0${EXAMPLES}`) return `export const examples = [${plainestFirst.map(entryFor).join()}];`;
      const first = plainestFirst.find((name) => read(name).game === games[0]!.id && read(name).fight)!;
      const listed = games.map(({ id: game, name, edition, die, map, summary, rosters }) => ({
        id: game,
        name,
        edition,
        die,
        map,
        summary,
        readsRosters: rosters && true,
      }));
      return `export const catalogue = ${JSON.stringify(listed)};
        export const opening = ${loaderOf(first)};`;
    },
  };
}
