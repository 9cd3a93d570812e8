import TOP_LEVEL_DOMAINS from 'tlds' with { type: 'json' };
import { SECOND_LINK } from '../links.ts';
import { unwrapPasted } from './pasted.ts';

const SCHEME = /^[a-z][a-z+-]*:(?!\d)/i;
const SITE_NAME = /^(?:[\w-]+\.)+([a-z]{2,}|xn--[a-z\d-]+)\.?$/;
const KNOWN_ENDINGS = new Set([...TOP_LEVEL_DOMAINS, 'example', 'test']);
/** These end in a real top-level domain, and are far more often files. */
const FILE_NAME = /^(?:[^/]+\.(?:mov|zip)|readme\.md)$/i;

/** The one http(s) link in a field, which may be typed without its scheme. */
export function parseWebLink(text: string): string | null {
  const typed = unwrapPasted(text)
    // Pasted after a prefix that was typed already, or pasted twice.
    .replace(/^https?:\/\/(?:www\.)?(?=https?:\/\/)/i, '')
    .replace(/^(https?:\/\/.+)\1$/i, '$1');
  if (/\s/.test(typed) || SECOND_LINK.test(typed.slice(1))) return null;
  try {
    const url = new URL(SCHEME.test(typed) ? typed : `https://${typed}`);
    return /^https?:$/.test(url.protocol) && namesSite(typed, url.hostname) ? url.href : null;
  } catch {
    return null;
  }
}

/** `URL` finds a host in nearly anything: it reads `1.5` as 1.0.0.5, and `@name` as a site. */
function namesSite(typed: string, hostname: string): boolean {
  const authority = /[^/\\?#]+/.exec(typed.replace(SCHEME, ''))?.[0] ?? '';
  if (authority.includes('@')) return false;
  if (/^[\d.]+$/.test(hostname)) return authority.split(':')[0] === hostname;
  const ending = SITE_NAME.exec(hostname)?.[1];
  if (!ending) return false;
  // With its scheme it is meant as a link, so a domain newer than the list still works.
  if (SCHEME.test(typed)) return true;
  return (KNOWN_ENDINGS.has(ending) || ending.startsWith('xn--')) && !FILE_NAME.test(typed);
}
