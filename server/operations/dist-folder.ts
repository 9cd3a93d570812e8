import { fileURLToPath } from 'node:url';

// This file and the bundle made from it both lie two folders below the package.
export const distFolder = fileURLToPath(new URL('../../dist', import.meta.url));
