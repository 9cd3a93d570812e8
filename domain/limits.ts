import { DAY } from './time.ts';

export const PAGE_SIZE = 10;
export const MAX_PAGE_SIZE = 100;
/** However far one scrolls, no more rows than this are read, drawn or asked about. */
export const MOST_DRAWN = 120;
export const MAX_BODY_KB = 256;
/** The size of ethers' largest batch. */
export const MAX_RPC_BATCH = 100;
export const MAX_LOG_BLOCKS = 2000;
export const MAX_SEARCH_LENGTH = 100;
export const ACHIEVEMENTS_SHOWN = 3;
export const FAUCET_COOLDOWN = DAY;
export const MAX_DEMO_ADVANCE = 366 * DAY;
export const MAX_CACHED_AVATARS = 1000;
export const MAX_CACHED_UPLOADS = 150;
export const MAX_CACHED_COVERS = 300;
