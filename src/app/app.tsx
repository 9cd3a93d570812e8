import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Observable } from 'rxjs';
import { Router } from 'wouter';
import type { FirstScreen } from '../../domain/api/types.ts';
import { PAGE_PATHS } from '../../domain/page-paths.ts';
import { SeedContext } from '../queries/seed.ts';
import { SessionProvider } from '../queries/session.tsx';
import { SyncProvider } from '../queries/sync.tsx';
import type { Accounts } from '../store/accounts.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Button } from '../ui/button.tsx';
import { leavePage } from '../ui/navigation.ts';
import { EmptyState } from '../ui/states.tsx';
import { Shell } from './shell.tsx';

interface Props {
  seed: FirstScreen | null;
  /** The device's storage. The first render does not wait for it, and the server has none. */
  accounts$?: Observable<Accounts>;
}

export function App({ seed, accounts$ }: Props): ReactNode {
  const [accounts, setAccounts] = useState<Accounts>();
  useEffect(() => {
    const storage = accounts$?.subscribe(setAccounts);
    return () => storage?.unsubscribe();
  }, [accounts$]);
  return (
    <Boundary fallback={<Crashed />}>
      <Router ssrPath={seed ? PAGE_PATHS.contest : undefined} aroundNav={leavePage}>
        <SeedContext value={seed}>
          <SessionProvider accounts={accounts}>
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
  const text = 'Your stakes and waiting changes are safe.';
  return (
    <EmptyState icon={TriangleAlert} title="This page stopped working" text={text}>
      <Button variant="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </EmptyState>
  );
}
