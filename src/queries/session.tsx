import { useLiveQuery } from 'dexie-react-hooks';
import { createContext, type ReactNode, use } from 'react';
import type { AuthUser } from '../../domain/api/types.ts';
import type { Accounts } from '../store/accounts.ts';
import { ONLY, readEntity } from '../store/cache.ts';
import type { Store } from '../store/database.ts';

export interface Session {
  accounts: Accounts;
  store: Store;
  user: AuthUser | null;
}

export interface SignedIn extends Session {
  user: AuthUser;
}

const SessionContext = createContext<Session | null>(null);

interface Props {
  /** Absent on the server. */
  accounts?: Accounts;
  children: ReactNode;
}

/** The device database says who is signed in, so every tab follows a sign-in or a sign-out. */
export function SessionProvider({ accounts, children }: Props): ReactNode {
  const session = useLiveQuery(async () => {
    if (!accounts) return null;
    const store = accounts.storeOf(await accounts.viewer());
    return { accounts, store, user: (await readEntity(store, 'me', ONLY))?.value ?? null };
  }, [accounts]);
  return <SessionContext value={session ?? null}>{children}</SessionContext>;
}

/** Null on the server and until the device's storage has opened. */
export function useSession(): Session | null {
  return use(SessionContext);
}

export function useUser(): AuthUser | null {
  return useSession()?.user ?? null;
}
