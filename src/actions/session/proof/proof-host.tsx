import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { proofWanted$ } from '#src/queries/server.ts';
import { Boundary } from '#src/ui/boundary.tsx';

const ProofDialog = lazy(() => import('./proof-dialog.tsx'));

/** Asks over whatever is open, and not in its place, so that nothing typed there is lost. */
export function ProofHost(): ReactNode {
  const [waiting, setWaiting] = useState<((isProved: boolean) => void)[]>([]);
  useEffect(() => {
    const requests = proofWanted$.subscribe((settle) => setWaiting((held) => [...held, settle]));
    return () => requests.unsubscribe();
  }, []);

  function end(isProved: boolean): void {
    setWaiting((held) => held.filter((settle) => !waiting.includes(settle)));
    for (const settle of waiting) settle(isProved);
  }

  if (waiting.length === 0) return null;
  return (
    <Boundary onError={() => end(false)}>
      <Suspense>
        <ProofDialog end={end} />
      </Suspense>
    </Boundary>
  );
}
