import { connectMail } from '#server/platform/mail/mailer.ts';
import type { MailSettings } from '#server/platform/mail/settings.ts';
import { describeError } from '#server/platform/redact.ts';
import { type Finding, failure, fine } from './finding.ts';

export async function checkMail(settings: MailSettings | undefined): Promise<Finding> {
  if (!settings) return fine('Not set up, so signing in by email is not offered.');
  const server = `${settings.host}:${settings.port}`;
  try {
    await connectMail(settings).verify();
    return fine(`${server} answers. Mail comes from ${settings.from}.`);
  } catch (error) {
    return Object(error).code === 'EAUTH'
      ? failure(`${server} refuses the credentials.`, 'Correct the user and password in SMTP_URL.')
      : failure(
          `${server} cannot take mail: ${describeError(error)}`,
          'Check the host and port in mail.smtp_url or SMTP_URL. Port 465 needs smtps://.',
        );
  }
}
