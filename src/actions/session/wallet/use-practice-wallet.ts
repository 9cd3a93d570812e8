import { useLiveQuery } from 'dexie-react-hooks';
import { lazy } from 'react';
import { useSession } from '#src/queries/session.tsx';
import type { PracticeKey } from '#src/store/database/device.ts';
import { useSignedInDialog } from '../signed-in-dialog.tsx';

const BackupDialog = lazy(() => import('./backup-dialog.tsx'));
const KeepDialog = lazy(() => import('./keep-dialog.tsx'));

interface PracticeWallet {
  key: PracticeKey;
  keep(): void;
  backUp(): void;
}

/** The signed-in user's practice wallet: null if they have none here, undefined until known. */
export function usePracticeWallet(): PracticeWallet | null | undefined {
  const session = useSession();
  const open = useSignedInDialog();
  const device = session?.accounts.device;
  const address = session?.user?.wallet_address;
  const found = useLiveQuery(
    async () => ({ address, key: address ? await device?.keyFor(address) : undefined }),
    [device, address],
  );
  if (!found || found.address !== address) return undefined;
  const { key } = found;
  if (!key) return null;
  return {
    key,
    keep: () => open(KeepDialog, { practiceKey: key }),
    backUp: () => open(BackupDialog, { practiceKey: key }),
  };
}
