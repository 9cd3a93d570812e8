import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { newOrganiser } from '../support/console.ts';
import { type Member, refusal, useFeed } from '../support/feed.ts';
import { ok } from '../support/projects.ts';

const feed = useFeed();
const { visitor, join: newUser, clock } = feed;

const EVENT = '/api/event/events-published/1/';
const joinWith = (user: Pick<Member, 'post'>, code?: string) =>
  user.post(`${EVENT}join/`, { code });
const scoreOf = async (user: Pick<Member, 'read'>) => (await user.read(EVENT)).user_score;
const userIds = (page: { data: { user_id: string }[] }) => page.data.map((row) => row.user_id);

async function newMember(...skills: string[]) {
  const user = await newUser();
  for (const name of skills) await ok(user.post('/api/profile/users/labels/', { name }));
  return { ...user, score: await ok(joinWith(user)) };
}

describe('an open contest', () => {
  it('is the one published event, by id or by uuid', async () => {
    const contest = await visitor.read('/api/contests/current');
    const list = (org: number) => visitor.read(`/api/event/events-published/?org_id=${org}`);
    const [event] = (await list(contest.organization_id)).data;
    expect(event).toMatchObject({ title: contest.title, is_invite_only: false, user_score: null });
    const uuid = contest.user_directory_uuid.toUpperCase();
    expect(await visitor.read(`/api/event/events-published/${uuid}/`)).toEqual(event);
    expect((await list(7)).data).toEqual([]);
    expect(refusal(await visitor.send('GET', '/api/event/coteries/7/'))).toEqual([404, 'id']);
  });

  it('lists and tallies its members by skill, and nobody else', async () => {
    const [first, second] = [await newMember('Rust', 'Go', 'C++'), await newMember('rust')];
    await ok((await newUser()).post('/api/profile/users/labels/', { name: 'Go' }));
    const note = { body: { looking_for: ' A  designer ' } };
    const path = `/api/event/user-scores/${first.score.id}/profile/`;
    expect((await second.send('PATCH', path, note)).status).toBe(404);
    await ok(first.send('PATCH', path, note));
    expect((await visitor.read(`${EVENT}users/?skill=RUST&skill_count=2`)).data).toMatchObject([
      { user_id: second.id, skills: ['rust'] },
      { user_id: first.id, skills: ['Rust', 'Go'], looking_for: 'A designer' },
    ]);
    expect(userIds(await visitor.read(`${EVENT}users/?skill=c%2B%2B`))).toEqual([first.id]);
    const { data } = await visitor.read(`${EVENT}top-skill-and-user-count-map/`);
    expect(data.map(({ user_count }: { user_count: number }) => user_count)).toEqual([2, 1, 1]);
    expect((await visitor.read('/api/event/coteries/1/')).member_count).toBe(2);
  });

  it('finds members by any part of a skill that they show, beside their name', async () => {
    const [weaver, shy] = [await newMember('Basket Wéaving'), await newMember('Weaving')];
    const found = async (search: string) =>
      userIds(await visitor.read(`${EVENT}users/?${new URLSearchParams({ search })}`));
    expect(await found('WEAV')).toEqual([shy.id, weaver.id]);
    const { username } = await weaver.read('/api/profile/home/auth/user/');
    expect(await found(`weaving @${username}`)).toEqual([weaver.id]);
    expect(await found('weaving juggling')).toEqual([]);
    await ok(shy.send('PATCH', '/api/profile/profile-module/config/', { body: { skills: false } }));
    expect(await found('weaving')).toEqual([weaver.id]);
  });

  it('remembers the welcome card through joining again', async () => {
    const user = await newMember();
    expect(user.score.welcome_card_shown).toBe(false);
    await ok(user.post(`/api/event/user-scores/${user.score.id}/welcome-card-shown/`));
    expect(await ok(joinWith(user))).toEqual({ ...user.score, welcome_card_shown: true });
  });

  it('makes every builder a member, also one from before there were members', async () => {
    const [now, earlier] = [await feed.app.signIn(), await feed.app.signIn()];
    const row = { weeklyScores: [], joinedAt: new Date(clock.now()) };
    await addBuilders(feed.app.db, [{ ...row, userId: now.id, address: now.address }]);
    expect(await scoreOf(now)).not.toBeNull();
    await feed.app.db
      .insert(builders)
      .values({ ...row, userId: earlier.id, buildIndex: 0, activeScore: 0 });
    await feed.app.sweep();
    expect(await scoreOf(earlier)).not.toBeNull();
  });

  it('counts a like of a member once, and none of oneself or of a stranger', async () => {
    const [member, fan] = [await newMember(), await newUser()];
    const of = ({ id }: Member, end: string) => `/api/event/events/1/users/${id}/${end}/`;
    await ok(fan.post(of(member, 'likers/like')));
    const liked = { is_liked: true, likers_count: 1 };
    expect(await ok(fan.post(of(member, 'likers/like')))).toMatchObject(liked);
    expect(await fan.read(of(member, 'liked'))).toMatchObject(liked);
    expect(userIds(await visitor.read(of(member, 'likers')))).toEqual([fan.id]);
    expect((await visitor.profile(member.id)).coterie_likers_count).toBe(1);
    expect((await member.post(of(member, 'likers/like'))).status).toBe(400);
    expect((await member.post(of(fan, 'likers/like'))).status).toBe(404);
    const unliked = await ok(fan.post(of(member, 'likers/unlike')));
    expect(unliked).toMatchObject({ is_liked: false, likers_count: 0 });
    expect(userIds(await visitor.read(of(member, 'likers')))).toEqual([]);
  });
});

