import type { Page } from '@playwright/test';
import { getBytes, type JsonRpcProvider, type TransactionResponse, Wallet } from 'ethers';

const CONTEST_CHAIN = '0x7a69';

/** A browser wallet announced by EIP-6963, whose keys and signing are ethers'. */
export async function injectWallet(page: Page, provider: JsonRpcProvider) {
  const wallet = {
    signer: Wallet.createRandom(provider),
    chainId: CONTEST_CHAIN,
    knownChains: new Set(['0x1', CONTEST_CHAIN]),
    /** Runs as the next prompt opens. What it throws is the wallet's answer. */
    onNextPrompt: undefined as (() => unknown) | undefined,
    sent: [] as TransactionResponse[],
    refuseNext() {
      wallet.onNextPrompt = () => Promise.reject({ code: 4001, message: 'Rejected' });
    },
    changeAccount() {
      wallet.signer = Wallet.createRandom(provider);
      return emit('accountsChanged', [wallet.signer.address]);
    },
    changeChain(chainId: string) {
      wallet.chainId = chainId;
      return emit('chainChanged', chainId);
    },
    /** Sends the last transaction's nonce again at a higher fee, as Speed up and Cancel do. */
    replaceLast(changes = {}) {
      const { to, data, nonce, gasLimit, maxFeePerGas } = wallet.sent.at(-1);
      const fees = { maxFeePerGas: maxFeePerGas * 3n, maxPriorityFeePerGas: maxFeePerGas * 2n };
      return wallet.signer.sendTransaction({ to, data, nonce, gasLimit, ...fees, ...changes });
    },
  };

  const emit = (name: string, detail: unknown) =>
    page.evaluate((event) => window.dispatchEvent(new CustomEvent(`wallet:${event.name}`, event)), {
      name,
      detail,
    });

  async function prompt() {
    const { onNextPrompt } = wallet;
    wallet.onNextPrompt = undefined;
    await onNextPrompt?.();
  }

  const accounts = () => [wallet.signer.address.toLowerCase()];
  const methods = {
    eth_accounts: accounts,
    eth_requestAccounts: accounts,
    eth_chainId: () => wallet.chainId,
    wallet_addEthereumChain: ({ chainId }) => void wallet.knownChains.add(chainId),
    async wallet_switchEthereumChain({ chainId }) {
      if (!wallet.knownChains.has(chainId)) throw { code: 4902, message: 'Unrecognized chain' };
      await wallet.changeChain(chainId);
    },
    personal_sign: (hex) => prompt().then(() => wallet.signer.signMessage(getBytes(hex))),
    async eth_sendTransaction({ to, data, gas }) {
      await prompt();
      const sent = await wallet.signer.sendTransaction({ to, data, gasLimit: gas });
      wallet.sent.push(sent);
      return sent.hash;
    },
  };

  await page.exposeFunction('askWallet', async ({ method, params = [] }) => {
    try {
      return { result: await methods[method](...params) };
    } catch ({ code, message }) {
      return { error: { code, message } };
    }
  });
  await page.addInitScript(announce);
  return wallet;
}

function announce() {
  const listeners = new Map();
  const provider = {
    async request(request) {
      const { result, error } = await window.askWallet(request);
      if (error) throw error;
      return result;
    },
    on(name, listener) {
      listeners.set(listener, (event) => listener(event.detail));
      window.addEventListener(`wallet:${name}`, listeners.get(listener));
    },
    removeListener: (name, listener) =>
      window.removeEventListener(`wallet:${name}`, listeners.get(listener)),
  };
  const detail = { provider, info: { uuid: '1', rdns: 'test.wallet', name: 'Test Wallet' } };
  window.addEventListener('eip6963:requestProvider', () =>
    window.dispatchEvent(new CustomEvent('eip6963:announceProvider', { detail })),
  );
}
