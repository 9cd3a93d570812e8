import {
  type EIP1193Provider,
  getAddress,
  type Hex,
  keccak256,
  numberToHex,
  stringToHex,
} from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { sendRawTransaction } from 'viem/actions';
import type { Network } from '#domain/api/types.ts';
import { type Address, sameAddress } from '#domain/points/staking.ts';
import { type Hash, TransactionError } from '#domain/points/transaction.ts';
import { chainOf, clientFor } from './client.ts';
import { explain, explained, isUnknownChain, mayHaveArrived } from './failures.ts';

/** How often a practice wallet doubles a fee that the node refuses. */
const MAX_RAISES = 4;

interface UnsignedTransaction {
  to?: Address;
  data?: Hex;
  value?: bigint;
  gas: bigint;
  gasPrice: bigint;
  nonce: number;
}

export interface Wallet {
  address: Address;
  /** Whether it sends through the server's node, rather than one of its own. */
  direct: boolean;
  signMessage(message: string): Promise<Hex>;
  isOnNetwork(): Promise<boolean>;
  send(transaction: UnsignedTransaction): Promise<Hash>;
}

export function makePracticeKey(): { address: Address; privateKey: Hex } {
  const privateKey = generatePrivateKey();
  return { address: privateKeyToAccount(privateKey).address, privateKey };
}

export function practiceWallet(privateKey: Hex, network: Network): Wallet {
  const account = privateKeyToAccount(privateKey);
  return {
    address: account.address,
    direct: true,
    signMessage: (message) => account.signMessage({ message }),
    isOnNetwork: async () => true,
    async send(transaction) {
      const chainId = network.chain_id;
      // Every try has the same nonce, so at most one is mined.
      for (let raises = 0; ; raises++) {
        const gasPrice = transaction.gasPrice << BigInt(raises);
        const signed = await account.signTransaction({
          ...transaction,
          gasPrice,
          chainId,
          type: 'legacy',
        });
        try {
          return await sendRawTransaction(clientFor(network), { serializedTransaction: signed });
        } catch (error) {
          const { reason } = explain(error);
          if (reason === 'feeTooLow' && raises < MAX_RAISES) continue;
          if (reason === 'feeTooLow' || reason === 'noGas') throw error;
          // Whatever else one endpoint says, another may have taken it. Its hash will tell.
          return keccak256(signed);
        }
      }
    },
  };
}

/** With `expected`, fails unless the wallet offers that account. */
export async function connectInjected(
  provider: EIP1193Provider,
  network: Network,
  expected?: Address,
): Promise<Wallet> {
  const offered = await explained(provider.request({ method: 'eth_requestAccounts' }));
  const account = offered.find((address) => !expected || sameAddress(address, expected));
  if (!account) {
    throw new TransactionError(
      expected ? { reason: 'wrongAccount', expected } : { reason: 'noWallet' },
    );
  }
  const from = getAddress(account);
  const chainId = numberToHex(network.chain_id);
  return {
    address: from,
    direct: false,
    signMessage: (message) =>
      explained(
        provider.request({ method: 'personal_sign', params: [stringToHex(message), from] }),
      ),
    isOnNetwork: () => isOn(provider, network),
    // The wallet picks its own fee and nonce.
    send: ({ to, data, value = 0n, gas }) =>
      provider
        .request({
          method: 'eth_sendTransaction',
          params: [{ from, to, data, chainId, value: numberToHex(value), gas: numberToHex(gas) }],
        })
        .catch((cause: unknown) => {
          throw mayHaveArrived(cause)
            ? new TransactionError({ reason: 'dropped' }, { cause })
            : cause;
        }),
  };
}

async function isOn(provider: EIP1193Provider, network: Network): Promise<boolean> {
  return Number(await provider.request({ method: 'eth_chainId' })) === network.chain_id;
}

export function switchNetwork(provider: EIP1193Provider, network: Network): Promise<void> {
  const { id, name: chainName, nativeCurrency, rpcUrls, blockExplorers } = chainOf(network);
  const chainId = numberToHex(id);
  const ask = () =>
    provider.request({ method: 'wallet_switchEthereumChain', params: [{ chainId }] });

  async function addIfUnknown(error: unknown): Promise<void> {
    if (!isUnknownChain(error)) throw error;
    const blockExplorerUrls = blockExplorers && [blockExplorers.default.url];
    // The wallet keeps these after the contest, so our proxy is the last resort.
    const urls = network.public_rpc_urls?.length ? network.public_rpc_urls : rpcUrls.default.http;
    await provider.request({
      method: 'wallet_addEthereumChain',
      params: [{ chainId, chainName, nativeCurrency, rpcUrls: urls, blockExplorerUrls }],
    });
    // Adding a chain need not switch to it.
    if (!(await isOn(provider, network))) await ask();
  }

  return explained(ask().then(() => undefined, addIfUnknown));
}
