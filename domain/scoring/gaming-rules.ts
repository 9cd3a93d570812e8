import { MINUTE } from '../time.ts';

/** When the console says that something deserves a look. A starting point, not calibrated. */
export const GAMING_RULES = {
  pair: {
    /** Approvals and merged contributions between the two. */
    favours: 4,
    /** Of all that each of them gave or got. Under 1, so that one decoy hides nothing. */
    share: 0.8,
  },
  callers: {
    wallets: 5,
    /** Of the project's outside calls, counted once a day for each wallet. */
    share: 0.5,
    /** More than a weekend's event lasts. */
    sameDays: 4,
  },
  stakers: {
    wallets: 5,
    /** The most time between one account and the next. */
    gap: 15 * MINUTE,
    /** Of all the wallets that arrived meanwhile. A venue's crowd spreads over pools. */
    share: 0.6,
  },
  listed: { findings: 50, evidence: 20 },
} as const;
