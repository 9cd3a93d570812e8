import type { GithubOutcome } from '#domain/api/types.ts';
import { createAccount } from '#server/people/profiles/accounts.ts';
import { type Account, readOwnAccount } from '#server/platform/github/accounts.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import { GitHubUnavailable } from '#server/platform/github/unavailable.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError, signInRequired } from '#server/platform/http/api-error.ts';
import { requireProof, requireUser } from '#server/platform/http/serve.ts';
import { type Login, startLogin } from '../passport/logins.ts';
import { findGithubLink, findGithubOwner, linkGithub } from './github-link.ts';
import {
  findAttempt,
  type OauthAttempt,
  spendAttempt,
  startAttempt,
  withOutcome,
} from './oauth-attempts.ts';
import type { ConnectionServices } from './services.ts';

export const CALLBACK_PATH = '/api/passport/github/callback/';

interface Departure {
  process: OauthAttempt['process'];
  next: string;
  project_id?: number;
}

/** `url` is GitHub's page. `origin` is where the person will come back to. */
export async function leaveForGithub(
  { db, github, wallClock, requireOwnProject }: ConnectionServices,
  viewer: Viewer | undefined,
  { process, next, project_id }: Departure,
  origin: string,
): Promise<{ url: string; state: string }> {
  if (process === 'prove' && !viewer) throw signInRequired();
  const user = process === 'connect' ? requireUser(viewer) : undefined;
  if (!github.oauth) {
    throw new ApiError(400, user ? 'no_oauth_to_link' : 'no_oauth_to_sign_in');
  }
  // Signing in proves no repository, so it keeps no project.
  const projectId = (user && project_id) ?? null;
  if (user && projectId) await requireOwnProject(db, user, projectId);
  // A visit for a project never replaces a link, but it makes a first one.
  if (user && !(projectId && (await findGithubLink(db, user.id)))) requireProof(user);
  const redirectUri = origin + CALLBACK_PATH;
  const userId = process === 'login' ? null : viewer?.id;
  const plan = { process, next, redirectUri, userId: userId ?? null };
  const attempt = await startAttempt(db, { ...plan, projectId }, wallClock.now());
  return { url: github.oauth.authorizeUrl(attempt), state: attempt.state };
}

interface Browser {
  viewer: Viewer | undefined;
  /** Of the attempt that it began last. */
  state: string | undefined;
}

/** `path` is where to send the person on to, with the outcome in its query. */
export async function returnFromGithub(
  services: ConnectionServices,
  browser: Browser,
  { state = '', code, error }: Record<string, string | undefined>,
): Promise<{ path: string; login?: Login }> {
  const { db, github, wallClock } = services;
  const attempt = await findAttempt(db, state);
  if (!attempt) return { path: withOutcome('/', 'expired') };

  async function finish(attempt: OauthAttempt): Promise<GithubOutcome | Login> {
    const { userId } = attempt;
    if (!(await spendAttempt(db, attempt, wallClock.now()))) return 'expired';
    if (userId && browser.viewer?.id !== userId) return 'signed_out';
    if (!userId && browser.state !== state) return 'expired';
    if (!code) return error && error !== 'access_denied' ? 'unavailable' : 'denied';
    // The token is used here and nowhere stored.
    const token = await github.oauth?.exchange(attempt, code);
    if (!token) return 'expired';
    const asThem = github.as(token);
    const account = await readOwnAccount(asThem);
    if (!account) return 'unavailable';
    if (!userId) return signIn(services, account);
    return attempt.process === 'prove'
      ? prove(services, userId, account)
      : connect(services, userId, attempt.projectId, account, asThem);
  }

  const outcome = await finish(attempt).catch((failure: unknown) => {
    if (failure instanceof GitHubUnavailable) return 'unavailable';
    throw failure;
  });
  if (typeof outcome === 'string') return { path: withOutcome(attempt.next, outcome) };
  const word = attempt.process === 'prove' ? 'proved' : 'signed_in';
  return { path: withOutcome(attempt.next, word), login: outcome };
}

/** Only GitHub's id finds an account. The email address that GitHub has is never read. */
function signIn(services: ConnectionServices, account: Account): Promise<Login> {
  const { db, clock, wallClock } = services;
  return db.transaction(async (tx) => {
    let userId = await findGithubOwner(tx, account.id);
    if (!userId) {
      userId = await createAccount(tx, clock.now());
      await linkGithub(tx, userId, account, services);
    }
    return { userId, token: await startLogin(tx, userId, wallClock.now()) };
  });
}

/** Unlike a sign-in, it never leads to another account. */
function prove(
  { db, wallClock }: ConnectionServices,
  userId: string,
  account: Account,
): Promise<GithubOutcome | Login> {
  return db.transaction(async (tx) => {
    if ((await findGithubOwner(tx, account.id)) !== userId) return 'other_account';
    return { userId, token: await startLogin(tx, userId, wallClock.now()) };
  });
}

async function connect(
  services: ConnectionServices,
  userId: string,
  projectId: number | null,
  account: Account,
  asThem: Reader,
): Promise<GithubOutcome> {
  const { db } = services;
  // Someone who came to prove a repository did not ask to change their account.
  const earlier = projectId ? await findGithubLink(db, userId) : undefined;
  if (earlier && earlier.githubId !== account.id) return 'other_account';
  const outcome = await db.transaction((tx) => linkGithub(tx, userId, account, services));
  if (outcome !== 'linked' || !projectId) return outcome;
  return (await services.proveRepos(projectId, asThem)) ? 'linked' : 'not_admin';
}
