import type { Plugin } from 'vite';

const SUFFIX = '?thread';

/**
 * `import url from './x.ts?thread'` gives the address of a module worker. Vite's own workers are bundled apart from the
 * page; these share its chunks, so a game's rules are downloaded once.
 */
export function threads(): Plugin {
  return {
    name: 'affray-threads',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const file = id.slice(0, -SUFFIX.length);
      if (this.environment.mode === 'dev') return `export { default } from ${JSON.stringify(`${file}?worker&url`)};`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: file })};`;
    },
  };
}
