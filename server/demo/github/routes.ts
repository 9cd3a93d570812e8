import { findGithubLink } from '#server/identity/connections/github-link.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Api } from '#server/platform/http/api.ts';
import { STAND_IN_PATH, type StandIn } from '../stand-ins/github/stand-in.ts';

/** Serves the stand-in's pages. There, whoever has linked an account is signed in to it. */
export function standInRoutes(api: Api, db: Db, standIn: StandIn): void {
  api.all(`${STAND_IN_PATH}/*`, async (c) => {
    const viewer = c.get('viewer');
    const link = viewer && (await findGithubLink(db, viewer.id));
    return standIn.answer(c.req.raw, link?.githubId);
  });
}
