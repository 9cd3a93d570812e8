import { html, raw } from 'hono/html';
import type { Api } from '#server/platform/http/api.ts';
import type { Letter, Mailer } from '#server/platform/mail/mailer.ts';
import { STYLE } from '../style.ts';

const INBOX_PATH = '/api/demo/inbox';
const LETTERS_KEPT = 50;

export interface Inbox extends Mailer {
  /** Newest first. They last until the process ends. */
  letters: Letter[];
}

/** Takes the place of an SMTP server. */
export function createInbox(): Inbox {
  const letters: Letter[] = [];
  return {
    letters,
    inboxUrl: INBOX_PATH,
    async send(letter) {
      letters.unshift(letter);
      letters.splice(LETTERS_KEPT);
    },
  };
}

export function inboxRoutes(api: Api, { letters }: Inbox): void {
  api.get(INBOX_PATH, (c) => {
    const items = letters.map(
      ({ to, subject, text }) =>
        html`<li><strong>${subject}</strong><small>To ${to}</small><pre>${text}</pre></li>`,
    );
    return c.html(html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="/icon-192.png">
  <title>Demo inbox</title>
  <style>${raw(STYLE)}</style>
</head>
<body>
  <header>
    <p>
      <strong>A stand-in for everyone’s mail.</strong> This demo sends none.
      <a href="/">Back to the contest</a>
    </p>
  </header>
  <main>
    <h1>Demo inbox</h1>
    <p><a href="${INBOX_PATH}">Check for new mail</a></p>
    ${items.length > 0 ? html`<ul>${items}</ul>` : html`<p>No mail yet.</p>`}
  </main>
</body>
</html>`);
  });
}
