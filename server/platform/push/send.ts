import { encrypt, generateRequestDetails, type PushSubscription } from 'web-push';
import { DAY, SECOND } from '#domain/time.ts';
import type { Services } from '../services.ts';
import { readPushKeys } from './keys.ts';

/** Those of Chrome and Chromium, Firefox, Safari and Edge. */
const KNOWN_HOST =
  /^((fcm\.googleapis|jmt17\.google)\.com|[\w.-]+\.(push\.services\.mozilla|push\.apple|notify\.windows)\.com)$/;

const TIMEOUT = 8 * SECOND;

/** An endpoint comes from a user. A server that has a stand-in sends to nothing else. */
export function isPushService(endpoint: string, standIn: string | undefined): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { href, protocol, host, username, password } = new URL(endpoint);
  if (standIn) return href.startsWith(`${standIn}/`);
  return protocol === 'https:' && KNOWN_HOST.test(host) && !username && !password;
}

export function canEncryptFor({ p256dh, auth }: PushSubscription['keys']): boolean {
  try {
    return !!encrypt(p256dh, auth, 'test', 'aes128gcm');
  } catch {
    return false;
  }
}

/** `gone` never works again, `later` may, and `refused` concerns this message. */
type Outcome = 'sent' | 'gone' | 'later' | 'refused';

export async function sendPush(
  { db, origins: [site], pushStandIn, log }: Services,
  subscription: PushSubscription,
  message: object,
): Promise<Outcome> {
  if (!isPushService(subscription.endpoint, pushStandIn)) return 'gone';
  const { publicKey, privateKey } = await readPushKeys(db);
  // Push services take only these two schemes for whom to contact.
  const subject = site?.startsWith('https:') ? site : 'mailto:nobody@buildstake.invalid';
  const { endpoint, method, headers, body } = generateRequestDetails(
    subscription,
    JSON.stringify(message),
    { vapidDetails: { subject, publicKey, privateKey }, TTL: DAY / SECOND },
  );
  const response = await fetch(endpoint, {
    method,
    headers,
    body: body && new Uint8Array(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch(() => null);
  if (!response) return 'later';
  await response.body?.cancel();
  const { ok, status } = response;
  if (ok) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  if (status === 429 || status >= 500) return 'later';
  log.warn({ status, host: new URL(endpoint).host }, 'A push service refused a message');
  return 'refused';
}
