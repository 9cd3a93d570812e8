import { createHash } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import type { ApiEnv } from '../http/api.ts';
import type { Services } from '../services.ts';

const POLICY = [
  "default-src 'none'",
  // Dialogs and toasts insert style elements, and a shell that is cached cannot carry a nonce.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
  "script-src 'self'",
].join('; ');

const COMPANIONS = {
  'Cross-Origin-Opener-Policy': 'same-origin-allow-popups',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=(), payment=()',
  // Under `no-referrer` a form would send `Origin: null`, which the origin check refuses.
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

/** Give it the shell as it was built, before anyone's text is rendered into it. */
export function hashInlineScripts(shell: string): string[] {
  return [...shell.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script = '']) => {
    // A browser hashes the text after it has normalised the line ends.
    const hash = createHash('sha256').update(script.replace(/\r\n?/g, '\n'));
    return `'sha256-${hash.digest('base64')}'`;
  });
}

/** The service worker stores the shell with its headers, so the policy also holds offline. */
export function securityHeaders({ origins }: Services): MiddlewareHandler<ApiEnv> {
  const headers = Object.entries(COMPANIONS);
  if (origins[0]?.startsWith('https:')) {
    headers.push(['Strict-Transport-Security', 'max-age=31536000']);
  }
  return async (c, next) => {
    await next();

    c.res.headers.set(
      'Content-Security-Policy',
      [POLICY, ...(c.get('scriptHashes') ?? [])].join(' '),
    );
    for (const [name, value] of headers) c.res.headers.set(name, value);
  };
}
