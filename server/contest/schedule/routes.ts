import ical from 'ical-generator';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { CALENDAR_PATH, datesOf, SCHEDULE_LABELS } from '#domain/contest/schedule.ts';
import { pickLanguage } from '#domain/language/languages.ts';
import { named } from '#domain/language/named.ts';
import { inLanguage } from '#domain/language/t.ts';
import { onlyRow } from '#server/platform/db/database.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { moderationVersion } from '../audit/audit.ts';
import { scheduleOf } from '../contests/contest-row.ts';
import { contests } from '../contests/tables.ts';
import { languagesAsked } from '../languages/asked.ts';
import { catalogueOf } from '../languages/catalogues.ts';
import { readLanguages } from '../languages/settings.ts';

export function calendarRoutes(api: Api, { db, wallClock, origins }: Services): void {
  api.openAPIRegistry.registerPath({
    method: 'get',
    path: CALENDAR_PATH,
    summary: 'The schedule, to import into a calendar or to subscribe to',
    'x-access': 'public',
    responses: {
      200: {
        description: 'An iCalendar file',
        content: { 'text/calendar': { schema: { type: 'string' } } },
      },
    },
  });
  api.get(CALENDAR_PATH, async (c) => {
    const { contest, sequence } = onlyRow(
      await db.select({ contest: contests, sequence: moderationVersion }).from(contests),
    );
    const catalogue = catalogueOf(pickLanguage(await readLanguages(db), languagesAsked(c)));
    const { title } = readPageTexts(contest);
    // With the same id and a higher sequence, a date that has moved replaces the earlier one.
    const events = datesOf(scheduleOf(contest)).map(({ name, at }) => ({
      id: `${contest.directoryUuid}-${name}`,
      sequence,
      stamp: new Date(wallClock.now()),
      start: new Date(at),
      end: new Date(at),
      summary: `${inLanguage(catalogue, () => named(SCHEDULE_LABELS[name]))}: ${title}`,
      url: origins[0],
    }));
    const calendar = ical({ prodId: '//Buildstake//Schedule//EN', events });
    return c.body(`${calendar.toString()}\r\n`, 200, {
      'Content-Type': 'text/calendar; charset=utf-8',
      'Content-Disposition': 'attachment; filename="schedule.ics"',
      'Cache-Control': 'no-store',
    });
  });
}
