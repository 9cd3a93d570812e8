import { TriangleAlert } from 'lucide-react';
import { type ReactNode, startTransition, useEffect, useState } from 'react';
import type { Observable } from 'rxjs';
import { Router } from 'wouter';
import { t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { type Seed, SeedContext } from '#src/queries/seed.ts';
import { type Session, SessionProvider } from '#src/queries/session.tsx';
import { SyncProvider } from '#src/queries/sync.tsx';
import { Boundary } from '#src/ui/boundary.tsx';
import { Button } from '#src/ui/button.tsx';
import { leavePage } from '#src/ui/navigation.ts';
import { EmptyState } from '#src/ui/states.tsx';
import { Shell } from './shell.tsx';

interface Props {
  seed: Seed | null;
  /** The device's storage, if it has opened. The server has none, and its HTML does not wait. */
  opened?: Session;
  opened$?: Observable<Session>;
}

export function App({ opened$, ...first }: Props): ReactNode {
  const [opened, setOpened] = useState(first.opened);
  const [seed, setSeed] = useState(first.seed);
  const [crashed, setCrashed] = useState(false);
  useEffect(() => {
    startTransition(() => setSeed((held) => held && { ...held, builders: undefined }));
    const storage = opened$?.subscribe({
      next: (session) => startTransition(() => setOpened(session)),
      error: () => setCrashed(true),
    });
    return () => storage?.unsubscribe();
  }, [opened$]);
  if (crashed) return <Crashed />;
  return (
    <Boundary fallback={<Crashed />}>
      <Router ssrPath={seed?.renderedAt ? PAGE_PATHS.contest : undefined} aroundNav={leavePage}>
        <SeedContext value={seed}>
          <SessionProvider opened={opened}>
            <SyncProvider>
              <Shell />
            </SyncProvider>
          </SessionProvider>
        </SeedContext>
      </Router>
    </Boundary>
  );
}

function Crashed(): ReactNode {
  const text = t('Your stakes and waiting changes are safe.');
  return (
    <EmptyState icon={TriangleAlert} title={t('This page stopped working')} text={text}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t('Reload')}
      </Button>
    </EmptyState>
  );
}
