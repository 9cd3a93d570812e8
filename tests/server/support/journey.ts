import {
  type Address,
  createWalletClient,
  encodeFunctionData,
  http,
  parseEther,
  publicActions,
} from 'viem';
import type { PrivateKeyAccount } from 'viem/accounts';
import { foundry } from 'viem/chains';
import { expect } from 'vitest';
import { DEMO_CONTRACT_BYTECODE } from '#domain/abi/demo-bytecode.ts';
import { guestbookAbi } from '#domain/abi/guestbook.ts';
import type { Project } from '#domain/api/types.ts';
import { SECOND } from '#domain/time.ts';
import { createMiner } from '#server/demo/mine-together.ts';
import { client } from './client.ts';
import { comeBack, linkGithub } from './github.ts';
import type { useOwnDemo } from './own-demo.ts';
import { boundProject, edit, ok, submit } from './projects.ts';
import { newAccount, signIn, type User } from './users.ts';
import { chainControls } from './wallet.ts';

export const NFT = { builder: 1, backer: 2 };

export const claimNft = (user: User, nft: number, gas_free = true) =>
  user.post(`/api/campaign/campaigns/1/claim-nfts/${nft}/`, { gas_free });

export const join = (user: User) => user.post('/api/whitelist', { contest_name: 'demo' });

/** The steps of a builder's journey, on a demo whose jobs run only when they are told to. */
export function journeyOn(demo: ReturnType<typeof useOwnDemo>) {
  const anvil = () => chainControls(demo.chainUrl);

  /** A wallet with gas, which reaches the chain directly. */
  async function funded(account: PrivateKeyAccount = newAccount()) {
    await anvil().setBalance({ address: account.address, value: parseEther('10') });
    const transport = http(demo.chainUrl);
    const settings = { account, chain: foundry, transport, pollingInterval: 10, cacheTime: 0 };
    return createWalletClient(settings).extend(publicActions);
  }

  async function attestedBuilder() {
    const user = await signIn(demo.url);
    await linkGithub(user);
    await ok(claimNft(user, NFT.builder));
    await demo.background.runJobs();
    return user;
  }

  return {
    anvil,
    funded,
    attestedBuilder,
    advance: (ms: number) =>
      ok(client(demo.url).post('/api/demo/advance', { seconds: Math.ceil(ms / SECOND) })),

    /** A new builder on the whitelist, with one project whose pool is open. */
    async entrant(content: object = {}) {
      const user = await attestedBuilder();
      await ok(join(user));
      const projectWallet = newAccount();
      const project: Project = await ok(
        submit(user, await boundProject(user, content, projectWallet)),
      );
      await demo.background.runJobs();
      return { user, project, projectWallet };
    },

    async deploy(account: PrivateKeyAccount, bytecode = DEMO_CONTRACT_BYTECODE) {
      const wallet = await funded(account);
      const hash = await wallet.deployContract({ abi: [], bytecode });
      return (await wallet.waitForTransactionReceipt({ hash })).contractAddress as Address;
    },

    /** Makes the contract the project's only link, and asks for its verification. */
    async verify(user: User, project: Project, address: Address) {
      const { on_chain_links } = await ok(edit(user, project, { on_chain_links: [{ address }] }));
      const link = { project_id: project.id, onchain_link_id: on_chain_links[0].id };
      return ok(user.post('/api/contracts/verify-project', link));
    },

    /** Each guest signs the guestbook, all in one block. They need gas. */
    async visit(to: Address, guests: PrivateKeyAccount[]) {
      const controls = anvil();
      const data = encodeFunctionData({ abi: guestbookAbi, functionName: 'sign', args: ['Hi'] });
      const mine = createMiner({ controls, mineAt: () => controls.mine({ blocks: 1 }) } as never);
      await controls.setAutomine(false);
      await mine(
        0,
        guests.map((from) => ({ from, to, data })),
      );
      await controls.setAutomine(true);
    },
  };
}

/** Links an account that the stand-in has already, as a browser that is signed in to it would. */
export async function linkAgain(user: User, login: string) {
  const start = { process: 'connect', next: '/' };
  const { authorize_url } = await ok(user.post('/api/passport/github/login/', start));
  const headers = { Cookie: `github_stand_in=${login}` };
  const back = await user.send('POST', authorize_url, { headers, raw: 'choice=current' });
  const callback = String(back.headers.get('Location')).replace(user.url, '');
  expect(await comeBack(user, callback)).toBe('/?github=linked');
}

export const unlink = (user: User) => ok(user.post('/api/passport/social/github/disconnect/'));
