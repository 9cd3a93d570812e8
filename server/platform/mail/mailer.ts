import { createTransport } from 'nodemailer';
import { SECOND } from '#domain/time.ts';
import type { MailSettings } from './settings.ts';

export interface Letter {
  to: string;
  subject: string;
  text: string;
  /** Only ever made from `text`, so nothing that a person wrote can become markup. */
  html?: string;
  headers?: Record<string, string>;
}

export interface Mailer {
  send(letter: Letter): Promise<unknown>;
  /** Where mail can be read, if it never leaves this server. */
  inboxUrl?: string;
}

/** Short enough for the page, which waits 20 s, to hear why. */
const TIMEOUT = 8 * SECOND;

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;

export function connectMail({ from, ...server }: MailSettings): Mailer & {
  /** Connects and signs in, and sends nothing. */
  verify(): Promise<unknown>;
} {
  const transport = createTransport({
    ...server,
    // A password never crosses a network in the clear.
    requireTLS: !!server.auth && !LOOPBACK.test(server.host),
    dnsTimeout: TIMEOUT,
    connectionTimeout: TIMEOUT,
    greetingTimeout: TIMEOUT,
    socketTimeout: TIMEOUT,
  });
  return {
    send: ({ to, ...letter }) =>
      transport.sendMail({ ...letter, from, to: { name: '', address: to } }),
    verify: () => transport.verify(),
  };
}
