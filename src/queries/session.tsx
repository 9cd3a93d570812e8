import { useLiveQuery } from 'dexie-react-hooks';
import isEqual from 'fast-deep-equal';
import { createContext, type ReactNode, use, useLayoutEffect, useMemo, useState } from 'react';
import type { AuthUser } from '#domain/api/types.ts';
import { ONLY, readEntity } from '#src/store/cache/cache.ts';
import type { Accounts } from '#src/store/database/accounts.ts';
import type { Store } from '#src/store/database/database.ts';
import { RecallContext } from './recall.ts';
import { setViewer } from './server.ts';

export interface Session {
  accounts: Accounts;
  store: Store;
  user: AuthUser | null;
  /** Someone signed out on this device, and the server has yet to hear of it. */
  isLogoutDue: boolean;
}

export interface SignedIn extends Session {
  user: AuthUser;
}

const SessionContext = createContext<Session | null>(null);

interface Props {
  /** Who it was when the storage opened. Absent on the server, and until then. */
  opened?: Session;
  children: ReactNode;
}

export async function readSession(accounts: Accounts): Promise<Session> {
  const store = accounts.storeOf(await accounts.viewer());
  const [me, logoutDue] = await Promise.all([
    readEntity(store, 'me', ONLY),
    accounts.device.read('logoutDue'),
  ]);
  return { accounts, store, user: me?.value ?? null, isLogoutDue: logoutDue ?? false };
}

function isSame(a: Session, b: Session | undefined): boolean {
  return a.store === b?.store && a.isLogoutDue === b.isLogoutDue && isEqual(a.user, b.user);
}

/** The device database says who is signed in, so every tab follows a sign-in or a sign-out. */
export function SessionProvider({ opened, children }: Props): ReactNode {
  const latest = useLiveQuery(async () => opened && readSession(opened.accounts), [opened]);
  const next = latest ?? opened;
  // Nearly every component reads the session, so one that says nothing new is not passed on.
  const [session, setSession] = useState(next);
  if (next && !isSame(next, session)) setSession(next);
  // In step with the screen, and before any child's `useEffect` can write.
  useLayoutEffect(() => session && setViewer(session.store.viewer), [session]);
  const recalled = useMemo(() => new Map<string, unknown>(), [session?.store.viewer]);
  return (
    <SessionContext value={session ?? null}>
      <RecallContext value={recalled}>{children}</RecallContext>
    </SessionContext>
  );
}

/** Null on the server and until the device's storage has opened. */
export function useSession(): Session | null {
  return use(SessionContext);
}

export function useUser(): AuthUser | null {
  return useSession()?.user ?? null;
}
