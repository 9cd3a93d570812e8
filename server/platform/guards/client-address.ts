import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

type Ip = ipaddr.IPv4 | ipaddr.IPv6;

const NAMED_RANGES = new Map([
  ['loopback', ['127.0.0.0/8', '::1/128']],
  ['private', ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7']],
]);

export function isProxyRule(rule: string): boolean {
  const [address = '', bits] = rule.split('/');
  if (isIP(address) === 0) return NAMED_RANGES.has(rule);
  return bits === undefined || ipaddr.isValidCIDR(rule);
}

function rangesOf(rule: string): [Ip, number][] {
  const whole = rule.includes('/') ? rule : `${rule}/${isIP(rule) === 4 ? 32 : 128}`;
  return (NAMED_RANGES.get(rule) ?? [whole]).map((range) => ipaddr.parseCIDR(range));
}

/** Some proxies add the port, and a dual-stack socket reports IPv4 as IPv6. */
function parse(text: string): Ip | undefined {
  const bare = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return isIP(bare) !== 0 && ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

/** One subscriber holds a whole IPv6 /64, so that counts as one address. */
function nameOf(ip: Ip): string {
  if (ip instanceof ipaddr.IPv4) return ip.toString();
  return `${new ipaddr.IPv6([...ip.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

/** The name that rate limits would give this address, if it is one. */
export function clientNamed(text: string): string | undefined {
  const ip = parse(text);
  return ip && nameOf(ip);
}

function trustIn(trustedProxies: readonly string[]): (ip: Ip) => boolean {
  const ranges = trustedProxies.flatMap(rangesOf);
  return (ip) => ranges.some(([base, bits]) => base.kind() === ip.kind() && ip.match(base, bits));
}

export function proxyChecker(trustedProxies: readonly string[]): (peer?: string) => boolean {
  const isTrusted = trustIn(trustedProxies);
  return (peer = '') => {
    const ip = parse(peer);
    return !!ip && isTrusted(ip);
  };
}

/**
 * The client is the nearest hop that is not a trusted proxy. Whatever lies further left in
 * `X-Forwarded-For` was written by the client itself.
 */
export function clientFinder(
  trustedProxies: readonly string[],
): (peer: string | undefined, forwardedFor: string | undefined) => string {
  const isTrusted = trustIn(trustedProxies);
  return (peer = '', forwardedFor = '') => {
    let client = parse(peer);
    if (!client) return 'unknown';
    for (const hop of forwardedFor.split(',').reverse()) {
      const earlier: Ip | undefined = isTrusted(client) ? parse(hop) : undefined;
      if (!earlier) break;
      client = earlier;
    }
    return nameOf(client);
  };
}
