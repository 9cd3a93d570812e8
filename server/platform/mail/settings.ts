import { SettingsError } from '../startup-error.ts';

export interface MailSettings {
  host: string;
  port: number;
  /** TLS from the first byte. Otherwise STARTTLS is used where the server offers it. */
  secure: boolean;
  auth?: { user: string; pass: string };
  from: string;
}

const URL_RULE =
  'SMTP_URL (or mail.smtp_url) must look like smtp://user:password@host:587 or smtps://user:password@host:465, with special characters percent-encoded.';

/** Undefined unless `SMTP_URL` is set. */
export function mailSettingsIn(env: NodeJS.ProcessEnv): MailSettings | undefined {
  const text = env.SMTP_URL?.trim();
  if (!text) return undefined;
  if (!/^smtps?:\/\/[^/]/i.test(text) || !URL.canParse(text)) throw new SettingsError(URL_RULE);
  const from = env.MAIL_FROM?.trim() ?? '';
  if (!/^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/.test(from)) {
    throw new SettingsError(
      'Set MAIL_FROM (or mail.from) to the sender, such as "Contest <hi@example.org>".',
    );
  }
  const { protocol, hostname, port, username, password } = new URL(text);
  const secure = protocol === 'smtps:';
  return {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port) || (secure ? 465 : 587),
    secure,
    auth: username ? { user: decoded(username), pass: decoded(password) } : undefined,
    from,
  };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new SettingsError(URL_RULE);
  }
}
