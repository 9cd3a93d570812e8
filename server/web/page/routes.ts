import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { etag } from 'hono/etag';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { limitRequests } from '#server/platform/guards/rate-limits.ts';
import { hashInlineScripts } from '#server/platform/guards/security-headers.ts';
import type { Api, ApiContext } from '#server/platform/http/api.ts';
import { CACHED_FOR_GOOD } from '#server/platform/http/caching.ts';
import type { Services } from '#server/platform/services.ts';
import { addPreview, PREVIEWED } from '../previews/tags.ts';
import { fillShell } from './first-screen.ts';

const NOT_BUILT =
  'The page has not been built. Run `npm run build`. The API is at /api/openapi.json.';
const LOOKS_LIKE_A_FILE = /^\/assets\/|\.(js|css|map|json|webmanifest|png|svg|ico|woff2|txt)$/;

/** Register these last: they answer every path that nothing else has. */
export function pageRoutes(api: Api, services: Services, distFolder: string): void {
  const pageFolder = join(distFolder, 'page');
  const renderEntry = join(distFolder, 'render', 'render.js');

  async function sendShell(
    c: ApiContext,
    status: 200 | 404,
    fill = async (shell: string): Promise<string> => shell,
  ): Promise<Response> {
    const shell = await readFile(join(pageFolder, 'index.html'), 'utf8').catch(() => undefined);
    if (shell === undefined) return c.text(NOT_BUILT, 404);
    c.set('scriptHashes', hashInlineScripts(shell));
    return c.html(await fill(shell), status);
  }

  api.get('*', etag(), async (c, next) => {
    await next();
    // Asset names carry a hash of their content. Anything else may change under its name.
    const isForever = c.res.ok && c.req.path.startsWith('/assets/');
    c.header('Cache-Control', isForever ? CACHED_FOR_GOOD : 'no-cache');
  });

  api.get(PAGE_PATHS.contest, (c) =>
    sendShell(c, 200, async (shell) =>
      addPreview(services, 'contest', 'home', await fillShell(services, renderEntry, shell)),
    ),
  );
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
