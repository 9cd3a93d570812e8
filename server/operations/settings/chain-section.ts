import { z } from 'zod';
import { SECOND } from '#domain/time.ts';
import { BUILT_IN_CHAINS } from './chains.ts';
import { decimal, webAddress, whole, words } from './fields.ts';

const builtInIds = Object.keys(BUILT_IN_CHAINS).join(', ');
const NEEDED = ['name', 'currency_symbol', 'is_testnet'] as const;

/** A key may be in the user, the path, the query, or a part of the host that is no word. */
function isFitForWallets(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { href, host } = new URL(address);
  return href === `https://${host}/` && !/[a-z\d]{16}|[a-f\d]{8}/.test(host);
}

export const chainSection = z
  .strictObject({
    id: whole(1, Number.MAX_SAFE_INTEGER).describe(
      `Fixed at deploy. Built in: ${builtInIds}. Any other needs ${NEEDED.join(', ')}.`,
    ),
    name: words(60).optional(),
    currency_symbol: words(12).optional(),
    is_testnet: z.boolean().optional().describe('Testnets offer a wallet made in the browser.'),
    explorer_url: webAddress.overwrite((url) => url.replace(/\/$/, '')).optional(),
    rpc_urls: z
      .array(webAddress)
      .optional()
      .describe(
        'Tried in order. Wallets may be offered them: list any with a key in BUILDSTAKE_RPC_URLS instead.',
      ),
    poll_seconds: decimal(0.1, 60).default(2).describe('How often to look for a new block.'),
    quota: whole(1000, 1_000_000_000)
      .default(10_000)
      .describe('The requests that one RPC address allows in five minutes.'),
  })
  .transform((given, context) => {
    const chain = { ...BUILT_IN_CHAINS[given.id], ...given };
    const { name, currency_symbol, is_testnet, explorer_url = null } = chain;
    for (const key of NEEDED.filter((needed) => chain[needed] === undefined)) {
      const message = `is needed, as chain ${given.id} is not built in`;
      context.addIssue({ code: 'custom', path: [key], message });
    }
    if (!name || !currency_symbol || is_testnet === undefined) return z.NEVER;
    // The built-in ones are known to be public, where the file may name the organiser's own node.
    const offered = BUILT_IN_CHAINS[given.id]?.rpc_urls ?? given.rpc_urls ?? [];
    const public_rpc_urls = offered.filter(isFitForWallets);
    return {
      network: {
        chain_id: given.id,
        name,
        currency_symbol,
        is_testnet,
        explorer_url,
        public_rpc_urls,
      },
      rpcUrls: chain.rpc_urls ?? [],
      pollInterval: given.poll_seconds * SECOND,
      quota: given.quota,
    };
  });
