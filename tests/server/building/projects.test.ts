import { randomUUID } from 'node:crypto';
import { getAddress } from 'viem';
import { beforeAll, describe, expect, it } from 'vitest';
import { project as projectShape } from '#domain/api/projects.ts';
import type { Project } from '#domain/api/types.ts';
import { MAX_PROJECTS_PER_USER } from '#domain/building/project.ts';
import { DAY, MINUTE } from '#domain/time.ts';
import { addProject } from '#server/building/projects/add-project.ts';
import { addOfficialTags } from '#server/building/projects/official-tags.ts';
import { nameForTitle } from '#server/building/projects/project-name.ts';
import { refusal } from '../support/feed.ts';
import { linkGithub, newRepo } from '../support/github.ts';
import { useOwnApp } from '../support/own-app.ts';
import { plain } from '../support/pictures.ts';
import { boundProject, edit, newProject, ok, pathOf, signedBinding } from '../support/projects.ts';
import { newAccount } from '../support/users.ts';

const app = useOwnApp();
type Member = Awaited<ReturnType<typeof app.signIn>>;
let ann: Member;
let bob: Member;
beforeAll(async () => {
  [ann, bob] = [await app.signIn(), await app.signIn()];
  await addOfficialTags(app.db);
});

const CONTRACT = getAddress(`0x${'ab'.repeat(20)}`);
const FAMILY = '👩‍👩‍👧‍👦';
const publicly = ({ project_name }: Project) =>
  bob.read(`/api/projects/${encodeURIComponent(project_name)}`);
const verifyRepos = async (user: Member, project: Project) =>
  (await ok(user.post(`${pathOf(project)}/verification`))).data;

async function upload(user: Member) {
  const raw = new Uint8Array(await plain().png().toBuffer());
  return ok(user.send('POST', '/api/uploads', { raw }));
}

describe('a project’s name', () => {
  it.each([
    ['Spare Key', 'spare-key'],
    ['  Crème  Brûlée! ', 'creme-brulee'],
    ['Cass’s ＤＥＸ v2.0', 'casss-dex-v2-0'],
    ['../../a?b#c%d', 'a-b-c-d'],
    ['零知识 证明', '零知识-证明'],
    ['Мой проект', 'мой-проект'],
    ['आसान भुगतान', 'आसान-भुगतान'],
    ['서율 프로젝트', '서율-프로젝트'],
    ['Rocket 🚀️', 'rocket'],
    [`🚀${FAMILY}`, 'project'],
    ['..', 'project'],
    ['New', 'new-project'],
    ['𠮷'.repeat(200), '𠮷'.repeat(48)],
  ])('for %s is %s, and finds it', async (title, name) => {
    expect(nameForTitle(title)).toBe(name);
    const project = await newProject(ann, { title });
    expect((await publicly(project)).id).toBe(project.id);
  });

  it('is unique among projects that race for it, and outlasts a new title', async () => {
    const made = await Promise.all(
      [ann, bob, ann, bob].map((user) => newProject(user, { title: 'Race' })),
    );
    const names = made.map(({ project_name }) => project_name).sort();
    expect(names).toEqual(['race', 'race-2', 'race-3', 'race-4']);
    const first = made[0] as Project;
    const renamed = await ok(edit(ann, first, { title: 'Walk' }));
    expect(renamed).toMatchObject({ title: 'Walk', project_name: first.project_name });
    expect(renamed.version).toBeGreaterThan(first.version);
    expect((await bob.read('/api/projects?search=WALK')).data).toMatchObject([{ id: first.id }]);
  });
});

