import { t } from '#domain/language/t.ts';
import type { Api } from '#src/api/client.ts';
import { ApiError } from '#src/api/errors.ts';
import type { Store } from '../database/database.ts';

/** Sends an image that waits in the `files` table. */
export async function upload(
  store: Store,
  api: Api,
  id: string,
  headers: Record<string, string>,
): Promise<void> {
  const saved = await store.files.get(id);
  if (!saved) throw new ApiError(t('One of its images is no longer on this device.'), 400);
  const file = new Blob([saved.bytes]);
  await api.call('POST /api/uploads', { query: { id }, file, headers });
}
