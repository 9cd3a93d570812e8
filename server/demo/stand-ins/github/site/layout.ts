import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { STYLE } from '../../style.ts';
import type { Account } from '../records.ts';

export interface SiteEnv {
  /** The account that the surrounding site knows the visitor by. */
  Bindings: { linkedId?: number };
  Variables: { visitor: Account | undefined };
}

export type SiteContext = Context<SiteEnv>;
export type Html = ReturnType<typeof html>;

export function page(
  c: SiteContext,
  title: string,
  content: Html,
  status: ContentfulStatusCode = 200,
): Response | Promise<Response> {
  const { visitor } = c.var;
  const document = html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="/icon-192.png">
  <title>${title} · GitHub stand-in</title>
  <style>${raw(STYLE)}</style>
</head>
<body>
  <header>
    <p>
      <strong>A stand-in for GitHub.</strong> It is part of this demo, and nothing here is real.
      ${visitor && html`You are ${visitor.login}.`} <a href="/">Back to the contest</a>
    </p>
  </header>
  <main><h1>${title}</h1>${content}</main>
</body>
</html>`;
  return c.html(document, status);
}

export function problem(
  c: SiteContext,
  status: 400 | 403 | 404,
  sentence: string,
): Response | Promise<Response> {
  const title = status === 404 ? 'Not found' : 'That did not work';
  return page(c, title, html`<p role="alert">${sentence}</p>`, status);
}
