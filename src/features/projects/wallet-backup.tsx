import { useLiveQuery } from 'dexie-react-hooks';
import { lazy, type ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useSession } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';

const BackupDialog = lazy(() => import('#src/actions/session/wallet/backup-dialog.tsx'));

/** For whoever has the project's practice wallet on this device: its owner, or an earlier one. */
export function WalletBackup({ project }: { project: Project }): ReactNode {
  const accounts = useSession()?.accounts;
  const open = useSignedInDialog();
  const address = project.wallet?.address;
  const key = useLiveQuery(
    async () => address && accounts?.device.keyFor(address),
    [accounts, address],
  );
  if (key?.origin !== 'project') return null;
  return (
    <Button onClick={() => open(BackupDialog, { practiceKey: key })}>
      {t('Back up its wallet')}
    </Button>
  );
}
