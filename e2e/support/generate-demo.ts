import { startDemo } from './demo.ts';

// Leaves a stopped demo in the folder named, for `GENERATED_DEMO`.
await (await startDemo({ dataFolder: process.argv[2] })).stop();
