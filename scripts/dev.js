import { spawn } from 'node:child_process';
import { parseArgs } from 'node:util';
import { INSPECT_PATH, inspectorPlugin } from './inspector-plugin.js';
import { ensurePackages } from './setup/packages.js';
import { fail, ROOT } from './setup/run.js';

const BACKEND_PATHS = [
  '/api',
  '/languages',
  '/attestations',
  '/avatars',
  '/brand',
  '/covers',
  '/healthz',
  '/manifest.webmanifest',
  '/uploads',
];

const { values } = parseArgs({
  options: {
    port: { type: 'string', default: '5173' },
    data: { type: 'string', default: '.data' },
    inspector: { type: 'boolean', default: false },
  },
});
const port = Number(values.port);
const backendPort = String(port + 1);
const backendUrl = `http://127.0.0.1:${backendPort}`;
const origin = `http://127.0.0.1:${port}`;

ensurePackages();
const { createServer } = await import('vite');
const vite = await createServer({
  root: ROOT,
  clearScreen: false,
  plugins: values.inspector ? [inspectorPlugin()] : [],
  server: {
    host: '127.0.0.1',
    port,
    strictPort: true,
    proxy: Object.fromEntries(BACKEND_PATHS.map((path) => [path, backendUrl])),
    watch: { ignored: ['**/.data/**', '**/.cache/**', '**/dist/**'] },
  },
});
await vite.listen().catch((error) => fail(error.message));
console.log(`The page, with hot reload: ${origin}`);
if (values.inspector) console.log(`Its state charts, live: ${origin}${INSPECT_PATH}`);
console.log('Its backend:');

const flags = ['--port', backendPort, '--data', values.data, '--origin', origin];
const backend = spawn(process.execPath, ['--import', 'tsx', 'server/main.ts', ...flags], {
  cwd: ROOT,
  stdio: 'inherit',
});
backend.on('exit', (code) => process.exit(code ?? 1));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => backend.kill());
