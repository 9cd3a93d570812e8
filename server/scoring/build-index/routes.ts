import {
  getBuilderIndex,
  getBuilderWeek,
  getIndexStatistics,
  getProjectIndex,
  getProjectWeek,
  getRealTimeIndex,
  getStakingCard,
  refreshIndex,
} from '#domain/api/build-index.ts';
import { findUser } from '#server/people/profiles/find-user.ts';
import { sectionsHiddenFrom } from '#server/people/resumes/resume.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { findBuilder, findProjectSubject } from './find-subject.ts';
import { readHistory, readWeekEvidence, withheld } from './history.ts';
import { askForRefresh, readRealTime } from './refresh.ts';
import { readStakingCard, readStatistics } from './standing.ts';

export function buildIndexRoutes(api: Api, services: Services): void {
  const { db } = services;

  serve(api, getStakingCard, async ({ params, viewer }) =>
    readStakingCard(services, (await findBuilder(db, params.id)).userId, viewer),
  );

  serve(api, getBuilderIndex, async ({ params }) =>
    readHistory(services, (await findBuilder(db, params.id)).subject),
  );

  serve(api, getBuilderWeek, async ({ params, viewer }) => {
    const { userId, subject } = await findBuilder(db, params.id);
    const week = await readWeekEvidence(services, subject, params.week_start);
    const hidden = await sectionsHiddenFrom(db, await findUser(db, userId), viewer);
    return hidden.includes('connected_links') && !viewer?.isOrganiser ? withheld(week) : week;
  });

  serve(api, getProjectIndex, async ({ params }) =>
    readHistory(services, await findProjectSubject(db, params.id)),
  );

  serve(api, getProjectWeek, async ({ params }) =>
    readWeekEvidence(services, await findProjectSubject(db, params.id), params.week_start),
  );

  serve(api, getIndexStatistics, () => readStatistics(db));

  serve(api, getRealTimeIndex, ({ viewer }) => readRealTime(services, viewer.id));

  serve(api, refreshIndex, async ({ viewer }) => {
    await askForRefresh(services, viewer.id);
    return readRealTime(services, viewer.id);
  });
}
