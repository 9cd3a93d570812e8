import * as routes from '#domain/api/profile-modules.ts';
import { MODULE_NAMES, SECTIONS, type Section } from '#domain/people/profile.ts';
import { readFeed } from '#server/feed/posts/lists.ts';
import { findUser } from '#server/people/profiles/find-user.ts';
import { changeResume, readResume, sectionsHiddenFrom } from '#server/people/resumes/resume.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readGroups } from './groups.ts';
import { readModules } from './read-modules.ts';

const POSTS_SHOWN = 3;

export function profileModuleRoutes(api: Api, services: Services): void {
  const { db } = services;

  serve(api, routes.getModules, ({ params, query, viewer }) =>
    readModules(services, params.id, query.names ?? MODULE_NAMES, viewer),
  );

  serve(api, routes.getModule, ({ params, viewer }) =>
    readModules(services, params.id, [params.name], viewer),
  );

  serve(api, routes.getModuleConfig, async ({ viewer }) =>
    configOf(await readResume(db, viewer.id)),
  );

  serve(api, routes.editModuleConfig, async ({ body, viewer }) =>
    configOf(
      await changeResume(db, viewer.id, ({ hidden }) => ({
        hidden: SECTIONS.filter((name) => !(body[name] ?? !hidden.includes(name))),
      })),
    ),
  );

  serve(api, routes.getModuleGroups, async ({ query, viewer }) => {
    const user = await findUser(db, query.user_id, 'user_id');
    if ((await sectionsHiddenFrom(db, user, viewer)).includes('groups')) return { data: [] };
    return { data: await readGroups(db, user.id) };
  });

  serve(api, routes.getModulePosts, async ({ query, viewer }) => {
    const user = await findUser(db, query.user_id, 'user_id');
    if ((await sectionsHiddenFrom(db, user, viewer)).includes('posts'))
      return { data: [], total: 0 };
    const latest = { username: user.username, page_size: POSTS_SHOWN };
    const { data, total } = await readFeed(db, 'latest', latest, viewer);
    return { data, total };
  });
}

function configOf({ hidden }: { hidden: Section[] }): Record<Section, boolean> {
  const shown = SECTIONS.map((name) => [name, !hidden.includes(name)]);
  return Object.fromEntries(shown);
}
