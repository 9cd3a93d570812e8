import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { api } from '#src/queries/server.ts';
import type { Store } from '#src/store/database/database.ts';
import { unbindWallet } from '#src/store/projects/project-proofs.ts';
import { Button } from '#src/ui/button.tsx';
import { FieldError } from '#src/ui/field.tsx';
import { useTask } from '#src/ui/use-task.ts';

interface Props {
  store: Store;
  project: Project;
  onBind(): void;
}

/** The owner's view of a project's wallet: to connect, to remove, or fixed for good. */
export function ProjectWallet({ store, project, onBind }: Props): ReactNode {
  const { busy, problem, run } = useTask();
  const { wallet, submitted_at } = project;
  return (
    <>
      <div className="flex min-h-8 flex-wrap items-center gap-x-2.5">
        <Wallet className="text-muted" />
        <p className="min-w-[6rem] flex-1" title={wallet?.address}>
          {wallet
            ? t('Wallet {address}', { address: shortAddress(wallet.address) })
            : t('No wallet yet')}
          {submitted_at && (
            <span className="block text-caption text-muted">
              {t('The project wallet cannot be changed after submission.')}
            </span>
          )}
        </p>
        {!wallet && <Button onClick={onBind}>{t('Connect wallet')}</Button>}
        {wallet && !submitted_at && (
          <OnlineButton
            variant="ghost"
            busy={busy}
            onClick={() => run(() => unbindWallet(store, api, project))}
          >
            {t('Remove wallet')}
          </OnlineButton>
        )}
      </div>
      <FieldError>{problem}</FieldError>
    </>
  );
}
