import { FolderGit2, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Repo } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { formatStars } from '#domain/text/display.ts';
import { OutsideLink } from '#src/ui/outside-link.tsx';

/** `children` sit at its end. */
export function RepoSummary({ repo, children }: { repo: Repo; children?: ReactNode }): ReactNode {
  return (
    <div className="flex items-center gap-3">
      <FolderGit2 className="size-5 text-muted" />
      <div className="min-w-0 flex-1">
        <OutsideLink href={repo.html_url} className="block truncate text-name hover:underline">
          {repo.full_name}
        </OutsideLink>
        <p className="flex items-center gap-1 text-caption text-muted">
          <Star role="img" aria-label={t('Stars')} className="size-3" />
          <span className="truncate">
            {[formatStars(repo.stargazers_count), repo.language, repo.description]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </p>
      </div>
      {children}
    </div>
  );
}
