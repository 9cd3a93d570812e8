import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Award } from '#domain/api/types.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { Tag } from '#src/ui/tag.tsx';

/** `plain` is for a card that is one link already. */
export function AwardBadges({ awards, plain }: { awards: Award[]; plain?: boolean }): ReactNode {
  if (awards.length === 0) return null;
  return (
    <ul aria-label={t('Awards')} className="flex flex-wrap gap-x-1">
      {awards.map(({ id, name }) => {
        const badge = (
          <Tag accent>
            <Trophy />
            <bdi className="truncate">{named(name)}</bdi>
          </Tag>
        );
        return (
          <li key={id} className="flex min-h-6 max-w-full items-center">
            {plain ? (
              badge
            ) : (
              <Link href={PAGE_PATHS.winners} className="flex min-w-0 py-0.5 hover:underline">
                {badge}
              </Link>
            )}
          </li>
        );
      })}
    </ul>
  );
}
