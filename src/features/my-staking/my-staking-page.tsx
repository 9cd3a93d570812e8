import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { useTitle } from '#src/ui/use-title.ts';
import MyStaking, { type Section } from './my-staking.tsx';

const LABELS: Record<Section, string> = {
  dashboard: t('Overview'),
  positions: t('Positions'),
  buildCenter: t('Build Center'),
};

export default function MyStakingPage({ section }: { section: Section }): ReactNode {
  const { title } = usePageTexts();
  const sections: Section[] = ['dashboard', 'positions'];
  if (useContest().has_joined_whitelist || section === 'buildCenter') sections.push('buildCenter');
  useTitle(section === 'buildCenter' ? LABELS.buildCenter : t('My Staking'));
  return (
    <div className="page-width py-5">
      <BackLink href="/#builders">{title}</BackLink>
      <h1 className="text-title">{t('My Staking')}</h1>
      <nav aria-label={t('My Staking')} className="mb-5 flex flex-wrap gap-x-7 border-b">
        {sections.map((name) => (
          <Link
            key={name}
            href={PAGE_PATHS[name]}
            aria-current={name === section ? 'page' : undefined}
            className="-mb-px flex h-12 items-center border-transparent border-b-2 font-medium text-[0.875rem] text-muted hover:text-text aria-[current]:border-accent aria-[current]:text-text"
          >
            {LABELS[name]}
          </Link>
        ))}
      </nav>
      <MyStaking section={section} />
    </div>
  );
}
