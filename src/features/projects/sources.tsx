import { FileCode } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { UNREAD } from '#domain/building/unread-repo.ts';
import { t } from '#domain/language/t.ts';
import { ContractProofs, callersNote } from '#src/actions/contest/project/contract-proofs.tsx';
import { RepoSummary } from '#src/actions/contest/project/repo-summary.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useContest } from '#src/queries/contest.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';
import { OutsideLink } from '#src/ui/outside-link.tsx';
import { Panel } from '#src/ui/panel.tsx';

const VerifyReposDialog = lazy(() => import('./verify-repos-dialog.tsx'));

/** A project's repositories and contracts. Its owner can verify them here. */
export function Sources({
  project,
  owner,
}: {
  project: Project;
  owner: SignedIn | null;
}): ReactNode {
  const open = useSignedInDialog();
  const explorer = useContest().stake_contract.network.explorer_url;
  const { repos, on_chain_links: contracts } = project;
  return (
    <>
      {repos.length > 0 && (
        <Panel title={t('Repositories')} className="sm:px-6">
          <div className="grid grid-cols-1 gap-3">
            {repos.map((repo) => (
              <div key={repo.id}>
                <RepoSummary repo={repo}>
                  {owner && !repo.is_verified && !project.withdrawn_at ? (
                    <Button onClick={() => open(VerifyReposDialog, { projectId: project.id })}>
                      {t('Verify')}
                    </Button>
                  ) : (
                    <Verdict verified={repo.is_verified} />
                  )}
                </RepoSummary>
                {repo.unread && (
                  <p className="mt-1 ms-8 text-caption text-muted">
                    {t('{unread}. New work in it is not counted.', { unread: UNREAD[repo.unread] })}
                  </p>
                )}
              </div>
            ))}
          </div>
        </Panel>
      )}
      {contracts.length > 0 && (
        <Panel title={t('Contracts')} className="sm:px-6">
          {owner ? (
            <ContractProofs store={owner.store} project={project} />
          ) : (
            <ul className="grid grid-cols-1 gap-3">
              {contracts.map((link) => (
                <li key={link.id} className="flex items-center gap-3">
                  <FileCode className="size-5 text-muted" />
                  <div className="wrap-anywhere min-w-0 flex-1 text-caption">
                    <code>
                      {explorer ? (
                        <OutsideLink href={`${explorer}/address/${link.address}`}>
                          {link.address}
                        </OutsideLink>
                      ) : (
                        link.address
                      )}
                    </code>
                    <p className="text-muted">{callersNote(link)}</p>
                  </div>
                  <Verdict verified={link.is_verified} />
                </li>
              ))}
            </ul>
          )}
        </Panel>
      )}
    </>
  );
}

function Verdict({ verified }: { verified: boolean }): ReactNode {
  return (
    <span className={`shrink-0 text-caption ${verified ? 'text-success' : 'text-muted'}`}>
      {verified ? t('Verified') : t('Not verified')}
    </span>
  );
}
