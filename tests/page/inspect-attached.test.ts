import { expect, test } from 'vitest';

const sources = import.meta.glob('../../src/**/*.{ts,tsx}', {
  eager: true,
  query: '?raw',
  import: 'default',
});

test('every file that starts a machine passes it the inspector', () => {
  const starters = Object.keys(sources).filter((file) =>
    /\b(useMachine|useActor|useActorRef|createActor|createActorContext)\(/.test(sources[file]),
  );
  expect(starters).not.toEqual([]);
  // An import that went unused would fail the linter.
  expect(starters.filter((file) => !sources[file].includes('machines/inspector.ts'))).toEqual([]);
});
