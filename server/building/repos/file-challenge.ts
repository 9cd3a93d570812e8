import { randomBytes } from 'node:crypto';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { and, eq, type SQL } from 'drizzle-orm';
import type { RepoCheck } from '#domain/api/types.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { GitHub } from '#server/platform/github/client.ts';
import {
  type Branch,
  listBranches,
  newFileUrl,
  type Repository,
  readRootFile,
} from '#server/platform/github/repositories.ts';
import { repoChallenges } from './tables.ts';

const FILE_NAME = 'buildstake-verification.txt';
const BRANCHES_SEARCHED = 10;

const challengeOf = (userId: string, repoId: number): SQL | undefined =>
  and(eq(repoChallenges.userId, userId), eq(repoChallenges.repoId, repoId));

/** The same challenge each time, until it is used. */
export async function issueChallenge(
  db: Db,
  userId: string,
  repo: Repository,
): Promise<RepoCheck['challenge']> {
  const { code } = onlyRow(
    await db
      .insert(repoChallenges)
      .values({
        userId,
        repoId: repo.id,
        code: `buildstake-repo-${randomBytes(16).toString('hex')}`,
      })
      .onConflictDoUpdate({
        target: [repoChallenges.userId, repoChallenges.repoId],
        set: { userId },
      })
      .returning(),
  );
  return { file_name: FILE_NAME, code, new_file_url: newFileUrl(repo, FILE_NAME, code) };
}

export async function spendChallenge(tx: Db, userId: string, repoId: number): Promise<void> {
  await tx.delete(repoChallenges).where(challengeOf(userId, repoId));
}

/** Each costs a request, so those named for this, by a person or by GitHub's editor, come first. */
async function otherBranches(github: GitHub, repo: Repository): Promise<Branch[]> {
  const branches: Branch[] = [];
  for await (const branch of listBranches(github, repo)) {
    // A merge queue's branch holds someone's pull request.
    const isQueue = branch.name.startsWith('gh-readonly-queue/');
    if (branch.name !== repo.default_branch && !isQueue) branches.push(branch);
  }
  const promise = ({ name }: Branch): number =>
    /buildstake/i.test(name) ? 2 : /patch-\d+$/.test(name) ? 1 : 0;
  return branches.sort((a, b) => promise(b) - promise(a)).slice(0, BRANCHES_SEARCHED);
}

/**
 * GitHub serves a fork's or a pull request's commit under the repository's name too. So no ref
 * comes from the user: only the heads that the repository itself lists are read.
 */
export async function isChallengeMet(
  db: Db,
  github: GitHub,
  userId: string,
  repo: Repository,
): Promise<boolean> {
  const [challenge] = await db.select().from(repoChallenges).where(challengeOf(userId, repo.id));
  if (!challenge) return false;
  const holdsCode = async (sha?: string): Promise<boolean> => {
    const file = await readRootFile(github, repo, FILE_NAME, sha);
    return !!file && legacyHookDecode(file, 'utf-8').includes(challenge.code);
  };
  if (await holdsCode()) return true;
  for (const { commit } of await otherBranches(github, repo)) {
    if (await holdsCode(commit.sha)) return true;
  }
  return false;
}