describe('creating and editing', () => {
  it('takes what people paste, and answers by the schema', async () => {
    const [mate, other] = [await bob.profile(bob.id), await bob.profile((await app.signIn()).id)];
    const project = await newProject(ann, {
      introduction: ' Fires pots.\r\nSlowly. ',
      tags: [{ name: 'DeFi' }, { name: 'defi' }, { name: 'Clay' }],
      video_url: 'example.org/watch?v=1',
      on_chain_links: [
        { address: `https://testnet.bscscan.com/address/${CONTRACT.toLowerCase()}#code` },
        { address: ` ${CONTRACT} ` },
        { address: '' },
      ],
      teammates: [
        `https://contest.example/u/${other.username}?tab=posts`,
        ` @${mate.username.toUpperCase()}`,
        mate.username,
        (await ann.profile(ann.id)).username,
      ],
    });
    expect(projectShape.parse(project)).toEqual(project);
    expect(project).toMatchObject({
      introduction: 'Fires pots.\nSlowly.',
      tags: [{ display_name: 'DeFi' }, { display_name: 'Clay' }],
      files: [{ type: 'VIDEO', url: 'https://example.org/watch?v=1' }],
      on_chain_links: [{ address: CONTRACT, is_verified: false }],
      teammates: [],
      invited: [{ id: other.id }, { id: bob.id }],
      stakable: false,
    });
    expect(await ok(edit(ann, project, { video_url: '', tags: [] }))).toEqual({
      ...project,
      version: project.version + 1,
      files: [],
      tags: [],
    });
  });

  it('counts characters as people see them', async () => {
    const full = { title: FAMILY.repeat(200), introduction: FAMILY.repeat(350) };
    expect(await newProject(ann, full)).toMatchObject(full);
  });

  it.each([
    [{ title: ' \u200b ' }, 'title', 'must not be empty'],
    [{ title: 'é'.repeat(201) }, 'title', 'at most 200'],
    [{ introduction: FAMILY.repeat(351) }, 'introduction', 'at most 350'],
    [{ tags: [{ name: 'x'.repeat(31) }] }, 'tags', 'at most 30'],
    [{ video_url: 'javascript:alert(1)' }, 'video_url', 'web address'],
    [{ on_chain_links: [{ address: '0x12' }] }, 'on_chain_links', '“0x12”'],
    [{ teammates: ['@Nobody'] }, 'teammates', '“nobody”'],
    [{ repo_ids: [2 ** 53 - 1] }, 'repo_ids', 'Import'],
    [{ cover_image_id: randomUUID() }, 'cover_image_id', 'uploaded'],
  ])('refuses %j whole, and says why', async (fault, field, cause) => {
    const user = await app.signIn();
    const reply = await user.post('/api/my-projects', { title: 'Kiln', ...fault });
    expect([...refusal(reply), reply.body.fields[field][0]]).toEqual([
      400,
      field,
      expect.stringContaining(cause),
    ]);
    expect((await user.read('/api/my-projects')).total).toBe(0);
  });

  it('makes one project for one client_id, which only its owner sees', async () => {
    const user = await app.signIn();
    const client_id = randomUUID();
    await Promise.all([1, 2, 3].map(() => newProject(user, { client_id })));
    const last = await newProject(user, { client_id, title: 'Oven' });
    expect((await user.read('/api/my-projects')).data).toMatchObject([
      { title: 'Oven', client_id },
    ]);
    expect((await publicly(last)).client_id).toBeNull();
    expect((await newProject(bob, { client_id })).id).not.toBe(last.id);
    expect((await bob.read(`/api/projects?username=${last.owner.username}`)).total).toBe(1);
  });

  it('keeps a user within the limit of projects, also in a race', async () => {
    const user = await app.signIn();
    for (let made = 1; made < MAX_PROJECTS_PER_USER; made += 1) {
      await addProject(app.db, { ownerId: user.id, title: `Spare ${made}`, createdAt: 0 });
    }
    const replies = await Promise.all(
      [1, 2].map(() => user.post('/api/my-projects', { title: 'Last' })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 403]);
  });

  it('lets nobody but the owner change anything', async () => {
    const project = await boundProject(ann);
    const path = pathOf(project);
    const replies = [
      await edit(bob, project, { title: 'Mine' }),
      await bob.send('DELETE', path),
      await bob.send('GET', `${path}/wallet/nonce`),
      await bob.post(`${path}/wallet`, await signedBinding(ann, project)),
      await bob.send('DELETE', `${path}/wallet?address=${project.wallet?.address}`),
      await bob.post('/api/contracts/verify-project', {
        project_id: project.id,
        onchain_link_id: 1,
      }),
    ];
    expect(replies.map(({ status }) => status)).toEqual(Array(6).fill(403));
    expect(await publicly(project)).toEqual(project);
  });

  it('keeps the proofs of the repositories that stay, and releases the others', async () => {
    const user = await app.signIn();
    await linkGithub(user);
    const [kept, dropped] = [(await newRepo(user)).id, (await newRepo(user)).id];
    const first = await newProject(user, { repo_ids: [kept, dropped] });
    const second = await newProject(user, { repo_ids: [kept, dropped] });
    const outcomes = async () =>
      (await verifyRepos(user, second)).map(
        (check: { validation_status: string }) => check.validation_status,
      );
    expect(first.official_tags).toEqual([]);
    await verifyRepos(user, first);

    expect(await ok(edit(user, first, { repo_ids: [kept] }))).toMatchObject({
      repos: [{ id: kept, is_verified: true }],
      official_tags: [{ icon: 'open-source' }],
    });
    expect(await outcomes()).toEqual(['OCCUPIED', 'VERIFIED']);
    await ok(user.send('DELETE', pathOf(first)));
    expect(await outcomes()).toEqual(['VERIFIED', 'VERIFIED']);
  });

  it('loses no post when a project that it mentions is deleted, twice', async () => {
    const project = await newProject(ann);
    const post = await ok(
      bob.post('/api/posts', { title: 'Look', project_name: project.project_name }),
    );
    await ok(ann.send('DELETE', pathOf(project)));
    await ok(ann.send('DELETE', pathOf(project)));
    expect(await bob.read(`/api/posts/${post.id}`)).toMatchObject({
      title: 'Look',
      related_entity: null,
      version: post.version + 1,
    });
    expect((await edit(ann, project, {})).status).toBe(404);
  });

  it('says that the chain is down, and not that a contract failed its proof', async () => {
    const { id, on_chain_links } = await newProject(ann, {
      on_chain_links: [{ address: CONTRACT }],
    });
    const link = { project_id: id, onchain_link_id: on_chain_links[0]?.id };
    expect((await ann.post('/api/contracts/verify-project', link)).status).toBe(503);
  });
});

