import { readImage } from '#src/actions/basic/images/read-image.ts';
import type { Api } from '#src/api/client.ts';
import { randomId } from '#src/store/database/database.ts';

/** A second try sends the same image, and so the same request. */
const uploadIds = new WeakMap<File, string>();

export async function uploadChosen(own: Api, chosen: File): Promise<string> {
  const file = new Blob([(await readImage(chosen)).bytes]);
  const id = uploadIds.get(chosen) ?? randomId();
  uploadIds.set(chosen, id);
  return (await own.call('POST /api/uploads', { file, query: { id } })).data.id;
}
