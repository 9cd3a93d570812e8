import { useEffect, useState } from 'react';
import { useSession } from '#src/queries/session.tsx';

/** Each image's address: the server's, or one for the file that waits on this device. */
export function useImageUrls(images: { id: string; url?: string }[]): (string | undefined)[] {
  const store = useSession()?.store;
  const [local, setLocal] = useState(new Map<string, string>());
  const waiting = images.flatMap(({ id, url }) => (url ? [] : id)).join();

  useEffect(() => {
    if (!store || !waiting) return;
    const reading = store.files.bulkGet(waiting.split(',')).then((files) => {
      const found = files.filter((file) => file !== undefined);
      return new Map(found.map(({ id, bytes }) => [id, URL.createObjectURL(new Blob([bytes]))]));
    });
    void reading.then(setLocal);
    return () => {
      void reading.then((urls) => urls.forEach(URL.revokeObjectURL));
    };
  }, [store, waiting]);

  return images.map(({ id, url }) => url || local.get(id));
}