describe('an invite-only contest', () => {
  async function invite(terms: object = {}) {
    const organiser = await newOrganiser(feed.app);
    await ok(organiser.post('/api/admin/switches/invite_only', { on: true }));
    const invitation = await ok(organiser.post('/api/admin/invitations', terms));
    const uses = async () => (await organiser.read('/api/admin/invitations')).data[0].uses;
    return { ...invitation, organiser, uses };
  }

  async function validate(code: string) {
    const event_uuid = (await visitor.read(EVENT)).uuid;
    return ok(visitor.post('/api/event/invitation-codes/validation/', { code, event_uuid }));
  }

  it('keeps a stranger out of the community and the whitelist, but not an organiser', async () => {
    const { organiser, code } = await invite();
    const user = await newUser();
    expect(refusal(await joinWith(user))).toEqual([403, 'code']);
    expect(refusal(await joinWith(user, 'AAAA-AAAA-AAAA'))).toEqual([403, 'code']);
    expect(await scoreOf(user)).toBeNull();
    const contest_name = (await visitor.read(EVENT)).name;
    const whitelist = () => user.post('/api/whitelist', { contest_name });
    expect((await whitelist()).body.detail[0]).toContain('invite-only');
    await ok(joinWith(user, code));
    // The next check is the attestation, on a chain that this app lacks.
    expect((await whitelist()).status).toBe(503);
    await ok(joinWith(organiser));
  });

  it('takes a code in any case, with or without dashes, or in its link', async () => {
    const { code, uses } = await invite({ max_uses: 3 });
    const typed = [
      code.toLowerCase().replaceAll('-', '').replaceAll('0', 'o').replaceAll('1', 'l'),
      ` ${code.replaceAll('-', ' – ')} `,
      `https://contest.example/community?code=${code}&from=mail`,
    ];
    for (const variant of typed) {
      expect(await validate(variant)).toEqual({ is_valid: true, problem: null });
      await ok(joinWith(await newUser(), variant));
    }
    expect(await uses()).toBe(3);
    expect((await validate(code)).problem).toContain('used up');
  });

  it('tells the organiser’s open console of a use', async () => {
    const { code, organiser } = await invite();
    const told = new Promise((resolve) => {
      onTestFinished(feed.app.services.listen(`wallet:${organiser.id}`, () => resolve(true)));
    });
    await ok(joinWith(await newUser(), code));
    expect(await told).toBe(true);
  });

  it('holds racing uses to the limit, and spends one on a person who races themselves', async () => {
    const { code, uses } = await invite({ max_uses: 3 });
    const eager = await newUser();
    await Promise.all([ok(joinWith(eager, code)), ok(joinWith(eager, code))]);
    expect(await uses()).toBe(1);
    const racers = await Promise.all(Array.from({ length: 5 }, newUser));
    const replies = await Promise.all(racers.map((racer) => joinWith(racer, code)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 403, 403, 403]);
    expect(await uses()).toBe(3);
  });

  it('refuses a revoked or expired code, keeps its members, and logs no whole code', async () => {
    const { id, code, organiser } = await invite({ max_uses: 9, note: 'Meetup' });
    const member = await newUser();
    await ok(joinWith(member, code));
    await ok(organiser.send('DELETE', `/api/admin/invitations/${id}`));
    expect((await joinWith(await newUser(), code)).body.detail[0]).toContain('withdrawn');
    expect(await scoreOf(member)).not.toBeNull();
    const [last] = (await organiser.read('/api/admin/audit-log')).data;
    expect(last).toMatchObject({
      action: 'invitation.revoke',
      target: `${code.slice(0, 4)}… (Meetup)`,
    });

    const brief = await invite({ valid_days: 1 });
    clock.advance(DAY);
    expect((await joinWith(await newUser(), brief.code)).body.detail[0]).toContain('expired');
  });

  it('admits nobody once it has ended, and spends no use', async () => {
    const { code } = await invite();
    clock.advance(Date.parse((await visitor.read(EVENT)).ended_at) - clock.now());
    expect((await joinWith(await newUser(), code)).body.detail).toEqual(['The contest has ended.']);
    expect((await validate(code)).is_valid).toBe(true);
  });
});
