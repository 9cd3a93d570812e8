import { unescape as decode } from 'node:querystring';

/** Hiding a shorter value would also hide ordinary words. */
export const MIN_SECRET_LENGTH = 8;

const URLS = /\b(?!file:)([a-z][a-z0-9+]{1,15}):\/\/(?:[^\s"\\]*@)?([^\s"\\/?#]*)([^\s"\\]*)/gi;

/** Cuts every URL down to its host: passwords, API keys and OAuth codes travel in the rest. */
export function redactUrls(text: string): string {
  return text.replace(URLS, (_url, scheme: string, host: string, rest: string) =>
    rest.length > 1 ? `${scheme}://${host}/…` : `${scheme}://${host}${rest}`,
  );
}

/** Hides the parts of `url` that may be a key, where `text` quotes them without the rest. */
export function maskPartsOf(url: URL, text: string): string {
  const values = url.search
    .slice(1)
    .split('&')
    .map((pair) => pair.slice(pair.indexOf('=') + 1));
  return [...url.pathname.split('/'), ...values, url.username, url.password]
    .flatMap((part) => [part, decode(part)])
    .filter((part) => part.length >= MIN_SECRET_LENGTH)
    .sort((a, b) => b.length - a.length)
    .reduce((masked, part) => masked.replaceAll(part, '[secret]'), text);
}

/** An error and its causes in words that are safe to log, to store and to show an organiser. */
export function describeError(error: unknown): string {
  const lines: string[] = [];
  for (let link = error; link && lines.length < 5; link = (link as Error).cause) {
    const { shortMessage, details, message, code } = link as Record<string, unknown>;
    // viem's full message quotes the request, and drizzle's the values of the query.
    const text = shortMessage ? [shortMessage, details].join(' ') : String(message || code || link);
    const line = text.replace(/\nparams: .*/s, '').trim();
    if (lines.some((earlier) => earlier.includes(line))) break;
    lines.push(line);
  }
  return redactUrls(lines.join(' ← ')).replaceAll('\0', '').slice(0, 2000);
}
