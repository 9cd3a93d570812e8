/** For an address whose content never changes. */
export const CACHED_FOR_GOOD = 'public, max-age=31536000, immutable';
