import type { Db } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';

/** What later areas do when a project changes. `app.ts` fills it. */
export interface BuildingServices extends Services {
  /** Called while the project's row is still there. */
  onProjectDropping(tx: Db, projectId: number): Promise<void>;
  /** The project has proved a repository that an organiser had released. */
  onReleasedRepoTaken(tx: Db, projectId: number, now: number): Promise<void>;
}
