import { type ReactNode, useState } from 'react';
import type { RepoCheck } from '#domain/api/types.ts';
import { repoObstacle } from '#domain/building/repo-checks.ts';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { REPO_PROOF_TEXTS, RepoProofs } from '#src/actions/contest/project/repo-proofs.tsx';
import { messageOf } from '#src/api/errors.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useLoader } from '#src/queries/use-loader.ts';
import { serverChanged$ } from '#src/signals.ts';
import { checkRepos } from '#src/store/projects/project-proofs.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog, DialogActions } from '#src/ui/dialog.tsx';
import { Note, SkeletonRows } from '#src/ui/states.tsx';

interface Props {
  session: SignedIn;
  projectId: number;
}

export default function VerifyReposDialog({ session: { store }, projectId }: Props): ReactNode {
  const { close } = useDialogs();
  const [checks, setChecks] = useState<RepoCheck[]>();
  const { loading, error, retry } = useLoader('repos', async () => {
    setChecks(await checkRepos(api, projectId));
    serverChanged$.next();
  });
  const problem = error ? messageOf(error) : checks && repoObstacle(checks);
  const done = checks?.every((check) => check.validation_status === 'VERIFIED');
  return (
    <Dialog {...REPO_PROOF_TEXTS} onClose={close}>
      {!checks && loading && <SkeletonRows count={2} />}
      {problem && <Note problem>{problem}</Note>}
      {checks?.some((check) => check.challenge) && (
        <RepoProofs store={store} projectId={projectId} checks={checks} />
      )}
      {done && <p role="status">{t('Every repository is verified.')}</p>}
      <DialogActions>
        <Button variant="primary" busy={loading} onClick={done ? close : retry}>
          {done ? t('Done') : t('Check again')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
