import { eq } from 'drizzle-orm';
import { type Address, parseEther } from 'viem';
import type { PrivateKeyAccount } from 'viem/accounts';
import { expect, it } from 'vitest';
import { getGaming } from '#domain/api/gaming.ts';
import { gasTransfers } from '#server/scoring/contract-activity/tables.ts';
import { journeyOn } from '../support/journey.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { behindPublicNode } from '../support/public-node.ts';
import { newAccount, signIn, signInAsSample } from '../support/users.ts';
import { askFaucet } from '../support/wallet.ts';

const demo = useOwnDemo();
const { anvil, funded, entrant, deploy, verify, visit } = journeyOn(demo);
const PATH = '/api/admin/gaming';

const organiser = () => signInAsSample(demo.url, 'organiser');
const findings = async () => getGaming.reply.parse(await (await organiser()).read(PATH)).data;

async function sendGas(from: PrivateKeyAccount, to: Address, value = parseEther('0.1')) {
  const wallet = await funded(from);
  const hash = await wallet.sendTransaction({ to, value });
  return (await wallet.waitForTransactionReceipt({ hash })).transactionHash;
}

it('finds the demo’s ring and nobody else, and does nothing to it', async () => {
  const user = await organiser();
  const standing = () =>
    Promise.all(
      ['results', 'people?flagged=true', 'audit-log'].map((path) =>
        user.read(`/api/admin/${path}`),
      ),
    );
  const before = await standing();
  const found = await findings();
  expect(
    found
      .map(({ pattern, entrants, evidence }) => [
        pattern,
        entrants.map(({ name }) => name).sort(),
        evidence.total,
      ])
      .sort(),
  ).toEqual([
    ['pair', ['gustave', 'slowpost-chess'], 6],
    ['same_days', ['slowpost-chess'], 5],
    ['stakers', ['slowpost-chess'], 5],
    ['team_funded', ['slowpost-chess'], 5],
  ]);
  for (const one of found.flatMap(({ entrants }) => entrants))
    expect(one).toMatchObject({ is_demo: true, is_banned: false });
  expect(await user.profile('demo-ring-1')).toMatchObject({ is_demo: true });
  expect(await standing()).toEqual(before);
  expect((await (await signIn(demo.url)).send('GET', PATH)).status).toBe(403);
});

it('tells callers that the team funded from those that the faucet did, behind a public node', async () => {
  const { user, project, projectWallet } = await entrant();
  const book = await deploy(user.account);
  await verify(user, project, book);
  const drawn = await Promise.all([1, 2, 3, 4, 5].map(() => signIn(demo.url)));
  for (const caller of drawn) await askFaucet(caller);
  await demo.background.runJobs();

  const { catchUp, scan } = await behindPublicNode(demo, { logRange: 0 });
  const paid = [1, 2, 3, 4, 5].map(() => newAccount());
  for (const { address } of [projectWallet, ...paid]) await sendGas(user.account, address);
  await visit(book, [projectWallet, ...paid, ...drawn.map(({ account }) => account)]);
  await catchUp();
  await scan();

  const own = (await findings()).filter(
    ({ entrants }) => entrants[0].name === project.project_name,
  );
  const sorted = (wallets: { address: Address }[]) => wallets.map(({ address }) => address).sort();
  expect(
    Object.fromEntries(
      own.map(({ pattern, evidence }) => [pattern, evidence.data.map(({ who }) => who).sort()]),
    ),
  ).toEqual({ team_funded: sorted(paid), faucet_funded: sorted(drawn) });
});

it('keeps the first coin that a known wallet sent, and takes it back after a reorg', async () => {
  const [{ account }, { address }] = [await signIn(demo.url), newAccount()];
  async function kept() {
    await demo.background.catchUp();
    return demo.services.db.select().from(gasTransfers).where(eq(gasTransfers.recipient, address));
  }
  await sendGas(newAccount(), address);
  await sendGas(account, address, 0n);
  expect(await kept()).toEqual([]);

  const id = await anvil().snapshot();
  const txHash = await sendGas(account, address);
  await sendGas(account, address);
  expect(await kept()).toMatchObject([{ sender: account.address, txHash }]);
  await anvil().revert({ id });
  await anvil().mine({ blocks: 3 });
  expect(await kept()).toEqual([]);
});
