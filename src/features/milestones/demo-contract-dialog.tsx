import type { ReactNode } from 'react';
import { DEMO_CONTRACT_BYTECODE } from '#domain/abi/demo-bytecode.ts';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { warnUnverified } from '#src/actions/contest/project/contract-proofs.tsx';
import { TransactionFooter } from '#src/actions/contest/transaction/transaction-footer.tsx';
import { useTransaction } from '#src/actions/contest/transaction/use-transaction.ts';
import { DEPLOY_DEMO, deployedAt } from '#src/chain/plain-calls.ts';
import { useContest } from '#src/queries/contest.ts';
import { useRecalled } from '#src/queries/recall.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useStored } from '#src/queries/use-stored.ts';
import { serverChanged$ } from '#src/signals.ts';
import type { Store } from '#src/store/database/database.ts';
import { Button } from '#src/ui/button.tsx';
import { copyText } from '#src/ui/copy-text.ts';
import { Dialog } from '#src/ui/dialog.tsx';
import { Field } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';

interface Props {
  session: SignedIn;
  projectId: number;
  taskId: string;
}

/** Where this device last deployed it, so that a closed dialog loses no address. */
async function lastDeployment(store: Store): Promise<string> {
  const rows = await store.transactions.toCollection().sortBy('at');
  const last = rows.findLast(({ call, hash }) => call.type === 'deploy' && hash);
  return last ? deployedAt(last) : '';
}

export default function DemoContractDialog({ session, projectId, taskId }: Props): ReactNode {
  const { store } = session;
  const { close } = useDialogs();
  const { network } = useContest().stake_contract;
  const { busy, problem, run } = useTask();
  const [typed, setTyped, forget] = useRecalled('demo contract');
  const deployed = useStored('deployment', lastDeployment);
  const address = typed ?? deployed ?? '';
  const transaction = useTransaction(session, {
    onConfirmed: () => run(async () => verify(await lastDeployment(store))),
  });

  async function verify(contract_address: string): Promise<void> {
    const body = { project_id: projectId, task_id: taskId, contract_address };
    const { data } = await api
      .heldTo(store.viewer)
      .call('POST /api/contracts/verify-demo', { body });
    if (!data.result) return warnUnverified(data.reason ?? '');
    forget();
    serverChanged$.next();
    toast('success', t('Demo contract verified.'));
    close();
  }

  return (
    <Dialog
      title={t('Deploy a demo contract')}
      description={t('Put a small sample contract on {name}, from your wallet or the project’s.', {
        name: network.name,
      })}
      onClose={close}
    >
      {network.is_testnet && (
        <form
          className="grid grid-cols-1 gap-3"
          onSubmit={handleSubmit(() => transaction.submit(DEPLOY_DEMO))}
        >
          <TransactionFooter
            session={session}
            transaction={transaction}
            type="deploy"
            label={t('Deploy from my wallet')}
            disabled={transaction.step === 'confirmed'}
          />
        </form>
      )}
      <Button
        variant="ghost"
        onClick={() => copyText(DEMO_CONTRACT_BYTECODE, t('Bytecode copied'))}
      >
        {t('Copy its bytecode, to deploy it yourself')}
      </Button>
      <form className="border-t pt-4" onSubmit={handleSubmit(() => run(() => verify(address)))}>
        <Field
          label={t('Contract address')}
          placeholder="0x…"
          spellCheck={false}
          value={address}
          error={problem}
          onChange={({ target }) => setTyped(target.value)}
          action={
            <OnlineButton type="submit" className="h-10!" busy={busy} disabled={!address.trim()}>
              {t('Verify')}
            </OnlineButton>
          }
        />
      </form>
    </Dialog>
  );
}
