import { randomUUID } from 'node:crypto';
import type { Mission, Project } from '#domain/api/types.ts';
import { payoutMessage } from '#domain/scoring/prizes.ts';
import { DAY, WEEK } from '#domain/time.ts';
import { signedBySolana } from '#tests/server/support/passport.ts';
import { boundProject, ok, signedBinding } from '#tests/server/support/projects.ts';
import { newAccount, signedLogin, type User } from '#tests/server/support/users.ts';
import type { Sample, Samples } from './attempts.ts';

type Known = Record<string, Sample>;

const EMAIL = 'owner@example.org';
const PHONE = '+1 555 0100';

const owned = (value: unknown): Sample => ({ value, isOwned: true });

/** The first official tag that no proof earns. */
const GIVEN_TAG = 3;

/**
 * Gives the owner one of everything, and says what to send for a field. It is looked up by the
 * route and its name, then by the part of the path before it, then by its name alone. A field
 * that is not here gets an example of its schema.
 */
export async function gatherOwnedRows(owner: User, picture: Uint8Array<ArrayBuffer>) {
  const contest = await owner.read('/api/contests/current');
  const { username } = await owner.read('/api/passport/user/');
  const image = await ok(owner.send('POST', '/api/uploads', { raw: picture }));
  const post = await ok(owner.post('/api/posts', { content: 'Mine' }));
  const comment = await ok(owner.post(`/api/posts/${post.id}/comments`, { content: 'Also mine' }));
  const mine: Project[] = (await owner.read('/api/my-projects')).data;
  const submitted = mine.find((project) => project.submitted_at);
  if (!submitted) throw new Error('The owner needs a submitted project.');
  const clientId = randomUUID();
  const on_chain_links = [{ address: newAccount().address }];
  const draft = await boundProject(owner, { client_id: clientId, on_chain_links });
  const missions: Mission[] = (await owner.read('/api/missions/builder')).data;
  // Other missions have the same id for everyone; this one's names the project.
  const mission = missions.find(({ mission }) => mission.name === 'builder_growth');
  const { code } = await owner.read('/api/passport/github/challenge/');
  const [, github] = (await owner.read('/api/passport/social/connections/')).data;
  const login = await signedLogin(owner.url, newAccount());
  const solana = await signedBySolana(owner);
  const { code: deviceCode } = await ok(owner.post('/api/passport/device/code/'));
  await ok(owner.post('/api/passport/email/', { email: EMAIL }));
  await ok(owner.post('/api/profile/users/private-contacts/', { phone: PHONE }));
  const device = await ok(owner.post('/api/demo/push'));
  const payout = newAccount();
  const binding = await signedBinding(owner, draft);
  const lastWeek = Date.parse(contest.started_at) + 2 * WEEK;
  const monday = new Date(lastWeek - ((new Date(lastWeek).getUTCDay() + 6) % 7) * DAY);
  const [repoOwner, repoName] = submitted.repos[0]?.full_name.split('/') ?? [];

  const entryIn = async (list: string, fields: object) =>
    owned((await ok(owner.post(`/api/profile/${list}/`, fields))).id);
  const listed = {
    'custom_links/id': await entryIn('users/custom_links', { url: 'example.org/mine' }),
    'labels/id': await entryIn('users/labels', { name: 'Mine' }),
    'positions/id': await entryIn('resume/positions', { title: 'Mine' }),
    'educations/id': await entryIn('resume/educations', { school: 'Mine' }),
  };
  const { user_score } = await owner.read(`/api/event/events-published/${contest.id}/`);

  const [announcement] = (await owner.read('/api/posts?feed_type=PINNED')).data;

  const plain = {
    'announcements/id': announcement.id,
    'POST /api/admin/reports/dismissal id': post.id,
    'events-published/id': contest.id,
    'events-published/uuid': contest.user_directory_uuid,
    'builders-matrixes/name': contest.tracks[0].name,
    'coteries/id': contest.id,
    'GET /api/staking/pools builders': owner.address,
    'GET /api/staking/pools projects': submitted.wallet?.address,
    event: contest.id,
    event_uuid: contest.user_directory_uuid,
    'POST /api/profile/users/custom_links/ url': 'example.org/new',
    'GET /api/profile/users/{id}/profile/modules/ names': 'skills',
    'POST /api/passport/metamask/login/ message': login.message,
    'POST /api/passport/metamask/login/ signature': login.signature,
    'POST /api/my-projects/{id}/wallet address': binding.address,
    'POST /api/missions/payout-address address': payout.address,
    'POST /api/missions/payout-address confirmation': payout.address,
    'POST /api/missions/payout-address signature': await payout.signMessage({
      message: payoutMessage(owner.id),
    }),
    'POST /api/passport/solana/login/ address': solana.address,
    'POST /api/passport/solana/login/ nonce': solana.nonce,
    'POST /api/passport/solana/login/ signature': solana.signature,
    'POST /api/passport/device/login/ code': deviceCode,
    'POST /api/passport/kept-wallets/ copies': [
      { token: 'a'.repeat(64), ciphertext: 'b'.repeat(96) },
    ],
    'POST /api/passport/kept-wallets/find/ token': 'a'.repeat(64),
    'POST /api/notifications/push endpoint': device.endpoint,
    'POST /api/notifications/push keys': device.keys,
    'POST /api/admin/judging/judges account': username,
    'POST /api/admin/judging/judges/{id}/link account': username,
    'nonce/address': solana.address,
    email: EMAIL,
    login: EMAIL,
    password1: 'long enough',
    'events-all/uuid': contest.user_directory_uuid,
    account: github.id,
    gist: github.name,
    chainId: 31337,
    method: 'eth_chainId',
    nonce: binding.nonce,
    signature: binding.signature,
    contest_name: contest.name,
    contest_id: contest.id,
    track_id: 1,
    content: 'Hello',
    reason: 'Asked for',
    next: '/',
    week_start: monday.toISOString().slice(0, 10),
    repo_owner_username: repoOwner,
    repo_id: repoName,
    contract_address: on_chain_links[0]?.address,
    confirmation: contest.name,
    ends_at: new Date(Date.parse(contest.ended_at) + WEEK).toISOString(),
    submissions_close_at: contest.ended_at,
    judging_starts_at: contest.ended_at,
    winners_at: contest.ended_at,
    'POST /api/admin/organisers organiser': true,
    'POST /api/admin/organisers reason': 'To help',
    'POST /api/admin/extension reason': 'More time',
    file: 'builders.csv',
    'POST /api/admin/payments amount': '1',
    'awards/id': 1,
    'POST /api/admin/awards/{id}/winner winner_id': submitted.id,
    'POST /api/admin/awards/{id}/winner given': true,
    'POST /api/my-projects/{id}/split split': [],
    link: 'https://example.org/',
    'repos/repo_id': submitted.repos[0]?.id,
    'sponsors/id': contest.brand.sponsors[0].id,
    accent: '#0a66c2',
    'tags/id': GIVEN_TAG,
    tag_id: GIVEN_TAG,
    'Intent-Client': 'a phone',
    'Intent-Seq': 1,
  };

  const around = (project: Project): Known => ({
    ...Object.fromEntries(Object.entries(plain).map(([key, value]) => [key, { value }])),
    'POST /api/posts id': owned(post.id),
    'POST /api/posts/{id}/comments id': owned(comment.id),
    'POST /api/reports id': owned(post.id),
    'POST /api/uploads id': owned(image.id),
    'DELETE /api/my-projects/{id}/wallet address': owned(project.wallet?.address),
    ...listed,
    'user-scores/id': owned(user_score.id),
    'users/user': owned(owner.id),
    avatar: owned(image.id),
    banner: owned(image.id),
    'posts/id': owned(post.id),
    'comments/id': owned(comment.id),
    'users/id': owned(owner.id),
    'scouts/id': owned(owner.id),
    'people/id': owned(owner.id),
    'projects/id': owned(project.id),
    'my-projects/id': owned(project.id),
    'my-teams/id': owned(project.id),
    'missions/id': owned(mission?.id),
    'tasks/id': owned(mission?.tasks[0]?.id),
    address: owned(owner.address),
    client_id: owned(clientId),
    comment_id: owned(comment.id),
    cover_image_id: owned(image.id),
    screenshot_ids: owned([image.id]),
    images: owned([image.id]),
    onchain_link_id: owned(project.on_chain_links[0]?.id ?? 1),
    post_id: owned(post.id),
    project_id: owned(project.id),
    project_name: owned(project.project_name),
    user_id: owned(owner.id),
    user_ids: owned(owner.id),
    username: owned(username),
  });

  const lookUpIn =
    (known: Known): Samples =>
    (operation, { place, name }) => {
      if (place !== 'path') return known[`${operation.name} ${name}`] ?? known[name];
      const before = new RegExp(`([^/]+)/\\{${name}\\}`).exec(operation.path)?.[1];
      return known[`${before}/${name}`] ?? known[name];
    };

  return {
    /** Some routes take only a draft, and some only a submitted project. */
    sampleSets: [draft, submitted].map((project) => lookUpIn(around(project))),
    projectIds: [draft.id, submitted.id],
    secrets: [owner.token, clientId, code, binding.nonce, deviceCode] as string[],
    contacts: [EMAIL, PHONE],
  };
}
