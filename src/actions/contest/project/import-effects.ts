import { fromPromise } from 'xstate';
import { type Imported, repoImportMachine } from '#machines/repo-import.ts';
import type { Api } from '#src/api/client.ts';

export function provideImport(
  api: Api,
  report: (imported: Imported) => void,
): typeof repoImportMachine {
  return repoImportMachine.provide({
    actors: {
      fetchRepo: fromPromise(async ({ input: { owner, repo } }) => {
        const body = { repo_owner_username: owner, repo_id: repo };
        return (await api.call('POST /api/repos/import', { body })).data;
      }),
    },
    actions: { report: (_, imported) => report(imported) },
  });
}
