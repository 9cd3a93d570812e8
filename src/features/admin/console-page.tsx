import { Lock } from 'lucide-react';
import { Activity, type ComponentType, type ReactNode, useEffect, useRef } from 'react';
import { Link, Redirect } from 'wouter';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { usePageTexts } from '#src/queries/contest.ts';
import { useSession } from '#src/queries/session.tsx';
import { BackLink } from '#src/ui/back-link.tsx';
import { Button } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { useTitle } from '#src/ui/use-title.ts';
import { AnnouncementsSection } from './announcements-section.tsx';
import { AuditSection } from './audit-section.tsx';
import { AwardsSection } from './awards-section.tsx';
import { BrandingSection } from './branding-section.tsx';
import { GamingSection } from './gaming-section.tsx';
import { HealthSection } from './health-section.tsx';
import { InvitationsSection } from './invitations-section.tsx';
import { JudgingSection } from './judging/judging-section.tsx';
import { LabelsSection } from './labels-section.tsx';
import { OverviewSection } from './overview-section.tsx';
import { PageTextsSection, type Preview } from './page-texts-section.tsx';
import { PeopleSection } from './people-section.tsx';
import { PersonPage } from './person-page.tsx';
import { PostsSection } from './posts-section.tsx';
import { PrizesSection } from './prizes-section.tsx';
import { ProgramsSection } from './programs-section.tsx';
import { ProjectsSection } from './projects-section.tsx';
import { ReportsSection } from './reports-section.tsx';
import { ResultsSection } from './results-section.tsx';
import { SeasonSection } from './season-section.tsx';

const SECTIONS: { name: string; label: string; View: ComponentType<Preview> }[] = [
  { name: 'campaign', label: 'Campaign', View: PageTextsSection },
  { name: 'branding', label: 'Branding', View: BrandingSection },
  { name: 'season', label: 'Season', View: SeasonSection },
  { name: 'programs', label: 'Programs', View: ProgramsSection },
  { name: 'labels', label: 'Tags and topics', View: LabelsSection },
  { name: 'overview', label: 'Overview', View: OverviewSection },
  { name: 'announcements', label: 'Announcements', View: AnnouncementsSection },
  { name: 'reports', label: 'Reports', View: ReportsSection },
  { name: 'posts', label: 'Posts', View: PostsSection },
  { name: 'people', label: 'People', View: PeopleSection },
  { name: 'invitations', label: 'Invitations', View: InvitationsSection },
  { name: 'projects', label: 'Projects', View: ProjectsSection },
  { name: 'gaming', label: 'Worth a look', View: GamingSection },
  { name: 'judging', label: 'Judging', View: JudgingSection },
  { name: 'awards', label: 'Awards', View: AwardsSection },
  { name: 'prizes', label: 'Prizes', View: PrizesSection },
  { name: 'results', label: 'Results', View: ResultsSection },
  { name: 'health', label: 'Health', View: HealthSection },
  { name: 'audit', label: 'Audit log', View: AuditSection },
];

export function ConsolePage({
  section = 'campaign',
  personId,
  Hero,
}: Preview & { section?: string; personId?: string }): ReactNode {
  const session = useSession();
  const gate = useGate();
  const { title } = usePageTexts();
  useTitle('Console');
  if (!SECTIONS.some(({ name }) => name === section))
    return <Redirect to={PAGE_PATHS.console} replace />;
  if (!session) return null;
  const { user } = session;
  return (
    <div className="page-width pt-5 pb-20">
      <BackLink href="/#builders">{title}</BackLink>
      <h1 className="text-title">Console</h1>
      {user?.is_organiser ? (
        <>
          <Sections key={section} current={section} />
          {personId && <PersonPage key={`${user.id}:${personId}`} id={personId} />}
          {/* A section that is left keeps what was typed in it, and asks the server nothing. */}
          {SECTIONS.map(({ name, View }) => (
            <Activity
              key={`${user.id}:${name}`}
              mode={name === section && !personId ? 'visible' : 'hidden'}
            >
              <View Hero={Hero} />
            </Activity>
          ))}
        </>
      ) : (
        <EmptyState
          icon={Lock}
          title="For organisers only"
          text="Sign in with an organiser’s wallet."
        >
          {!user && (
            <Button variant="primary" onClick={() => gate()}>
              Sign in
            </Button>
          )}
        </EmptyState>
      )}
    </div>
  );
}

function Sections({ current }: { current: string }): ReactNode {
  const shown = useRef<HTMLAnchorElement>(null);
  useEffect(() => void shown.current?.scrollIntoView({ inline: 'center', block: 'nearest' }), []);
  return (
    <nav
      aria-label="Console"
      className="mb-5 flex gap-x-4 sm:gap-x-7 overflow-x-auto border-b [scrollbar-width:none] lg:flex-wrap max-lg:mask-r-from-[calc(100%-3rem)] max-lg:pe-12"
    >
      {SECTIONS.map(({ name, label }) => (
        <Link
          key={name}
          ref={name === current ? shown : undefined}
          href={`${PAGE_PATHS.console}/${name}`}
          aria-current={name === current ? 'page' : undefined}
          className="flex h-12 shrink-0 items-center border-transparent border-b-2 font-medium text-[0.875rem] text-muted -outline-offset-2 hover:text-text aria-[current]:border-accent aria-[current]:text-text"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
