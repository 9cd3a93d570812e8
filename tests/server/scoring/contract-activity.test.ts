import { type Address, concat, getAddress, pad } from 'viem';
import type { PrivateKeyAccount } from 'viem/accounts';
import { describe, expect, it } from 'vitest';
import type { Project } from '#domain/api/types.ts';
import { DAY, HOUR, WEEK } from '#domain/time.ts';
import { RECENT_BLOCKS } from '#server/platform/chain/read-logs.ts';
import { readActiveDays, readCallers } from '#server/scoring/contract-activity/callers.ts';
import { createScanner } from '#server/scoring/contract-activity/scanner.ts';
import type { Intercept } from '../support/intercept.ts';
import { intercepted } from '../support/intercept.ts';
import { journeyOn } from '../support/journey.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { answer, boundProject, edit, newProject, ok, pathOf } from '../support/projects.ts';
import { newAccount, signIn } from '../support/users.ts';

const demo = useOwnDemo();
const { anvil, funded, deploy, verify, visit, advance } = journeyOn(demo);
const EVER = { from: 0, to: Number.MAX_SAFE_INTEGER };
/** Deploys a contract that always reverts. */
const OWNERLESS = '0x6460006000fd6000526005601bf3';

const guest = async () => (await funded()).account;
const callersOf = ({ id }: Project) => readCallers(demo.services.db, [id], EVER);
const sendersOf = async (project: Project) =>
  (await callersOf(project)).map(({ sender }) => sender);

async function scan() {
  await demo.background.catchUp();
  await demo.background.scan();
}

async function verifiedBook(content: object = {}, wallet = newAccount()) {
  const user = await signIn(demo.url);
  const project = await boundProject(user, content, wallet);
  const book = await deploy(user.account);
  await verify(user, project, book);
  return { user, project, book };
}

const scannerBehind = (intercept: Intercept) =>
  createScanner(intercepted(demo.services, intercept));

describe('a contract proof', () => {
  it('passes for a contract that either wallet created, which earns the tag and outlasts edits', async () => {
    const [user, wallet] = [await signIn(demo.url), newAccount()];
    const project = await boundProject(user, {}, wallet);
    for (const creator of [user.account, wallet]) {
      const address = await deploy(creator, OWNERLESS);
      await deploy(creator);
      expect(await verify(user, project, address)).toMatchObject({ result: true, reason: null });
      const on_chain_links = [{ address }, { address: newAccount().address }];
      expect(await ok(edit(user, project, { on_chain_links }))).toMatchObject({
        on_chain_links: [{ is_verified: true }, { is_verified: false }],
        official_tags: [{ icon: 'verified-contract' }],
      });
    }
  });

  it('passes for someone else’s contract only once its owner() is the user', async () => {
    const user = await signIn(demo.url);
    const project = await newProject(user);
    const reasonFor = async (address: Address) => (await verify(user, project, address)).reason;
    expect(await reasonFor(user.address)).toContain('no contract at this address');
    expect(await reasonFor(await deploy(newAccount(), OWNERLESS))).toContain('it has no owner()');
    const address = await deploy(newAccount());
    expect(await reasonFor(address)).toContain('its owner() is 0x');
    await anvil().setStorageAt({ address, index: 0, value: pad(user.address) });
    expect(await reasonFor(address)).toBeNull();
  });

  it('goes to one project at a time', async () => {
    const user = await signIn(demo.url);
    const address = await deploy(user.account);
    const both = [await newProject(user), await newProject(user)];
    const verdicts = await Promise.all(both.map((project) => verify(user, project, address)));
    const [loser, winner] = verdicts.toSorted((a, b) => a.result - b.result);
    expect([winner.result, loser.reason]).toEqual([
      true,
      expect.stringContaining('already been verified'),
    ]);
    await ok(user.send('DELETE', pathOf(winner.project)));
    expect((await verify(user, loser.project, address)).result).toBe(true);
  });
});

