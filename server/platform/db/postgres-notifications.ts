import type pg from 'pg';
import { SECOND } from '#domain/time.ts';
import { CHANNEL } from './database.ts';
import type { PostgresSettings } from './postgres-settings.ts';

/**
 * Keeps one connection listening, and resolves to the function that closes it. Notifications
 * sent while it was down are lost, so `onReconnect` must assume that everything changed.
 */
export async function hearNotifications(
  settings: PostgresSettings,
  onTopic: (topic: string) => void,
  onReconnect: () => void,
): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  function reconnectSoon(): void {
    clearTimeout(retry);
    if (!closed) retry = setTimeout(() => connect().then(onReconnect, reconnectSoon), SECOND);
  }

  async function connect(): Promise<void> {
    client = new settings.Client(settings);
    client.on('notification', ({ payload }) => onTopic(payload ?? ''));
    client.on('error', reconnectSoon);
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }

  await connect();
  return async () => {
    closed = true;
    clearTimeout(retry);
    await client.end();
  };
}