describe('a wallet', () => {
  const bind = (project: Project, binding: object) =>
    ann.post(`${pathOf(project)}/wallet`, binding);
  const unbind = (project: Project, address?: string) =>
    ok(ann.send('DELETE', `${pathOf(project)}/wallet?address=${address}`));

  it('is bound once by a request that is sent twice, and its nonce is then spent', async () => {
    const project = await newProject(ann);
    const binding = await signedBinding(ann, project);
    const bound = await ok(bind(project, binding));
    expect(bound.wallet).toEqual({ address: binding.address });
    expect(await ok(bind(project, { ...binding, address: binding.address.toLowerCase() }))).toEqual(
      bound,
    );
    expect(await unbind(project, newAccount().address)).toEqual(bound);
    expect((await unbind(project, binding.address)).wallet).toBeNull();
    expect(refusal(await bind(project, binding))).toEqual([400, 'nonce']);
  });

  it('needs its own signature over a fresh nonce of this project', async () => {
    const [project, other] = [await newProject(ann), await newProject(ann)];
    const binding = await signedBinding(ann, project);
    const forged = { ...binding, address: newAccount().address };
    expect(refusal(await bind(project, forged))).toEqual([400, 'signature']);
    expect(refusal(await bind(other, binding))).toEqual([400, 'nonce']);
    app.wallClock.advance(10 * MINUTE);
    expect(refusal(await bind(project, binding))).toEqual([400, 'nonce']);
  });

  it('goes to one of the projects that race for it', async () => {
    const wallet = newAccount();
    const both = [await newProject(ann), await newProject(ann)];
    const signed = await Promise.all(both.map((project) => signedBinding(ann, project, wallet)));
    const replies = await Promise.all(both.map((project, n) => bind(project, signed[n] ?? {})));
    expect(replies.map(refusal).sort()).toEqual([[200], [400, 'address']]);
  });
});

describe('a cover', () => {
  it('is generated until one is uploaded, and differs between projects', async () => {
    const urls = [(await newProject(ann)).cover_image_url, (await newProject(ann)).cover_image_url];
    const [first, second] = await Promise.all(urls.map((url) => bob.send('GET', url)));
    expect(first?.headers.get('Content-Type')).toBe('image/svg+xml');
    expect(first?.body).not.toBe(second?.body);
  });

  it('is the owner’s own upload, and never a post’s image too', async () => {
    const [cover, posted, foreign] = [await upload(ann), await upload(ann), await upload(bob)];
    await ok(ann.post('/api/posts', { images: [posted.id] }));
    const project = await newProject(ann, { cover_image_id: cover.id });
    for (const { id } of [posted, foreign]) {
      expect(refusal(await edit(ann, project, { cover_image_id: id }))).toEqual([
        400,
        'cover_image_id',
      ]);
    }
    expect(refusal(await ann.post('/api/posts', { images: [cover.id] }))).toEqual([400, 'images']);
  });

  it('is kept from the sweep only while it is in use', async () => {
    const project = await newProject(ann, { cover_image_id: (await upload(ann)).id });
    async function statusAfterSweep() {
      await app.sweep();
      return (await bob.send('GET', project.cover_image_url)).status;
    }
    app.wallClock.advance(8 * DAY);
    await ok(edit(ann, project, { title: 'Still covered' }));
    expect(await statusAfterSweep()).toBe(200);
    expect((await ok(edit(ann, project, { cover_image_id: null }))).cover_image_url).toMatch(
      /^\/covers\//,
    );
    expect(await statusAfterSweep()).toBe(404);
  });
});
