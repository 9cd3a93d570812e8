import type { Address } from 'viem';
import type { HandOver } from '#server/people/profiles/accounts.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';

/** What later areas do when an account's connections change. `app.ts` fills it. */
export interface ConnectionServices extends Services {
  onGithubLinked(tx: Db, userId: string): Promise<void>;
  /** Called while the account still has the wallet. */
  onWalletUnlinking(tx: Db, userId: string, address: Address): Promise<void>;
  onWalletReturning: HandOver;
  /** Refuses unless the project is the viewer's. */
  requireOwnProject(db: Db, viewer: Viewer, projectId: number): Promise<unknown>;
  /** `asOwner` reads GitHub with the token of the project's owner. False if any is left unproved. */
  proveRepos(projectId: number, asOwner: Reader): Promise<boolean>;
}
