import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { MODULE_NAMES, SECTIONS } from '#domain/people/profile.ts';
import { PROFILE_LISTS } from '#domain/people/profile-lists.ts';
import { MAX_FORMER_USERNAMES } from '#domain/people/username.ts';
import { DAY } from '#domain/time.ts';
import { emails } from '#server/identity/emails/tables.ts';
import { visits } from '#server/people/profile-views/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Member, refusal, useFeed } from '../support/feed.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { plain } from '../support/pictures.ts';
import { newProject, ok } from '../support/projects.ts';

const feed = useFeed();
const { visitor, join, clock } = feed;

const patch = (user: Member, path: string, body?: object) => user.send('PATCH', path, { body });
const edit = (user: Member, body: object) => patch(user, '/api/profile/home/auth/user/', body);
const modulesOf = ({ id }: Member) => `/api/profile/users/${id}/profile/modules/`;
const addSkills = async (user: Member, ...names: string[]) => {
  for (const name of names) await ok(user.post(PROFILE_LISTS.labels.path, { name }));
};
const CONFIG = '/api/profile/profile-module/config/';
const beNamed = (user: Member, is_named = true) =>
  ok(patch(user, '/api/profile/social/visit-settings/', { is_named }));
const userIds = (page: { data: { user_id: string }[] }) => page.data.map((row) => row.user_id);

