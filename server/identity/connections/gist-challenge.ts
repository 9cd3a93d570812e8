import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Refusal } from '#domain/refusals/refusal.ts';
import { GITHUB_LOGIN } from '#domain/repo-url.ts';
import { unwrapPasted } from '#domain/text/pasted.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { readAccount } from '#server/platform/github/accounts.ts';
import type { GitHub } from '#server/platform/github/client.ts';
import { type Gist, latestGistIds, readGist } from '#server/platform/github/gists.ts';
import { type ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { type Connection, readGithubConnection } from './connections.ts';
import { linkGithub } from './github-link.ts';
import type { ConnectionServices } from './services.ts';
import { gistChallenges } from './tables.ts';

const GISTS_SEARCHED = 5;
const GIST_ID = /^[\da-f]{20}(?:[\da-f]{12})?$/i;

function refusal(why: Refusal, status: 400 | 403 = 400): ApiError {
  return refuseField('gist', why, status);
}

export async function gistCodeOf(db: Db, userId: string): Promise<string> {
  const code = `buildstake-account-${randomBytes(16).toString('hex')}`;
  const rows = await db
    .insert(gistChallenges)
    .values({ userId, code })
    .onConflictDoUpdate({ target: gistChallenges.userId, set: { userId } })
    .returning();
  return onlyRow(rows).code;
}

/** Only an id or a name is taken from the text. The address itself is never fetched. */
async function gistIdsIn(github: GitHub, text: string): Promise<string[]> {
  const address = unwrapPasted(text.normalize('NFKC')).split(/[?#]/)[0] ?? '';
  const segments = address
    .replace(/\.(git|js)$/, '')
    .split('/')
    .filter(Boolean);
  const id = segments.find((segment) => GIST_ID.test(segment));
  if (id) return [id.toLowerCase()];
  const login = segments.at(-1)?.replace(/^@/, '') ?? '';
  const isProfile = /^((https?:\/\/)?((www|gist)\.)?github\.com\/)?[^/]+\/?$/i.test(address);
  if (!GITHUB_LOGIN.test(login) || !(isProfile || address.endsWith(`${github.webUrl}/${login}`))) {
    throw refusal('bad_gist_address');
  }
  const ids = await latestGistIds(github, login, GISTS_SEARCHED);
  if (!ids) throw refusal({ code: 'no_such_github_account', login });
  if (ids.length === 0) throw refusal({ code: 'no_public_gist', login });
  return ids;
}

function flawIn(gist: Gist, code: string): Refusal | undefined {
  if (!Object.values(gist.files).some((file) => file?.content?.includes(code))) {
    return 'gist_lacks_code';
  }
  // Whoever forks a gist owns a copy of a code that they never meant to publish.
  if (gist.fork_of) return 'gist_forked';
  if (!gist.public) return 'gist_secret';
}

async function publisherOf(github: GitHub, text: string, code: string): Promise<number> {
  let firstFlaw: Refusal | undefined;
  for (const id of await gistIdsIn(github, text)) {
    const gist = await readGist(github, id);
    if (!gist?.owner) continue;
    const flaw = flawIn(gist, code);
    if (!flaw) return gist.owner.id;
    firstFlaw ??= flaw;
  }
  throw refusal(firstFlaw ?? 'no_such_gist');
}

export async function answerGistChallenge(
  services: ConnectionServices,
  userId: string,
  text: string,
): Promise<Connection> {
  const { db, github } = services;
  const own = eq(gistChallenges.userId, userId);
  const [challenge] = await db.select().from(gistChallenges).where(own);
  // Without a code, this is a repeat of an answer that used it up, or an answer too early.
  if (challenge) {
    const account = await readAccount(github, await publisherOf(github, text, challenge.code));
    if (!account) throw refusal('gist_owner_gone');
    const outcome = await db.transaction(async (tx) => {
      const linking = await linkGithub(tx, userId, account, services);
      if (linking === 'linked') await tx.delete(gistChallenges).where(own);
      return linking;
    });
    // After the commit, which keeps the proof of an account that is taken.
    if (outcome === 'other_account') throw refusal('github_locked', 403);
    if (outcome === 'taken') throw refusal({ code: 'github_taken', login: account.login }, 403);
  }
  const connection = await readGithubConnection(services, userId);
  if (!connection) throw refusal('needs_gist_code');
  return connection;
}