describe('the callers of a verified contract', () => {
  it('are on the demo’s chain for some of its projects', async () => {
    await scan();
    const { id } = await (await signIn(demo.url)).read('/api/projects/wagebrook');
    const days = await readActiveDays(demo.services.db, [id], EVER, 0);
    expect(days.sort((a, b) => a.day - b.day).map(({ callers }) => callers)).toEqual([
      3, 6, 11, 12, 13,
    ]);
  });

  it('count once a UTC day, with the team told apart', async () => {
    const [mate, wallet, outsider] = [await signIn(demo.url), await guest(), await guest()];
    const teammates = [(await mate.profile(mate.id)).username];
    const { user, project, book } = await verifiedBook({ teammates }, wallet);
    await ok(answer(mate, project));
    await funded(mate.account);
    await advance(DAY - (demo.services.clock.now() % DAY) + HOUR);
    await visit(book, [user.account, wallet, mate.account, outsider, outsider]);
    await advance(DAY);
    await visit(book, [outsider]);
    await scan();
    const callers = await callersOf(project);
    const outside = callers.filter(({ isTeam }) => !isTeam);
    expect(callers).toHaveLength(5);
    expect(outside).toMatchObject(
      Array(2).fill({ sender: outsider.address, contract: getAddress(book) }),
    );
    expect(Number(outside[1]?.day) - Number(outside[0]?.day)).toBe(DAY);

    await ok(edit(user, project, { on_chain_links: [] }));
    await ok(edit(user, project, { on_chain_links: [{ address: book }] }));
    expect(await callersOf(project)).toEqual([]);
  });

  it('are the senders, also of calls that came through another contract', async () => {
    const { project, book } = await verifiedBook();
    const relay = newAccount().address;
    const forwardsItsCall = concat(['0x365f5f375f5f365f5f73', book, '0x5af100']);
    await anvil().setCode({ address: relay, bytecode: forwardsItsCall });
    const sender = await guest();
    await visit(relay, [sender]);
    await scan();
    expect(await sendersOf(project)).toEqual([sender.address]);
  });

  it('follow a reorg, also one that comes while they are read', async () => {
    const { project, book } = await verifiedBook();
    const [lost, kept] = [await guest(), await guest()];
    async function visitOnDoomedBlock(visitor: PrivateKeyAccount) {
      const id = await anvil().snapshot();
      await visit(book, [visitor]);
      await demo.background.catchUp();
      return () => anvil().revert({ id });
    }

    const reorg = await visitOnDoomedBlock(lost);
    await scan();
    expect(await sendersOf(project)).toEqual([lost.address]);
    await reorg();
    await visit(book, [kept]);
    await scan();
    expect(await sendersOf(project)).toEqual([kept.address]);

    const reorgAgain = await visitOnDoomedBlock(lost);
    const overtaken = scannerBehind(async (method, _params, ask) => {
      const answer = await ask();
      if (method !== 'eth_getBlockReceipts') return answer;
      await reorgAgain();
      await anvil().mine({ blocks: 1 });
      return answer;
    });
    expect([await overtaken(), await sendersOf(project)]).toEqual([false, [kept.address]]);
  });

  it('are read eight weeks back from a node that caps ranges, through a failure and a restart', async () => {
    const user = await signIn(demo.url);
    const [project, book] = [await newProject(user), await deploy(user.account)];
    const [tooEarly, early, late] = [await guest(), await guest(), await guest()];
    await visit(book, [tooEarly]);
    await advance(3 * DAY);
    await visit(book, [early]);
    await advance(8 * WEEK - DAY);
    await anvil().mine({ blocks: 60 });
    await visit(book, [late]);
    await anvil().mine({ blocks: RECENT_BLOCKS });
    await verify(user, project, book);
    await demo.background.catchUp();

    let isDown = false;
    const capped = scannerBehind(async (method, [range], ask) => {
      isDown ||= (await sendersOf(project)).length > 0;
      if (isDown) throw new Error('No.');
      if (method !== 'eth_getLogs') return ask();
      const { fromBlock, toBlock } = range ?? { fromBlock: 0, toBlock: 0 };
      if (toBlock - fromBlock >= 20) throw new Error('Too wide.');
      // The indexer does not wait for a scan.
      await demo.background.catchUp();
      return ((await ask()) as object[]).map((log) => ({ ...log, blockTimestamp: undefined }));
    });
    await expect(capped({ projectIds: [project.id] })).rejects.toThrow('No.');
    expect(await sendersOf(project)).toEqual([early.address]);
    await demo.restart();
    await scan();
    expect(await sendersOf(project)).toEqual([early.address, late.address]);
  });
});
