import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inspectorPlugin } from '#scripts/inspector-plugin.js';
import { ROOT } from '#scripts/setup/run.js';
import { TRACES, tracesInBuild } from '#tests/page/support/inspector-traces.ts';

test('a build that held the inspectors would be caught', async () => {
  const input = ['index.html', 'src/inspect/page/main.tsx'].map((file) => join(ROOT, file));
  expect(await tracesInBuild({ plugins: [inspectorPlugin()], input })).toEqual(TRACES);
});
