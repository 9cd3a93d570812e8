import { fromPromise } from 'xstate';
import type { Contest, Project } from '#domain/api/types.ts';
import type { SubmitProgress } from '#domain/building/journey.ts';
import { t } from '#domain/language/t.ts';
import { SubmitError, submitMachine } from '#machines/submit.ts';
import type { Api } from '#src/api/client.ts';
import { fieldErrors, messageOf } from '#src/api/errors.ts';
import { outdated$ } from '#src/signals.ts';
import type { Store } from '#src/store/database/database.ts';
import { endFlow, readFlow, saveFlow } from '#src/store/log/flows.ts';
import { checkRepos } from '#src/store/projects/project-proofs.ts';
import { ownProjects, saveProject } from '#src/store/projects/projects.ts';
import { toast } from '#src/ui/toast.ts';

export const pickerProjects = ownProjects(20);

/** Where the last visit left off, unless the person has now asked for another project. */
export async function whereToStart(store: Store, projectId?: number): Promise<SubmitProgress> {
  const left = await readFlow(store, { kind: 'submit' });
  const { step, trackId } = left ?? { step: 'choosing', trackId: null };
  const wanted = projectId ?? left?.projectId ?? null;
  return { step: wanted === left?.projectId ? step : 'choosing', projectId: wanted, trackId };
}

export function provideSubmit(
  store: Store,
  api: Api,
  contest: Pick<Contest, 'id' | 'name'>,
): typeof submitMachine {
  async function loadChosen({ projectId }: SubmitProgress): Promise<Project | undefined> {
    await pickerProjects.load(store, api);
    return (await pickerProjects.read(store))?.find(({ id }) => id === projectId);
  }

  return submitMachine.provide({
    actors: {
      ask: fromPromise(async ({ input }) => {
        const query = { contest_name: contest.name };
        const [{ data }, chosen] = await Promise.all([
          api.call('GET /api/submissions/status', { query }),
          loadChosen(input),
        ]);
        return {
          joined: data.has_joined_whitelist,
          count: data.submission_count,
          project: !chosen ? 'missing' : chosen.submitted_at ? 'submitted' : 'unsubmitted',
        };
      }),
      verify: fromPromise(async ({ input }) => {
        const checks = await checkRepos(api, input.projectId as number);
        const links = (await loadChosen(input))?.on_chain_links ?? [];
        return { checks, unprovenContracts: links.some((link) => !link.is_verified) };
      }),
      submit: fromPromise(async ({ input: { projectId: project_id, trackId: track_id } }) => {
        const body = { project_id, track_id, contest_id: contest.id };
        const request = api.call('POST /api/submissions', { body });
        await saveProject(store, await request.catch(sortProblems));
      }),
    },
    actions: {
      remember(_, progress) {
        // A dialog that was only looked at is nothing to come back to.
        if (progress.projectId === null && progress.trackId === null) return;
        saveFlow(store, { kind: 'submit', ...progress }).catch(console.warn);
      },
      finish() {
        endFlow(store, { kind: 'submit' }).catch(console.warn);
        toast('success', t('Project submitted successfully.'));
        outdated$.next();
      },
    },
  });
}

function sortProblems(error: unknown): never {
  const { project_id, track_id, contest_id } = fieldErrors(error);
  const other = contest_id ?? (project_id || track_id ? undefined : messageOf(error));
  throw new SubmitError({ project_id, track_id, other });
}
