import { fileURLToPath } from 'node:url';
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { firstPaintPlugin } from './scripts/first-paint-plugin.js';
import { messagesPlugin } from './scripts/messages/plugin.js';

/** Each path of an icon has a random key, which only React's development build looks at. */
const withoutIconKeys: Plugin = {
  name: 'buildstake-icon-keys',
  apply: 'build',
  transform: {
    filter: { id: /lucide-react.*\/icons\// },
    handler: (code) => ({ code: code.replace(/,\s*key: "\w+"/g, ''), map: null }),
  },
};

const page: UserConfig = {
  // The first screen is one script on purpose: split up, it is larger and takes many requests.
  build: {
    outDir: 'dist/page',
    chunkSizeWarningLimit: 560,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The first screen lists every chunk that it may need, and the shared ones need no name.
      output: {
        chunkFileNames: ({ isDynamicEntry }) =>
          `assets/${isDynamicEntry ? '[name]-' : ''}[hash].js`,
      },
    },
  },
  // Without these, RxJS and Dexie come compiled for ES5, with their helpers.
  resolve: {
    conditions: ['es2015', ...defaultClientConditions],
    alias: {
      dexie: fileURLToPath(new URL('dist/modern/dexie.min.mjs', import.meta.resolve('dexie'))),
    },
  },
  plugins: [
    messagesPlugin(),
    react(),
    tailwind(),
    firstPaintPlugin(),
    withoutIconKeys,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'workers',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        buildPlugins: {
          vite: [messagesPlugin(), { name: 'quiet', config: () => ({ logLevel: 'warn' }) }],
        },
        // Fonts for other scripts are cached when a name first needs one.
        globPatterns: ['**/*.{html,js,css,svg,png}', '**/inter-latin-*.woff2'],
      },
      // The server writes it, with the organiser's brand.
      manifest: false,
    }),
  ],
};

/** The entry that the server renders the first screen with. */
const firstScreen: UserConfig = {
  build: { outDir: 'dist/render', copyPublicDir: false },
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [messagesPlugin(), react()],
  ssr: { noExternal: true },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? firstScreen : page));
