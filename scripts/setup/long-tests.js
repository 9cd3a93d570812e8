/** The tests that take too long on PGlite, and so run only on PostgreSQL. */
export const LONG_TESTS = [
  'account-safety',
  'accounts',
  'awards',
  'demo',
  'erasures',
  'index-weights',
  'journey',
  'list-upkeep',
  'notifications',
  'passwords',
  'profile-page',
  'public-node-mixed',
  'public-node-reading',
  'public-node-writing',
  'real-histories',
  'results',
].flatMap((name) => [`tests/server/*/${name}.test.ts`, `tests/sync/${name}.test.ts`]);
