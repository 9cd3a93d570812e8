import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ProjectDraft } from '#domain/building/journey.ts';
import { MAX_REPOS } from '#domain/building/project.ts';
import { t } from '#domain/language/t.ts';
import type { Imported } from '#machines/repo-import.ts';
import { RepoImport } from '#src/actions/contest/project/repo-import.tsx';
import { RepoSummary } from '#src/actions/contest/project/repo-summary.tsx';
import type { Edit } from '#src/queries/use-typed.ts';
import { Button } from '#src/ui/button.tsx';
import { FieldError } from '#src/ui/field.tsx';
import { firstTap } from '#src/ui/first-tap.ts';

interface Props {
  draft: ProjectDraft;
  edit: Edit<ProjectDraft>;
  error: string | undefined;
}

export function ReposField({ draft: { repos, repoUrl }, edit, error }: Props): ReactNode {
  // Each import leaves an empty field for the next.
  const [imports, setImports] = useState(0);

  function take({ url, repo }: Imported): void {
    const others = repos.filter(({ id }) => id !== repo?.id);
    edit(repo ? { repoUrl: '', repos: [...others, repo] } : { repoUrl: url });
    if (repo) setImports(imports + 1);
  }

  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-3 rounded-xl border p-3 pt-2">
      <legend className="px-1 text-caption text-muted">{t('Repositories')}</legend>
      {repos.map((repo) => (
        <RepoSummary key={repo.id} repo={repo}>
          <Button
            variant="ghost"
            size="icon"
            aria-label={t('Remove {full_name}', { full_name: repo.full_name })}
            onClick={firstTap(() => edit({ repos: repos.filter(({ id }) => id !== repo.id) }))}
          >
            <X />
          </Button>
        </RepoSummary>
      ))}
      {repos.length < MAX_REPOS && (
        <RepoImport
          key={imports}
          start={{ url: repoUrl, repo: null }}
          autoFocus={imports > 0}
          onChange={take}
        />
      )}
      <FieldError>{error}</FieldError>
    </fieldset>
  );
}
