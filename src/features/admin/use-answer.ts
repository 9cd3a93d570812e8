import { useState } from 'react';
import type { Observable } from 'rxjs';
import { type Loader, useLoader } from '#src/queries/use-loader.ts';

/** A reply that is held in memory alone, so nothing of the console stays on the device. */
export function useAnswer<Value>(
  key: string,
  ask: () => Promise<{ data: Value }>,
  again$?: Observable<unknown>,
): Loader & { value: Value | undefined } {
  const [last, setLast] = useState<{ askedAt: number; value?: Value }>({ askedAt: 0 });
  const loader = useLoader(
    key,
    async () => {
      const askedAt = performance.now();
      const { data: value } = await ask();
      setLast((held) => (held.askedAt > askedAt ? held : { askedAt, value }));
    },
    again$,
  );
  return { ...loader, value: loader.error ? undefined : last.value };
}
