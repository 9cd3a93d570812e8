import { MINUTE } from '../time.ts';

export interface RateLimit {
  /** Completes "Too many …". */
  what: string;
  window: number;
  perUser: number;
  /** Higher, because a venue or a mobile network puts many people behind one address. */
  perAddress: number;
  /** A replica saves its count once in this many uses. Without it, every use is saved. */
  saveEvery?: number;
}

/** The people who may arrive together behind one address, and all be served. */
export const VENUE = 500;

/** Every call counts as a `request` and every change as a `write`. An endpoint's `rate` adds one. */
export const RATE_LIMITS = {
  request: {
    what: 'requests',
    window: MINUTE,
    perUser: 1200,
    perAddress: 200 * VENUE,
    saveEvery: 50,
  },
  write: { what: 'changes', window: MINUTE, perUser: 120, perAddress: 12 * VENUE },
  wallet: { what: 'wallet sign-ins', window: MINUTE, perUser: 30, perAddress: 6 * VENUE },
  keptWallet: {
    what: 'requests for kept wallets',
    window: MINUTE,
    perUser: 30,
    perAddress: 6 * VENUE,
  },
  // `signIn`, `mail` and `invitation` slow the guessing of secrets, so they do not grow with a venue.
  signIn: { what: 'attempts to sign in', window: MINUTE, perUser: 30, perAddress: 120 },
  mail: { what: 'requests for mail', window: 10 * MINUTE, perUser: 10, perAddress: 60 },
  upload: { what: 'uploads', window: MINUTE, perUser: 20, perAddress: 100 },
  lookup: {
    what: 'checks on GitHub or the chain',
    window: 10 * MINUTE,
    perUser: 60,
    perAddress: 4 * VENUE,
  },
  invitation: { what: 'attempts to join', window: 10 * MINUTE, perUser: 30, perAddress: 1000 },
  report: { what: 'reports', window: 10 * MINUTE, perUser: 10, perAddress: 2 * VENUE },
  archive: { what: 'downloads of your data', window: 10 * MINUTE, perUser: 5, perAddress: VENUE },
  preview: { what: 'link previews', window: MINUTE, perUser: 120, perAddress: 120 },
  transaction: { what: 'transactions', window: MINUTE, perUser: 30, perAddress: 6 * VENUE },
} as const satisfies Record<string, RateLimit>;

export type RateClass = keyof typeof RATE_LIMITS;
