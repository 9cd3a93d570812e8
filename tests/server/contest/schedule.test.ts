import { beforeEach, describe, expect, it } from 'vitest';
import type { Project } from '#domain/api/types.ts';
import { CALENDAR_PATH } from '#domain/contest/schedule.ts';
import { DAY, HOUR, WEEK } from '#domain/time.ts';
import { readProjectsAtDeadline } from '#server/building/projects/at-deadline.ts';
import { projectSnapshots } from '#server/building/projects/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { deleteAccount } from '#server/overview/account/delete-account.ts';
import { removeUnattached } from '#server/people/uploads/attachments.ts';
import { newOrganiser } from '../support/console.ts';
import { refusal } from '../support/feed.ts';
import { edit, newProject, ok, submit } from '../support/projects.ts';
import { useTeams } from '../support/teams.ts';

const { app, visitor, person, builder, teamOf, entryOf, told, upload, isServed } = useTeams();
let organiser: Awaited<ReturnType<typeof newOrganiser>>;
beforeEach(async () => {
  organiser = await newOrganiser(app);
});

const after = (ms: number) => new Date(app.clock.now() + ms).toISOString();
const set = (body: object) => organiser.send('PATCH', '/api/admin/schedule', { body });
const closeIn = (ms: number) => ok(set({ submissions_close_at: after(ms) }));
const shown = async () => (await visitor.read('/api/contests/current')).schedule;
const logged = async () => (await organiser.read('/api/admin/audit-log')).data;
const letIn = ({ id }: Project, allowed = true) =>
  organiser.post(`/api/admin/projects/${id}/late-entry`, { allowed, reason: 'A power cut' });
const judged = async ({ id }: Project) => (await readProjectsAtDeadline(app.services, [id]))[0];

describe('the dates', () => {
  it('are set, moved and removed one by one, and logged once each', async () => {
    const none = { submissions_close_at: null, judging_starts_at: null, winners_at: null };
    expect(await shown()).toEqual(none);
    const [day, week] = [after(DAY), after(WEEK)];
    const first = {
      submissions_close_at: day.replace('Z', '+00:00'),
      winners_at: week,
      base: none,
    };
    for (const _ of ['once', 'again']) await ok(set(first));
    expect(await shown()).toEqual({ ...none, submissions_close_at: day, winners_at: week });
    expect(refusal(await set({ winners_at: day, base: none }))).toEqual([412, 'winners_at']);
    await ok(set({ winners_at: null }));
    expect(await shown()).toEqual({ ...none, submissions_close_at: day });
    expect(await logged()).toMatchObject([
      { target: expect.stringMatching(/^Winners are announced, from .* UTC to no date$/) },
      { action: 'schedule.edit' },
      { action: 'schedule.edit' },
    ]);
  });

  it.each([
    ['submissions_close_at', -10 * WEEK, 'date_before_start'],
    ['submissions_close_at', 13 * WEEK, 'date_after_end'],
    ['submissions_close_at', 2 * WEEK, 'dates_out_of_order'],
    ['winners_at', DAY, 'dates_out_of_order'],
    ['winners_at', 100 * WEEK, 'date_too_late'],
  ])('refuse %s in %i ms as %s', async (name, ms, code) => {
    await ok(set({ judging_starts_at: after(WEEK) }));
    const { body } = await set({ [name]: after(ms) });
    expect([body.code, Object.keys(body.fields), (await shown())[name]]).toEqual([
      code,
      [name],
      null,
    ]);
  });

  it('make a calendar file, in which a moved date replaces itself and a title stays text', async () => {
    await app.db.update(contests).set({ content: '{}', title: 'Pots, pans;\r\nEND:VEVENT' });
    const lines = async (): Promise<string[]> =>
      (await visitor.read(CALENDAR_PATH)).replaceAll('\r\n ', '').split('\r\n');
    const starting = (all: string[], key: string) => all.filter((line) => line.startsWith(key));
    await closeIn(DAY);
    const first = await lines();
    await closeIn(WEEK);
    const moved = await lines();
    expect(starting(moved, 'SUMMARY')).toEqual([
      String.raw`SUMMARY:Submissions close: Pots\, pans\;\nEND:VEVENT`,
    ]);
    expect(starting(moved, 'DTSTART')).toEqual([
      `DTSTART:${after(WEEK).replace(/[-:]|\.000/g, '')}`,
    ]);
    expect(starting(moved, 'UID')).toEqual(starting(first, 'UID'));
    expect([first, moved].flatMap((all) => starting(all, 'SEQUENCE'))).toEqual([
      'SEQUENCE:1',
      'SEQUENCE:2',
    ]);
  });
});

