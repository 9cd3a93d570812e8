import { parseEther, toQuantity } from 'ethers';
import { chainOf } from './support/chain.ts';
import { injectWallet } from './support/injected-wallet.ts';
import {
  button,
  currentUser,
  dashboard,
  dialog,
  figure,
  firstBuilders,
  openContest,
  signIn,
  toasts,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

async function arrive(page, demo) {
  const chain = await chainOf(demo);
  const wallet = await injectWallet(page, chain.provider);
  await openContest(page);
  const [builder] = await firstBuilders(page);
  const openStake = () => button(page, `Stake on ${builder.nickname}`).click();
  async function submit(amount: string) {
    await page.getByLabel('Amount').fill(amount);
    await page.keyboard.press('Enter');
  }
  return { chain, wallet, builder, openStake, submit, problem: dialog(page).getByRole('alert') };
}

test('a browser wallet signs in, switches network, stakes and changes account', async ({
  page,
  demo,
}) => {
  const { chain, wallet, builder, openStake, submit, problem } = await arrive(page, demo);
  const { address } = wallet.signer;
  wallet.chainId = '0x1';
  wallet.knownChains = new Set(['0x1']);

  await openStake();
  wallet.refuseNext();
  await button(page, 'Test Wallet').click();
  await expect(problem).toHaveText('You declined to sign the message, so you are not signed in.');
  await button(page, 'Test Wallet').click();
  await button(dialog(page), 'Send').click();

  await submit('400');
  await expect(problem).toContainText('Your wallet is on another network.');
  await wallet.changeChain('0x7a69');
  await expect(problem).toBeHidden();
  await wallet.changeChain('0x1');
  await submit('400');
  await button(dialog(page), /^Switch to /).click();
  wallet.refuseNext();
  await button(dialog(page), 'Stake').click();
  await expect(problem).toHaveText('You declined the request in your wallet. Nothing was staked.');
  expect(await chain.staked(address)).toBe(0n);

  await submit('400');
  await expect(toasts(page)).toContainText(`Staked 400.00 BP on ${builder.nickname}.`);
  expect(await chain.staked(address)).toBe(parseEther('400'));
  expect(await chain.balance(address)).toBe(parseEther('600'));

  await wallet.changeChain('0x1');
  await button(page, 'Switch network').click();
  await expect(page.getByText('Wrong network.')).toBeHidden();

  await wallet.changeAccount();
  await expect(page.getByText(/Your wallet changed to 0x/)).toBeVisible();
  await openStake();
  await submit('1');
  await expect(problem).toContainText('Your wallet is on another account.');
  await page.keyboard.press('Escape');
  wallet.refuseNext();
  await button(page, 'Switch account').click();
  await expect(page.getByText(/You are signed in as .* so nothing has changed\./)).toBeVisible();
  await button(page, 'Switch account').click();
  await expect(figure(dashboard(page), 'Total balance')).toHaveText('0.00 BP');
  expect((await currentUser(page)).wallet_address).toBe(wallet.signer.address);
});

test.describe('on a chain that mines by hand', () => {
  test.use({ ownDemo: true });

  test('every way that a transaction can end is told truly', { tag: '@slow' }, async ({
    page,
    demo,
  }) => {
    const { chain, wallet, builder, openStake, submit, problem } = await arrive(page, demo);
    const { provider } = chain;
    const { address } = wallet.signer;
    const pool = builder.user_staking.address;
    const mine = () => provider.send('evm_mine', []);
    const pending = () => expect(button(page, 'Waiting for the chain…')).toBeVisible();
    await signIn(page, /Test Wallet/);
    await openStake();
    await button(dialog(page), 'Send').click();
    await expect(page.getByLabel('Amount')).toBeFocused();

    await test.step('no gas offers the faucet', async () => {
      await provider.send('anvil_setBalance', [address, '0x0']);
      await submit('1');
      await expect(problem).toContainText('to pay for gas. Nothing was staked.');
      await expect(dialog(page).getByRole('region', { name: 'Faucet' })).toBeVisible();
      await provider.send('anvil_setBalance', [address, toQuantity(parseEther('1'))]);
    });

    await test.step('a revert names its cause', async () => {
      wallet.onNextPrompt = () => chain.staking.connect(wallet.signer).stake(0, pool, 1n);
      await submit('1000');
      await expect(problem).toHaveText(
        'The transaction failed on the chain. You do not have that much BP available. Nothing was staked.',
      );
    });

    await provider.send('evm_setAutomine', [false]);
    // The demo mines for a reader once its last block is old, which a block from tomorrow never is.
    await provider.send('evm_increaseTime', [86_400]);
    await mine();

    await test.step('a cancelled one has a successful receipt, and is no success', async () => {
      // Only a transaction whose nonce the page has seen can be known to be cancelled.
      const seen = page.waitForResponse((reply) =>
        Boolean(reply.request().postData()?.includes('eth_getTransactionByHash')),
      );
      await submit('10');
      await Promise.all([pending(), seen]);
      await wallet.replaceLast({ to: address, data: '0x' });
      await mine();
      await expect(problem).toContainText(
        'cancelled or replaced in your wallet. Nothing was staked.',
      );
    });

    await test.step('a sped-up one is found under its new hash', async () => {
      await submit('20');
      await pending();
      await wallet.replaceLast();
      await mine();
      await expect(toasts(page)).toContainText(/Staked 20\.00 BP.*sped the transaction up/);
    });

    await test.step('a pending one survives a reload, and is not sent again', async () => {
      await openStake();
      await submit('30');
      await pending();
      await page.reload();
      await expect(page.getByText('1 transaction pending')).toBeVisible();
      await mine();
      await expect(toasts(page)).toContainText('Staked 30.00 BP');
    });

    await test.step('a reload while the wallet is open says what is known', async () => {
      wallet.onNextPrompt = () => new Promise(() => {});
      await openStake();
      await submit('40');
      await expect.poll(() => wallet.onNextPrompt).toBeUndefined();
      await page.reload();
      await expect(toasts(page)).toContainText('The page closed before your wallet answered.');
    });

    expect(wallet.sent).toHaveLength(4);
    expect(await chain.staked(address)).toBe(parseEther('50') + 1n);
  });
});
