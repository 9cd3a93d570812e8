import { afterEach, expect, test, vi } from 'vitest';
import { switchNetwork } from '#src/chain/wallets.ts';

const NETWORK = {
  chain_id: 97,
  name: 'Test',
  currency_symbol: 'T',
  is_testnet: true,
  explorer_url: null,
};
const PUBLIC = ['https://rpc.example'];
const PROXY = ['https://jam.example/api/json-rpc/97'];
afterEach(() => vi.unstubAllGlobals());

test.each([
  [{ code: 4902 }, PUBLIC, PUBLIC],
  [{ code: -32603, data: { originalError: { code: 4902 } } }, PUBLIC, PUBLIC],
  [{ code: -32603, message: 'Unrecognized chain ID "0x61".' }, PUBLIC, PUBLIC],
  [{ code: 4902 }, [], PROXY],
  [{ code: 4902 }, undefined, PROXY],
])(
  'a wallet that answers %j, given %j, is offered %j',
  async (unknown, public_rpc_urls, offered) => {
    vi.stubGlobal('location', { origin: 'https://jam.example' });
    const added: unknown[] = [];
    async function request({ method, params }) {
      if (method === 'wallet_switchEthereumChain') throw unknown;
      return method === 'eth_chainId' ? '0x61' : added.push(params[0].rpcUrls);
    }
    await switchNetwork({ request }, { ...NETWORK, public_rpc_urls });
    expect(added).toEqual([offered]);
  },
);
