/** The tests that `npm test` leaves out on PGlite, where they take longest. */
export const LONG_TESTS = [
  'account-safety',
  'accounts',
  'awards',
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
