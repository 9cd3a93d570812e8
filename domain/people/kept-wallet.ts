/** For one account: a copy for each of its most projects, and as many again for passkeys and codes. */
export const MAX_KEPT_COPIES = 200;

/** 120 bits, which no copy of the database lets anyone search through. */
export const RECOVERY_CODE_LENGTH = 24;
