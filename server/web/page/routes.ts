import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { except } from 'hono/combine';
import { etag } from 'hono/etag';
import type { Offer } from '#domain/language/languages.ts';
import { SECOND } from '#domain/time.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { readLanguages } from '#server/contest/languages/settings.ts';
import { shareReads } from '#server/contest/lists/share-reads.ts';
import { limitRequests } from '#server/platform/guards/rate-limits.ts';
import { hashInlineScripts } from '#server/platform/guards/security-headers.ts';
import type { Api, ApiContext } from '#server/platform/http/api.ts';
import { CACHED_FOR_GOOD } from '#server/platform/http/caching.ts';
import { pack, takesGzip } from '#server/platform/http/send-json.ts';
import type { Services } from '#server/platform/services.ts';
import { addPreview, PREVIEWED } from '../previews/tags.ts';
import { fillShell } from './first-screen.ts';
import type { Reader } from './reader.ts';
import { addLanguage, readerFinder, readerOf } from './reader.ts';

const NOT_BUILT =
  'The page has not been built. Run `npm run build`. The API is at /api/openapi.json.';
const LOOKS_LIKE_A_FILE = /^\/assets\/|\.(js|css|map|json|webmanifest|png|svg|ico|woff2|txt)$/;

const VARY = 'Accept-Language, Cookie';

interface Rendered {
  html: string;
  packed: Buffer<ArrayBuffer>;
  tag: string;
  scriptHashes: string[];
}

/** Register these last: they answer every path that nothing else has. */
export function pageRoutes(api: Api, services: Services, distFolder: string): void {
  const pageFolder = join(distFolder, 'page');
  const renderEntry = join(distFolder, 'render', 'render.js');

  const findReader = readerFinder(services);
  const readShell = (): Promise<string | undefined> =>
    readFile(join(pageFolder, 'index.html'), 'utf8').catch(() => undefined);

  async function sendShell(
    c: ApiContext,
    status: 200 | 404,
    fill = async (shell: string): Promise<string> => shell,
  ): Promise<Response> {
    const shell = await readShell();
    if (shell === undefined) return c.text(NOT_BUILT, 404);
    c.set('scriptHashes', hashInlineScripts(shell));
    // The worker keeps this one for every language.
    if (c.req.path === '/index.html') return c.html(shell, status);
    c.header('Vary', VARY);
    return c.html(await fill(addLanguage(shell, await findReader(c))), status);
  }

  // Hashing a whole script for each request would tell a browser nothing that its name does not.
  api.get('*', except('/assets/*', etag()), async (c, next) => {
    await next();
    // Asset names carry a hash of their content. Anything else may change under its name.
    const isForever = c.res.ok && c.req.path.startsWith('/assets/');
    c.res.headers.set('Cache-Control', isForever ? CACHED_FOR_GOOD : 'no-cache');
  });

  // The HTML holds the server's time, which the page follows to within a second.
  const share = shareReads<{ offer: Offer; pages: Map<string, Promise<Rendered | undefined>> }>(
    services,
    SECOND,
  );
  async function render(reader: Reader): Promise<Rendered | undefined> {
    const shell = await readShell();
    if (shell === undefined) return undefined;
    const html = await addPreview(
      services,
      'contest',
      'home',
      await fillShell(services, renderEntry, addLanguage(shell, reader), reader),
    );
    const tag = `W/"${createHash('sha1').update(html).digest('hex')}"`;
    return {
      html,
      packed: await pack(html),
      tag,
      scriptHashes: hashInlineScripts(shell),
    };
  }
  api.get(PAGE_PATHS.contest, async (c) => {
    // Without a database the bare shell still works, from what the device has saved.
    const shared = await share('', async () => ({
      offer: await readLanguages(services.db),
      pages: new Map(),
    })).catch(() => undefined);
    const reader = readerOf(c, shared?.offer);
    const rendering = shared?.pages.get(reader.locale) ?? render(reader);
    shared?.pages.set(reader.locale, rendering);
    const page = await rendering;
    if (!page) return c.text(NOT_BUILT, 404);
    c.set('scriptHashes', page.scriptHashes);
    const headers = { 'Content-Type': 'text/html; charset=UTF-8', ETag: page.tag, Vary: VARY };
    if (!takesGzip(c)) return c.body(page.html, 200, headers);
    return c.body(page.packed, 200, { ...headers, 'Content-Encoding': 'gzip' });
  });
  for (const { path, kind, parameter } of PREVIEWED) {
    api.get(path, limitRequests, (c) =>
      sendShell(c, 200, (shell) =>
        addPreview(services, kind, (parameter && c.req.param(parameter)) ?? '', shell),
      ),
    );
  }
  // The service worker precaches the shell by its file name.
  for (const path of [...Object.values(PAGE_PATHS), '/index.html']) {
    api.get(path, (c) => sendShell(c, 200));
  }

  // Made on first use: the folder may be built after the server has started, or never.
  let files: MiddlewareHandler | undefined;
  api.get('*', (c, next) => {
    if (existsSync(pageFolder)) files ??= serveStatic({ root: pageFolder, precompressed: true });
    return files ? files(c, next) : next();
  });

  api.get('*', (c) =>
    LOOKS_LIKE_A_FILE.test(c.req.path) ? c.text('Not found', 404) : sendShell(c, 404),
  );
}
