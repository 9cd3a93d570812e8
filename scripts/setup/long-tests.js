/** The server's tests that `npm test` leaves to the full suite. */
export const LONG_SERVER_TESTS = [
  'account-safety',
  'accounts',
  'index-weights',
  'journey',
  'passwords',
  'profile-page',
  'public-node-mixed',
  'public-node-reading',
].map((name) => `/${name}.test.ts`);
