import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { INFO_PAGES } from '#domain/contest/brand.ts';
import { t } from '#domain/language/t.ts';
import { infoPagePath } from '#domain/web/page-paths.ts';
import { SponsorName } from '#src/actions/basic/sponsor-name.tsx';
import { useContest } from '#src/queries/contest.ts';

/** The organiser's pages and the sponsors. */
export function BrandLinks(): ReactNode {
  const { pages = [], sponsors = [] } = useContest().brand ?? {};
  if (pages.length + sponsors.length === 0) return null;
  return (
    <div className="page-width flex folded:hidden flex-wrap items-center justify-between gap-x-8 gap-y-1 pb-2">
      {pages.length > 0 && (
        <nav aria-label={t('About the contest')} className="flex flex-wrap gap-x-4">
          {pages.map((page) => (
            <Link key={page} href={infoPagePath(page)} className="py-1 text-muted underline">
              {INFO_PAGES[page]}
            </Link>
          ))}
        </nav>
      )}
      {sponsors.length > 0 && (
        <section
          aria-label={t('Sponsors')}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls
          tabIndex={0}
          className="flex min-w-0 items-center gap-x-4 gap-y-2 whitespace-nowrap py-1 max-sm:overflow-x-auto sm:flex-wrap"
        >
          <span className="text-caption text-muted">{t('Sponsored by')}</span>
          {sponsors.map((sponsor) => (
            <SponsorName key={sponsor.id} sponsor={sponsor} />
          ))}
        </section>
      )}
    </div>
  );
}
