import { expect, it } from 'vitest';
import { chainSection } from '#server/operations/settings/chain-section.ts';
import { BUILT_IN_CHAINS } from '#server/operations/settings/chains.ts';
import { chainIn } from '#server/operations/settings/environment.ts';

const OTHER = { id: 212, name: 'Makalu', currency_symbol: 'MAPO', is_testnet: true };
const offered = (chain: object, env = {}) =>
  chainIn(env, { chain: chainSection.parse(chain) }).network.public_rpc_urls;

it.each([56, 97, 204, 5611])('offers wallets the built-in endpoints of chain %i', (id) => {
  expect(offered({ id, rpc_urls: ['https://own.example'] })).toEqual(BUILT_IN_CHAINS[id].rpc_urls);
});

it('offers the file’s endpoints of another chain, but none that may hold a key', () => {
  const rpc_urls = [
    'https://rpc.example/v2/key',
    'https://rpc.example/?key=1',
    'https://user:key@rpc.example',
    'https://k3yzk3yzk3yzk3yz.rpc.example',
    'https://5f2c81d7-93ab-4c1e.rpc.example',
    'http://rpc.example',
    'https://testnet-rpc.example:8545',
  ];
  const env = { BUILDSTAKE_RPC_URLS: 'https://secret.example' };
  expect(offered({ ...OTHER, rpc_urls }, env)).toEqual(['https://testnet-rpc.example:8545']);
  expect(offered(OTHER, env)).toEqual([]);
  expect(offered({ id: 31337 })).toEqual([]);
});
