import {
  editBasicInfo,
  getBasicInfo,
  getLabelResources,
  listEndpoints,
} from '#domain/api/profile-lists.ts';
import { type ListName, PROFILE_LISTS } from '#domain/people/profile-lists.ts';
import type { Api } from '#server/platform/http/api.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { addEntry, editEntry, readEntries, removeEntry } from './entries.ts';
import { changeResume, readResume } from './resume.ts';
import { suggestSkills } from './skills.ts';

export function resumeRoutes(api: Api, { db }: Services): void {
  for (const list of Object.keys(PROFILE_LISTS) as ListName[]) {
    const { read, add, edit, remove } = listEndpoints(list);
    serve(api, read, async ({ viewer }) => ({
      data: await readEntries(db, { userId: viewer.id, list }),
    }));
    serve(api, add, ({ body, viewer }) => addEntry(db, { userId: viewer.id, list }, body));
    serve(api, edit, ({ params, body, viewer }) =>
      editEntry(db, { userId: viewer.id, list }, params.id, body),
    );
    serve(api, remove, async ({ params, viewer }) => {
      await removeEntry(db, { userId: viewer.id, list }, params.id);
      return { ok: true as const };
    });
  }

  serve(api, getLabelResources, async ({ query }) => ({
    data: await suggestSkills(db, query.search),
  }));

  serve(api, getBasicInfo, async ({ viewer }) => {
    const { about, availability } = await readResume(db, viewer.id);
    return { about, availability };
  });

  serve(api, editBasicInfo, async ({ body, viewer }) => {
    const { about, availability } = await changeResume(db, viewer.id, ({ hidden, ...before }) => {
      const { base, ...changes } = body;
      refuseClashes(body, before, { ...before, ...changes });
      return changes;
    });
    return { about, availability };
  });
}