describe('names and pictures', () => {
  it('changes what is sent and no more, under a higher version, and search follows', async () => {
    const user = await join();
    await ok(user.post('/api/event/events-published/1/join/', {}));
    await ok(edit(user, { location: 'Oulu' }));
    const before = await visitor.profile(user.id);
    await ok(edit(user, { username: ' @Aino_K ', nickname: 'Aïno\n\u202e Kallas' }));
    const after = await visitor.profile('@AINO_K');
    expect(after).toMatchObject({ username: 'aino_k', nickname: 'Aïno Kallas', location: 'Oulu' });
    expect(after.version).toBeGreaterThan(before.version);
    const found = (search: string) =>
      visitor.read(`/api/event/events-published/1/users/?search=${search}`).then(userIds);
    expect(await found('aino kallas')).toEqual([user.id]);
    expect(await found(before.username)).toEqual([]);
  });

  it.each(['a', 'x'.repeat(33), 'two words', 'аdmin', '-dash', 'Ad_min', 'organiser'])(
    'refuses the username %s, and saves nothing beside it',
    async (username) => {
      const user = await join();
      expect(refusal(await edit(user, { username, location: 'Here' }))).toEqual([400, 'username']);
      expect((await visitor.profile(user.id)).location).toBe('');
    },
  );

  it('gives a username to one of those who race for it, who may send it again', async () => {
    const racers = [await join(), await join(), await join()];
    const replies = await Promise.all(racers.map((user) => edit(user, { username: 'first' })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
    const { id } = await visitor.profile('first');
    await ok(edit(racers.find((user) => user.id === id) as Member, { username: 'FIRST' }));
  });

  it('leads from an old username to the new one, and keeps it from everyone else', async () => {
    const [user, other] = [await join(), await join()];
    for (const username of ['was', 'now']) await ok(edit(user, { username }));
    const [post, project] = [await user.publish(), await newProject(user)];
    expect(await visitor.profile('@WAS')).toMatchObject({ id: user.id, username: 'now' });
    expect((await visitor.read('/api/posts?username=was')).data).toMatchObject([{ id: post.id }]);
    expect((await visitor.read('/api/projects?username=was')).data).toMatchObject([
      { id: project.id },
    ]);
    expect((await newProject(other, { teammates: ['was', 'now'] })).invited).toMatchObject([
      { username: 'now' },
    ]);
    expect((await edit(other, { username: 'was' })).body.code).toBe('username_taken');
  });

  it('bounds the old usernames of one person, who can still go back to one', async () => {
    const user = await join();
    for (let n = 1; n <= MAX_FORMER_USERNAMES; n++) await ok(edit(user, { username: `held${n}` }));
    expect((await edit(user, { username: 'one-more' })).body).toMatchObject({
      code: 'too_many_usernames',
      values: { usernames: expect.arrayContaining(['held1']) },
    });
    await ok(edit(user, { username: 'held1' }));
    expect((await visitor.profile(`held${MAX_FORMER_USERNAMES}`)).username).toBe('held1');
    await ok(edit(await join(), { username: 'one-more' }));
  });

  it('tells only whether there is a verified email', async () => {
    const { id: userId } = await join();
    const row = { userId, email: 'ada@example.org', addedAt: new Date(0) };
    await feed.app.db.insert(emails).values(row);
    expect((await visitor.profile(userId)).has_email).toBe(false);
    await feed.app.db.update(emails).set({ isVerified: true });
    const profile = await visitor.profile(userId);
    expect(profile.has_email).toBe(true);
    expect(JSON.stringify(profile)).not.toContain(row.email);
  });

  it('refuses a nickname that cannot be seen', async () => {
    const reply = await edit(await join(), { nickname: ' \u200b\u3164' });
    expect(refusal(reply)).toEqual([400, 'nickname']);
  });

  it('crops pictures, keeps them past the sweep, and erases those that are removed', async () => {
    const [user, other] = [await join(), await join()];
    const { id } = await ok(user.upload(await plain(900, 700).png().toBuffer()));
    expect(refusal(await edit(other, { avatar: id }))).toEqual([400, 'avatar']);
    const { avatar, banner } = await ok(edit(user, { avatar: id, banner: id }));
    clock.advance(8 * DAY);
    await feed.app.sweep();
    const sizeOf = async (path: string) => {
      const reply = await feed.app.fetch(new Request(IN_PROCESS_URL + path));
      const { width, height } = await sharp(await reply.arrayBuffer()).metadata();
      return [width, height];
    };
    expect([await sizeOf(avatar), await sizeOf(banner)]).toEqual([
      [256, 256],
      [1440, 360],
    ]);
    const after = await ok(edit(user, { avatar: null }));
    expect(after).toMatchObject({ avatar: expect.stringMatching(/\.svg$/), banner });
    expect((await visitor.send('GET', avatar)).status).toBe(404);
  });
});

describe('lists', () => {
  it.each([
    ['links', { url: 'example.org/me' }, { title: 'Home' }, { url: 'https://example.org/me' }],
    ['labels', { name: ' Rust ' }, { name: 'rust' }, {}],
    ['positions', { title: 'Cook', start: '2020' }, { end: '2021' }, { title: 'Cook' }],
    ['educations', { school: 'Eastmere' }, { degree: 'Maths' }, { school: 'Eastmere' }],
  ] as const)(
    'lets only the owner add, change and remove %s',
    async (list, typed, change, kept) => {
      const { path } = PROFILE_LISTS[list];
      const [user, other] = [await join(), await join()];
      const { id } = await ok(user.post(path, typed));
      expect((await ok(user.post(path, typed))).id).toBe(id);
      expect((await patch(other, `${path}${id}/`, change)).status).toBe(404);
      expect((await other.send('DELETE', `${path}${id}/`)).status).toBe(404);
      await ok(patch(user, `${path}${id}/`, change));
      expect((await user.read(path)).data).toMatchObject([{ id, ...kept, ...change }]);
      await ok(user.send('DELETE', `${path}${id}/`));
      expect((await user.read(path)).data).toEqual([]);
    },
  );

  it.each([
    ['links', { url: 'javascript:alert(1)' }, 'url'],
    ['labels', { name: '  ' }, 'name'],
    ['positions', { title: 'Cook', start: 'May' }, 'start'],
    ['educations', { school: 'Eastmere', start: '2020', end: '2019' }, 'end'],
  ] as const)('names the field at fault in %s', async (list, typed, field) => {
    expect(refusal(await (await join()).post(PROFILE_LISTS[list].path, typed))).toEqual([
      400,
      field,
    ]);
  });

  it('holds racing additions to the limit, and refuses a change into a double', async () => {
    const user = await join();
    const { path, most } = PROFILE_LISTS.links;
    const sent = Array.from({ length: most + 2 }, (_, n) => user.post(path, { url: `a.org/${n}` }));
    await Promise.all(sent);
    const { data } = await user.read(path);
    expect(data).toHaveLength(most);
    const double = await patch(user, `${path}${data[0].id}/`, { url: data[1].url });
    expect(refusal(double)).toEqual([400, 'url']);
  });

  it('shows the résumé with the present position first', async () => {
    const user = await join();
    const { path } = PROFILE_LISTS.positions;
    await ok(user.post(path, { title: 'Old', start: '2001', end: '2003' }));
    await ok(user.post(path, { title: 'Present', start: '2002' }));
    await ok(user.post(path, { title: 'Recent', start: '2010', end: '2020' }));
    const info = '/api/profile/home/resume/basic-info/';
    await ok(patch(user, info, { about: '<b>Me</b>' }));
    await ok(patch(user, info, { availability: 'teams' }));
    const said = { about: '<b>Me</b>', availability: 'teams' };
    expect(await user.read(info)).toEqual(said);
    expect(await visitor.read(`${modulesOf(user)}about_me/`)).toMatchObject({
      about_me: {
        ...said,
        positions: [{ title: 'Present' }, { title: 'Recent' }, { title: 'Old' }],
      },
    });
  });
});

describe('modules', () => {
  it('matches and suggests by shared skills in any case, except hidden ones', async () => {
    const [user, near, far] = [await join(), await join(), await join()];
    await addSkills(user, 'Cairo', 'Noir');
    await addSkills(far, 'Cairo', 'Knitting');
    await addSkills(near, 'CAIRO', 'Noir');
    const similar = async () =>
      (await visitor.read(`${modulesOf(user)}similar_users/`)).similar_users.map(
        (person: { shared_skills: string[] }) => person.shared_skills,
      );
    const suggested = (search: string) =>
      visitor.read(`/api/profile/users/label-resources/?search=${search}`);
    expect(await similar()).toEqual([['CAIRO', 'Noir'], ['Cairo']]);
    expect((await suggested('cair')).data).toEqual([{ name: 'Cairo', user_count: 3 }]);
    expect((await suggested('solid')).data).toEqual([{ name: 'Solidity', user_count: 0 }]);
    await ok(patch(far, CONFIG, { skills: false }));
    expect(await similar()).toEqual([['CAIRO', 'Noir']]);
    expect((await suggested('knit')).data).toEqual([]);
  });

  it('withholds each hidden module from everyone but the owner', async () => {
    const [user, other] = [await join(), await join()];
    await user.publish();
    await ok(user.post('/api/event/events-published/1/join/', {}));
    const seenBy = async (viewer: typeof visitor) => {
      const names = Object.keys(await viewer.read(modulesOf(user)));
      for (const name of ['groups', 'posts']) {
        const { data } = await viewer.read(
          `/api/profile/profile-module/${name}/?user_id=${user.id}`,
        );
        if (data.length > 0) names.push(name);
      }
      return names;
    };
    expect(await seenBy(visitor)).toEqual(SECTIONS);
    for (const [at, name] of SECTIONS.entries()) {
      await ok(patch(user, CONFIG, { [name]: false }));
      expect(await seenBy(other)).toEqual(SECTIONS.slice(at + 1));
    }
    for (const name of MODULE_NAMES) {
      expect(await visitor.read(`${modulesOf(user)}${name}/`)).toEqual({});
    }
    expect(await seenBy(user)).toEqual(SECTIONS);
    await ok(patch(user, CONFIG, { skills: true }));
    expect(await seenBy(visitor)).toEqual(['skills']);
    expect(await user.read(CONFIG)).toMatchObject({ skills: true, overview: false });
  });

  it('shows nothing that a banned person wrote', async () => {
    const user = await join();
    await ok(user.post(PROFILE_LISTS.links.path, { url: 'example.org/spam' }));
    await ok(edit(user, { short_intro: 'Spam' }));
    await feed.app.db.update(users).set({ isBanned: true }).where(eq(users.id, user.id));
    expect(await visitor.read(modulesOf(user))).toEqual({});
    expect((await visitor.profile(user.id)).short_intro).toBe('');
    expect((await user.read('/api/profile/home/profile/summary/')).short_intro).toBe('Spam');
  });

  it('counts live posts, their likes, and each liker of a project once', async () => {
    const [user, fan] = [await join(), await join()];
    const { project_name } = await newProject(user);
    const posts = [
      await user.publish({ content: 'One', project_name }),
      await user.publish({ content: 'Two', project_name }),
      await user.publish({ content: 'Gone' }),
    ];
    for (const { id } of posts) await ok(fan.post(`/api/posts/${id}/like`));
    await ok(user.send('DELETE', `/api/posts/${posts[2].id}`));
    expect(await visitor.read(`${modulesOf(user)}?names=overview`)).toEqual({
      overview: { projects: 0, posts: 2, likes_received: 2, backers: 0, backing: 0 },
    });
    expect((await visitor.profile(user.id)).project_likers_count).toBe(1);
  });
});

describe('followers, views and visitors', () => {
  it('pages through both sides of the follows that stand, the latest first', async () => {
    const [user, first, second, gone] = [await join(), await join(), await join(), await join()];
    const follow = `/api/profile/users/${user.id}/follow`;
    for (const fan of [first, second, gone]) await ok(fan.post(follow));
    await ok(gone.send('DELETE', follow));
    const path = '/api/profile/social/followers/?page_size=1&user_id=';
    const page = await visitor.read(path + user.id);
    const next = await visitor.read(`${path}${user.id}&cursor=${page.next_cursor}`);
    expect([page.total, ...userIds(page), ...userIds(next)]).toEqual([2, second.id, first.id]);
    expect(userIds(await visitor.read(`${path}${first.id}&type=following`))).toEqual([user.id]);
  });

  it('counts a person once a day, and never the owner', async () => {
    const [user, other] = [await join(), await join()];
    const path = `/api/profile/users/${user.id}/profile/views/`;
    const from = (peer: string) =>
      feed.app.fetch(new Request(IN_PROCESS_URL + path, { method: 'PATCH' }), peer);
    await Promise.all([from('192.0.2.1'), from('192.0.2.1'), from('192.0.2.2')]);
    await ok(patch(user, path));
    await ok(patch(other, path));
    await ok(other.post(`/api/profile/social/users/${user.id}/visitors/`));
    await ok(patch(other, `${path}?type=share`));
    expect(await ok(patch(other, `${path}?type=share`))).toEqual({ views: 3, shares: 1 });
    clock.advance(7 * DAY);
    await ok(patch(other, path));
    expect(await visitor.read(path)).toEqual({ views: 4, shares: 1, recent_views: 1 });
    await feed.app.sweep();
    expect(await visitor.profile(user.id)).toMatchObject({ views: 4, shares: 1 });
  });

  it('counts every visitor, and names one only for visits made since they chose it', async () => {
    const [user, guest] = [await join(), await join()];
    const path = `/api/profile/social/users/${user.id}/visitors/`;
    const named = () => user.read(path).then(userIds);
    expect(await ok(guest.post(path))).toMatchObject({ views: 1 });
    expect(await feed.app.db.$count(visits, eq(visits.visitorId, guest.id))).toBe(0);
    // As the last release recorded one.
    await feed.app.db.insert(visits).values({ userId: user.id, visitorId: guest.id, visitedAt: 1 });
    expect(await named()).toEqual([]);
    await beNamed(guest);
    expect(await named()).toEqual([]);
    await ok(guest.post(path));
    expect(await named()).toEqual([guest.id]);
    await beNamed(guest, false);
    expect(await named()).toEqual([]);
  });

  it('shows each visitor once, the latest first, and to the owner alone', async () => {
    const [user, first, second] = [await join(), await join(), await join()];
    const path = `/api/profile/social/users/${user.id}/visitors/`;
    for (const caller of [first, second, user, first]) {
      clock.advance(1);
      await beNamed(caller);
      await ok(caller.post(path));
    }
    expect(userIds(await user.read(path))).toEqual([first.id, second.id]);
    expect((await first.send('GET', path)).status).toBe(403);
    expect((await visitor.send('GET', path)).status).toBe(401);
  });
});
