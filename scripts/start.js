import { ensureBuilt } from './setup/build-stamp.js';
import { ensurePackages } from './setup/packages.js';

ensurePackages();
ensureBuilt();

// In this process, so that it gets our arguments and Ctrl-C has only one thing to stop.
await import(new URL('../dist/server/buildstake.js', import.meta.url).href);
