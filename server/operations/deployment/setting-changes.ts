import { formatEther } from 'viem';
import { SECOND } from '#domain/time.ts';
import type { Settings } from '../settings/schema.ts';
import { asSetting } from './fixed-settings.ts';

const LONGEST_VALUE = 200;

const hostOf = (url: string): string | null => (URL.canParse(url) ? new URL(url).host : null);

function entriesOf(key: string, value: unknown): [string, string][] {
  if (value === null || value === undefined) return [];
  if (value instanceof Date) return [[key, asSetting(value)]];
  if (typeof value === 'bigint') return [[key, formatEther(value)]];
  if (typeof value !== 'object' || Array.isArray(value)) return [[key, JSON.stringify(value)]];
  return Object.entries(value).flatMap(([name, part]) => entriesOf(`${key}.${name}`, part));
}

/** Each value under its key in the file. It leaves out where a replica listens, and any secret. */
export function listSettings(settings: Settings): Record<string, string> {
  const { $schema, organisers, server, chain, mail, ...plain } = settings;
  const { chain_id, public_rpc_urls, ...network } = chain.network;
  const shown = {
    ...plain,
    server: { trusted_proxies: server.trusted_proxies },
    chain: {
      ...network,
      rpc_urls: chain.rpcUrls.map(hostOf),
      poll_seconds: chain.pollInterval / SECOND,
      quota: chain.quota,
    },
    mail: { from: mail.from, smtp_url: hostOf(mail.smtp_url ?? '') },
  };
  return Object.fromEntries(Object.entries(shown).flatMap((entry) => entriesOf(...entry)));
}

/** As `max_submissions from 3 to 5`. */
export function changesBetween(before: Record<string, string>, after: typeof before): string[] {
  const show = (value = 'nothing'): string => {
    const characters = [...value];
    const start = characters.slice(0, LONGEST_VALUE).join('');
    return characters.length > LONGEST_VALUE ? `${start}…` : value;
  };
  return Object.keys({ ...after, ...before })
    .filter((key) => before[key] !== after[key])
    .map((key) => `${key} from ${show(before[key])} to ${show(after[key])}`);
}
