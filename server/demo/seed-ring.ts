// One invented builder who games the contest, so that the console has something to find.

import { encodeFunctionData, keccak256, type LocalAccount, parseEther } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { guestbookAbi } from '#domain/abi/guestbook.ts';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { searchTextOf } from '#domain/building/builder-search.ts';
import { BP, POOL_KIND } from '#domain/points/staking.ts';
import { GAMING_RULES } from '#domain/scoring/gaming-rules.ts';
import { DAY, MINUTE, WEEK } from '#domain/time.ts';
import { avatarPath } from '#server/people/avatars/routes.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Deployment } from '#server/platform/chain/connect.ts';
import type { Db } from '#server/platform/db/database.ts';
import { demoKey } from './keys.ts';
import type { Call } from './mine-together.ts';
import type { Plan } from './plan.ts';
import { guestbooksOf } from './projects/guestbooks.ts';
import { addAccount, mergePull, pushCommit } from './stand-ins/github/changes.ts';
import type { Store } from './stand-ins/github/store.ts';

const OWNER = 'gustave';
const PROJECT = 'slowpost-chess';
const STAKE = 100n * BP;

const PUPPETS = [1, 2, 3, 4, 5].map((number) => ({
  username: `demo-ring-${number}`,
  nickname: `Demo ring ${number}`,
  shortIntro: 'An invented second account, for the organiser’s console to find.',
}));

const keyOf = ({ username }: { username: string }): LocalAccount =>
  privateKeyToAccount(demoKey(username));

/** The project pays its puppets' gas. In the last rounds they all call it, and stake on it once. */
export function ringCalls(
  plan: Plan,
  round: number,
  operator: LocalAccount,
  { points, staking }: Deployment,
): Call[] {
  const step = round - (plan.rounds.length - GAMING_RULES.callers.sameDays);
  if (step < -1) return [];
  const book = guestbooksOf(plan).find(({ project }) => project.name === PROJECT);
  if (!book) throw new Error(`The demo's ring needs ${PROJECT} to have a guestbook.`);
  const wallet = book.project.account;
  const sign = encodeFunctionData({ abi: guestbookAbi, functionName: 'sign', args: ['Hello!'] });
  const stake = encodeFunctionData({
    abi: stakingAbi,
    functionName: 'stake',
    args: [POOL_KIND.project, wallet.address, STAKE],
  });

  return PUPPETS.map(keyOf).flatMap((from): Call[] => {
    const call = { from, to: book.address, data: sign, gas: 60_000n };
    if (step > 0) return [call];
    if (step === 0) return [call, { from, to: staking, data: stake }];
    const args = [keccak256(from.address), from.address, STAKE] as const;
    const grant = encodeFunctionData({ abi: pointsAbi, functionName: 'grant', args });
    return [
      { from: operator, to: points, data: grant },
      { from: wallet, to: from.address, data: '0x', value: parseEther('0.05') },
    ];
  });
}

/** They sign up two minutes apart, and join nothing. */
export async function seedRingAccounts(tx: Db, startedAt: Date): Promise<void> {
  await tx.insert(users).values(
    PUPPETS.map((puppet, place) => ({
      ...puppet,
      address: keyOf(puppet).address,
      avatar: avatarPath(puppet.username),
      searchText: searchTextOf(puppet),
      loginCount: 1,
      isDemo: true,
      createdAt: new Date(startedAt.getTime() + 2 * WEEK + place * 2 * MINUTE),
    })),
  );
}

/** The owner and a second account take turns to write a pull request and to approve it. */
export function seedRingPulls(store: Store): void {
  const repo = store.repoNamed(OWNER, PROJECT);
  if (!repo) throw new Error(`The demo's ring needs the repository ${OWNER}/${PROJECT}.`);
  // Generated work would now and then bring in someone else.
  repo.habit = undefined;
  const [owner, double] = [store.account(repo.ownerId), addAccount(store, 'demo-ring-double', 35)];
  for (const [place, title] of ['Fix a typo', 'Add a comma', 'Reword', 'Undo that'].entries()) {
    const [author, approver] = place % 2 === 0 ? [owner, double] : [double, owner];
    const at = store.clock.now() - (18 - 4 * place) * DAY;
    pushCommit(store, repo, author, { at, message: title });
    mergePull(store, repo, author, { at, title, approverIds: [approver.id] });
  }
}
