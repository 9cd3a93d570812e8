import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Author } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { formatAge, formatCreated } from '#domain/text/display.ts';
import { authorPostsPath } from '#domain/web/page-paths.ts';
import { serverNow } from '#src/queries/server.ts';
import { useFromNow } from '#src/queries/use-now.ts';
import { Avatar } from '#src/ui/person.tsx';
import { BadgeIcons } from '#src/ui/tag.tsx';

interface Props {
  author: Author;
  createdAt: string;
  editedAt: string | null;
  children?: ReactNode;
}

export function Byline({ author, createdAt, editedAt, children }: Props): ReactNode {
  const created = Date.parse(createdAt);
  const age = useFromNow((now) => formatAge(now - created));
  return (
    <header className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
      <Avatar src={author.avatar} size={36} />
      <div className="min-w-[min(9rem,75%)] flex-1">
        <div className="flex items-center gap-1.5">
          <Link
            href={authorPostsPath(author.username)}
            className="truncate text-name hover:underline"
          >
            <bdi>{author.nickname}</bdi>
          </Link>
          <BadgeIcons badges={author.achievements} />
        </div>
        <p className="flex flex-wrap gap-x-1 text-caption text-muted">
          <span className="wrap-anywhere">
            @{author.username} ·{' '}
            <time dateTime={createdAt} title={formatCreated(created, serverNow())}>
              {age}
            </time>
          </span>
          {editedAt && (
            <span className="shrink-0" title={formatCreated(Date.parse(editedAt), serverNow())}>
              · {t('edited')}
            </span>
          )}
        </p>
      </div>
      {children}
    </header>
  );
}
