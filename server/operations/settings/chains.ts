import type { Network } from '#domain/api/types.ts';

interface BuiltInChain extends Omit<Network, 'chain_id'> {
  rpc_urls: string[];
}

export const DEFAULT_CHAIN_ID = 97;

export const BUILT_IN_CHAINS: Record<number, BuiltInChain> = {
  56: {
    name: 'BNB Smart Chain',
    currency_symbol: 'BNB',
    is_testnet: false,
    explorer_url: 'https://bscscan.com',
    rpc_urls: ['https://bsc-dataseed.bnbchain.org', 'https://bsc-dataseed-public.bnbchain.org'],
  },
  97: {
    name: 'BNB Smart Chain Testnet',
    currency_symbol: 'tBNB',
    is_testnet: true,
    explorer_url: 'https://testnet.bscscan.com',
    rpc_urls: ['https://bsc-testnet-dataseed.bnbchain.org', 'https://bsc-testnet.bnbchain.org'],
  },
  204: {
    name: 'opBNB',
    currency_symbol: 'BNB',
    is_testnet: false,
    explorer_url: 'https://opbnb.bscscan.com',
    rpc_urls: ['https://opbnb-mainnet-rpc.bnbchain.org'],
  },
  5611: {
    name: 'opBNB Testnet',
    currency_symbol: 'tBNB',
    is_testnet: true,
    explorer_url: 'https://testnet.opbnbscan.com',
    rpc_urls: ['https://opbnb-testnet-rpc.bnbchain.org'],
  },
  31337: {
    name: 'Local chain',
    currency_symbol: 'ETH',
    is_testnet: true,
    explorer_url: null,
    rpc_urls: ['http://127.0.0.1:8545'],
  },
};
