import { ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { RepoCheck } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import type { Store } from '#src/store/database/database.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { CopyBox } from '#src/ui/copy-box.tsx';
import { OutsideLink } from '#src/ui/outside-link.tsx';
import { Note } from '#src/ui/states.tsx';
import { tx } from '#src/ui/tx.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { connectionsResource, leaveForGithub } from '../attest/github.ts';

export const REPO_PROOF_TEXTS = {
  title: t('Verify your repositories'),
  description: t(
    'A repository counts for one project, and only once you have shown that you control it.',
  ),
};

interface Props {
  store: Store;
  projectId: number;
  checks: RepoCheck[];
  /** Brings the person back to the submit dialog from GitHub. */
  flag?: 'open_submit_modal';
}

/** The two ways to prove control of each repository that still needs it. */
export function RepoProofs({ store, projectId, checks, flag }: Props): ReactNode {
  const oauth = useResource(connectionsResource).value?.github_oauth_enabled;
  const { busy, problem, run } = useTask();
  const [firstChecks] = useState(checks);
  const leave = (): Promise<void> => leaveForGithub(store, { flag, project_id: projectId });
  return (
    <>
      {oauth && (
        <div className="grid grid-cols-1 gap-2">
          <p>{t('If you are an admin of the repository, GitHub can confirm it.')}</p>
          <OnlineButton size="large" busy={busy} onClick={() => run(leave)}>
            {t('Verify with GitHub')}
          </OnlineButton>
          {problem && <Note problem>{problem}</Note>}
        </div>
      )}
      {checks.map(
        ({ repo_id, full_name, challenge }) =>
          challenge && (
            <section
              key={repo_id}
              aria-label={full_name}
              className="grid grid-cols-1 gap-2 rounded-xl border p-3"
            >
              <h3 className="truncate text-name">{full_name}</h3>
              <p className="text-muted">
                {oauth
                  ? tx(
                      'Not verified yet. You can also commit a file named {file} to any of its branches, with this code in it.',
                      { file: <code className="text-text">{challenge.file_name}</code> },
                    )
                  : tx(
                      'Not verified yet. Commit a file named {file} to any of its branches, with this code in it.',
                      { file: <code className="text-text">{challenge.file_name}</code> },
                    )}
              </p>
              {checks !== firstChecks && (
                <Note problem>
                  {t('No branch has that file with this code. Check both, and try again.')}
                </Note>
              )}
              <CopyBox label={t('Copy the code')} text={challenge.code} />
              <OutsideLink href={challenge.new_file_url} className={buttonClass({})}>
                {t('Add the file on GitHub')}
                <ExternalLink />
              </OutsideLink>
            </section>
          ),
      )}
    </>
  );
}
