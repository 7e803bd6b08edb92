import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { catalogue } from './build/catalogue.ts';
import { linkCodec } from './build/link-codec.ts';
import { ruleTexts } from './build/rule-texts.ts';
import { tableCode } from './build/table-code.ts';
import { threads } from './build/threads.ts';

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: at('.'),
  // Every address is relative, so the build works from any host and path.
  base: './',
  logLevel: 'warn',
  resolve: {
    alias: { 'affray/import': at('../src/import.ts'), '#ui': at('../src/ui.ts'), affray: at('../src/index.ts') },
  },
  build: {
    outDir: at('../dist/app'),
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    modulePreload: false,
    license: { fileName: 'licences.txt' },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  plugins: [
    catalogue(at('../examples')),
    threads(),
    linkCodec(),
    ruleTexts(at('../src/games/warpath/rules.ts')),
    tableCode(at('../src'), at('src/work/table-code.ts')),
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        importScripts: ['earlier-files.js'],
        runtimeCaching: [
          {
            urlPattern: /\/assets\//,
            handler: async ({ request }) => (await caches.match(request)) ?? fetch(request),
          },
        ],
      },
      manifest: {
        name: 'Affray',
        short_name: 'Affray',
        description: 'Exact odds and a referee for tabletop games.',
        theme_color: '#191c22',
        background_color: '#191c22',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
