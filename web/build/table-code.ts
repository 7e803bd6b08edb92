import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const [TABLE_CODE, STAND_IN] = ['virtual:table-code', '\0stand-in:'];

/** What a fight with no table never calls. */
const ON_DEMAND = [
  /^space\/(?!(point|base|hex|hex-geometry)\.ts)/,
  /^engine\/position\/(?!(position|set-up)\.ts)/,
  /^engine\/(sites|tabletop|actions\/(guiding|ideas|moving|open-actions))\.ts/,
  /^formats\/(deployment|mission-checks|table-checks)\.ts/,
  /^games\/warpath\/(condition|ideas|measuring|movement|moves|shoot-actions|terrain)\.ts/,
  // Nor does one between units with only the commonest special rules.
  /^games\/warpath\/(explosions|hit-by-hit|mishaps|ordnance|other-targets|protectors|training|traits-in-play)\.ts/,
];

/** What draws or plays a table in the page, where nothing can wait. */
const NEEDS_IT = /^(table|library)\/(?!index\.ts)/;

const FUNCTIONS = /^export (?:function\*? |class |const (?=\w+(?:: [^=]+)? = (?:[(<]|oncePer\()))(\w+)/gm;

/**
 * Keeps geometry, moves and route finding out of the first screen. The rules call them directly, so they are given
 * stand-ins, which `virtual:table-code` fills as it loads: see `web/src/work/table-code.ts`.
 */
export function tableCode(source: string, runtime: string): Plugin {
  const nameOf = (id: string) => posix.relative(normalizePath(source), id);
  const isOnDemand = (id: string) => ON_DEMAND.some((pattern) => pattern.test(nameOf(id)));
  const functions = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .map((file) => normalizePath(join(source, file)))
    .filter((file) => file.endsWith('.ts') && isOnDemand(file))
    .toSorted()
    .flatMap((file) =>
      [...new Set(Array.from(readFileSync(file, 'utf8').matchAll(FUNCTIONS), ([, name]) => name!))].map((name) => ({
        file,
        name,
      })),
    );
  const from = (file: string) => `from ${JSON.stringify(file)};\n`;
  return {
    name: 'affray-table-code',
    enforce: 'pre',
    resolveId(id, importer) {
      if (id === TABLE_CODE) return `\0${id}`;
      // Vite's own server loads everything, as any module may be edited.
      if (this.environment.mode === 'dev' || !importer || !id.startsWith('.')) return undefined;
      const file = posix.join(posix.dirname(importer), id);
      return isOnDemand(file) && !isOnDemand(importer) ? `${STAND_IN}${file}.js` : undefined;
    },
    load(id) {
      if (id === `\0${TABLE_CODE}`) {
        const imports = functions.map(({ file, name }, index) => `import { ${name} as f${index} } ${from(file)}`);
        const all = functions.map((_, index) => `f${index}`);
        return {
          code: `import { fill } ${from(runtime)}${imports.join('')}fill([${all.join()}]);`,
          moduleSideEffects: true,
        };
      }
      if (!id.startsWith(STAND_IN)) return undefined;
      const file = id.slice(STAND_IN.length, -'.js'.length);
      const standIns = functions.flatMap((each, index) =>
        each.file === file ? `export const ${each.name} = /* @__PURE__ */ standIn(${index});\n` : [],
      );
      // A constant cannot be stood in for, so using one brings its module along.
      return {
        code: `import { standIn } ${from(runtime)}export * ${from(file)}${standIns.join('')}`,
        moduleSideEffects: false,
      };
    },
    transform: (code, id) => (NEEDS_IT.test(nameOf(id)) ? `import '${TABLE_CODE}';${code}` : undefined),
  };
}
