import type { Plugin } from 'vite';

/**
 * Gives links a copy of `fflate` of their own. A module goes whole into one chunk, so the first screen would otherwise
 * load all the unzipping that only an import needs.
 */
export function linkCodec(): Plugin {
  return {
    name: 'affray-link-codec',
    enforce: 'pre',
    apply: 'build',
    async resolveId(id, importer) {
      if (id !== 'fflate' || !importer?.endsWith('formats/link.ts')) return undefined;
      return `${(await this.resolve(id, importer))!.id}?links`;
    },
  };
}