describe('the deadline', () => {
  it('refuses from its very moment, but not a repeat or a project that is let in', async () => {
    const ann = await builder('ann');
    const [early, late, other] = [await teamOf(ann), await teamOf(ann), await teamOf(ann)];
    await closeIn(HOUR);
    app.clock.advance(HOUR - 1);
    await ok(submit(ann, early));
    app.clock.advance(1);
    await ok(submit(ann, early));
    expect((await submit(ann, late)).body.code).toBe('submissions_closed');

    for (const project of [late, other]) await ok(letIn(project));
    await ok(letIn(other, false));
    await ok(submit(ann, late));
    expect((await submit(ann, other)).body.code).toBe('submissions_closed');
    expect((await letIn(late, false)).body.code).toBe('already_submitted');
    expect((await ann.read('/api/corrections')).data.map(({ action }) => action)).toEqual([
      'project.shut_out',
      'project.let_in',
      'project.let_in',
    ]);
  });

  it('is told a day ahead, once, to those with something left to do', async () => {
    const [done, mate, idle] = [
      await builder('done'),
      await builder('mate'),
      await builder('idle'),
    ];
    const [drafter, scout] = [await person('drafter'), await person('scout')];
    await entryOf(done, [mate]);
    await newProject(drafter);
    async function toldAfter(ms: number) {
      app.clock.advance(ms);
      await app.background.remind();
      await app.background.runJobs();
      const names = [];
      for (const user of [done, mate, idle, drafter, scout]) {
        for (const text of await told(user))
          if (text.includes('not finished')) names.push(user.username);
      }
      return names;
    }
    await closeIn(2 * DAY);
    expect(await toldAfter(DAY - 1)).toEqual([]);
    expect(await toldAfter(1)).toEqual(['idle', 'drafter']);
    await entryOf(idle);
    expect(await toldAfter(HOUR)).toEqual(['drafter']);
    await closeIn(3 * DAY);
    expect(await toldAfter(0)).toEqual([]);
    expect(await toldAfter(2 * DAY)).toEqual(['drafter']);
  });
});

describe('a project at the deadline', () => {
  it('is as it is now until then, and keeps what it said through any later edits', async () => {
    const [ann, bob] = [await builder('ann'), await person('bob')];
    const project = await entryOf(ann, [bob]);
    await closeIn(HOUR);
    const then = { title: 'Oven', story: 'Then', demo_url: 'https://example.org/then' };
    await ok(edit(ann, project, then));
    expect(await judged(project)).toMatchObject({ project: then, stoodAt: null, edited: [] });
    app.clock.advance(HOUR);
    const stoodAt = app.clock.now();
    await ok(edit(bob, project, { title: 'Forge', story: 'Later', slides_url: 'example.org' }));
    app.clock.advance(HOUR);
    await ok(edit(ann, project, { title: 'Oven', demo_url: null, teammates: [] }));
    expect(await judged(project)).toMatchObject({
      project: { ...then, slides_url: null, teammates: [] },
      stoodAt,
      edited: ['story', 'demo_url', 'slides_url'],
    });
    expect((await visitor.read('/api/projects/kiln')).story).toBe('Later');
  });

  it('follows a deadline that is moved', async () => {
    const ann = await builder('ann');
    const project = await entryOf(ann);
    await closeIn(0);
    await ok(edit(ann, project, { title: 'Second' }));
    await closeIn(DAY);
    expect((await judged(project)).project.title).toBe('Second');
    app.clock.advance(DAY);
    expect(await judged(project)).toMatchObject({ project: { title: 'Second' }, edited: [] });
    await ok(edit(ann, project, { title: 'Third' }));
    expect(await judged(project)).toMatchObject({
      project: { title: 'Second' },
      edited: ['title'],
    });
  });

  it('stands as it was submitted, if it was let in late', async () => {
    const ann = await builder('ann');
    const project = await teamOf(ann);
    await closeIn(-HOUR);
    await ok(letIn(project));
    await ok(edit(ann, project, { title: 'Finished' }));
    await ok(submit(ann, project));
    await ok(edit(ann, project, { title: 'Polished' }));
    expect(await judged(project)).toMatchObject({
      project: { title: 'Finished' },
      stoodAt: app.clock.now(),
    });
  });

  it('holds its images against the sweep, a post and their uploader’s leaving, until its owner leaves', async () => {
    const [ann, bob] = [await builder('ann'), await person('bob')];
    const project = await entryOf(ann, [bob]);
    const images = [await upload(ann), await upload(bob), await upload(ann)];
    const [cover, shot] = images;
    await ok(edit(bob, project, { cover_image_id: cover, screenshot_ids: [shot] }));
    await closeIn(0);
    await ok(edit(ann, project, { cover_image_id: null, screenshot_ids: [] }));
    expect((await ann.post('/api/posts', { images: [cover] })).body.code).toBe('image_of_project');
    await removeUnattached(app.db, app.wallClock.now() + 2 * WEEK);
    await deleteAccount(app.services, bob.id, 'bob');
    expect(await Promise.all(images.map(isServed))).toEqual([true, true, false]);
    expect((await judged(project)).project).toMatchObject({
      cover_image_url: `/uploads/${cover}.webp`,
      screenshots: [{ id: shot }],
    });
    await deleteAccount(app.services, ann.id, 'ann');
    expect([await app.db.$count(projectSnapshots), await isServed(shot)]).toEqual([0, false]);
  });
});
