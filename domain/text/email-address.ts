import { withoutInvisible } from './invisible.ts';
import { unwrapPasted } from './pasted.ts';

const DOMAIN = /(?<=@)[\p{L}\p{N}\p{M}.。-]+$/u;

/**
 * As it is stored, also from what a mail program copies: `Mira <Mira@example.org>`, or a `mailto:`
 * link. The domain is in ASCII, so that both spellings of `bücher.example` are one address.
 */
export function tidyEmail(typed: string): string {
  const plain = withoutInvisible(typed.normalize('NFKC'));
  const inner = (/<(.*)>/.exec(plain)?.[1] ?? plain).trim();
  // An address may start with a quote or a star, but cannot end in one.
  const bare = /[\p{L}\p{N}]$/u.test(inner) ? inner : unwrapPasted(inner);
  return bare
    .replace(/^mailto:\s*/i, '')
    .replace(DOMAIN, inAscii)
    .toLowerCase();
}

function inAscii(domain: string): string {
  try {
    return /^[ -~]*$/.test(domain) ? domain : new URL(`https://${domain}`).hostname;
  } catch {
    return domain;
  }
}

/** What HTML's rule lets by and mail does not: a stray dot, a long name, a domain of numbers. */
export function isMailable(address: string): boolean {
  return !/^\.|\.[.@]|^[^@]{65}|\.(?:\d+|.)$/.test(address);
}
