import type { ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { formatMoment } from '#domain/text/display.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { api } from '#src/queries/server.ts';
import { serverChanged$ } from '#src/signals.ts';
import type { Store } from '#src/store/database/database.ts';
import { proveContract } from '#src/store/projects/project-proofs.ts';
import { CheckRow } from '#src/ui/check-row.tsx';
import { FieldError } from '#src/ui/field.tsx';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';

export const CONTRACT_PROOF_TEXTS = {
  title: t('Verify your contracts'),
  description: t(
    'Their callers count towards the build index once your wallet, or the project’s, is shown to have created them or to own them.',
  ),
};

export function warnUnverified(reason: string): void {
  toast('warning', t('Verification failed.'), { detail: worded(reason) });
}

export function callersNote({
  callers_since,
}: Project['on_chain_links'][number]): string | undefined {
  return (
    callers_since &&
    t('Callers count from {time}.', { time: formatMoment(Date.parse(callers_since)) })
  );
}

interface Props {
  store: Store;
  project: Project;
  taskId?: string;
}

export function ContractProofs(props: Props): ReactNode {
  return (
    <ul aria-label={t('Contracts')}>
      {props.project.on_chain_links.map((link) => (
        <Contract key={link.id} {...props} link={link} />
      ))}
    </ul>
  );
}

function Contract(props: Props & { link: Project['on_chain_links'][number] }): ReactNode {
  const { store, project, taskId: task_id, link } = props;
  const { busy, problem, run } = useTask();

  async function verify(): Promise<void> {
    const body = { project_id: project.id, onchain_link_id: link.id, task_id };
    const failure = await proveContract(store, api, body);
    if (failure === null) serverChanged$.next();
    else warnUnverified(failure);
  }

  return (
    <CheckRow
      done={link.is_verified}
      label={<code title={link.address}>{shortAddress(link.address)}</code>}
      detail={problem ? <FieldError>{problem}</FieldError> : callersNote(link)}
    >
      {link.is_verified ? (
        <span className="text-caption text-success">{t('Verified')}</span>
      ) : (
        <OnlineButton
          aria-label={t('Verify {address}', { address: link.address })}
          busy={busy}
          onClick={() => run(verify)}
        >
          {t('Verify')}
        </OnlineButton>
      )}
    </CheckRow>
  );
}
