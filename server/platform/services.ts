import type { Logger } from 'pino';
import type { Chain } from './chain/connect.ts';
import type { Clock } from './clock.ts';
import type { Database } from './db/database.ts';
import type { GitHub } from './github/client.ts';
import type { GuardSettings } from './guards/settings.ts';
import type { Mailer } from './mail/mailer.ts';

/** Everything outside the server's own code, passed in by whoever starts it. */
export interface Services extends Omit<Database, 'close'> {
  chain: Chain;
  github: GitHub;
  /** Without it, nobody can register or reset a password. */
  mail?: Mailer;
  /** The address of a stand-in that takes the place of every push service. */
  pushStandIn?: string;
  /** The contest's time. A demo can move it ahead. */
  clock: Clock;
  /** Real time, for logins, nonces and jobs: moving the contest's clock signs nobody out. */
  wallClock: Clock;
  /** Where the page is served from. Sign-in messages and writes must come from one of these. */
  origins: readonly string[];
  /** What differs from the defaults. Read it with `guardsOf`. */
  guards?: Partial<GuardSettings>;
  log: Logger;
}
