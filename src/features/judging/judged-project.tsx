import { Box } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { formatMoment } from '#domain/text/display.ts';
import { shortenGaps } from '#domain/text/invisible.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { IndexPanel } from '#src/actions/contest/build-index/index-panel.tsx';
import { callersNote } from '#src/actions/contest/project/contract-proofs.tsx';
import { RepoSummary } from '#src/actions/contest/project/repo-summary.tsx';
import { ProjectLinks, Showcase } from '#src/actions/contest/project/showcase.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import type { Desk } from '#src/store/judging/desk.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { Button } from '#src/ui/button.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { EmptyState, Note } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { tx } from '#src/ui/tx.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { useTitle } from '#src/ui/use-title.ts';
import { ReviewForm } from './review-form.tsx';
import { judgedResource } from './save-ahead.ts';

const FIELD_WORDS: Record<string, string> = {
  cover_image_id: t('cover'),
  repo_ids: t('repositories'),
  video_url: t('video'),
  demo_url: t('demo link'),
  slides_url: t('slides'),
  screenshot_ids: t('screenshots'),
  on_chain_links: t('contracts'),
  title: t('title'),
  introduction: t('introduction'),
  story: t('story'),
  tags: t('tags'),
  teammates: t('teammates'),
};

const REVIEW = 'your-review';

interface Props {
  id: number;
  desk: Desk;
  locked: string | null;
}

export function JudgedProject({ id, desk, locked }: Props): ReactNode {
  const assignment = desk.assignments.find(({ project }) => project.id === id);
  const { value, error, retry } = useResource(assignment ? judgedResource(id) : null);
  const judged = useKept(value);
  useTitle(assignment?.project.title ?? t('Judging'));
  return (
    <div className="page-width pt-5 pb-20">
      <BackLink href={PAGE_PATHS.judging}>{t('Your projects')}</BackLink>
      {assignment ? (
        <div className="mt-3 grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_26rem]">
          <div className="grid grid-cols-1 gap-3">
            {judged ? <Entry {...judged} /> : <Unloaded error={error} retry={retry} />}
          </div>
          <div
            id={REVIEW}
            tabIndex={-1}
            className="scroll-mt-20 outline-none lg:sticky lg:top-20 lg:max-h-[calc(100dvh-6rem)] lg:overflow-y-auto"
          >
            <ReviewForm assignment={assignment} desk={desk} locked={locked} />
          </div>
        </div>
      ) : (
        <EmptyState icon={Box} title={t('This project was not dealt to you')} />
      )}
    </div>
  );
}

function goToReview(): void {
  const review = document.getElementById(REVIEW);
  review?.focus({ preventScroll: true });
  review?.scrollIntoView();
}

function Entry(judged: ReplyOf<'GET /api/judging/projects/{id}'>): ReactNode {
  const { project, stood_at, edited } = judged;
  const { title, track, owner, teammates, repos, on_chain_links: contracts } = project;
  const verdict = (isVerified: boolean) => (
    <Tag>{isVerified ? t('Verified') : t('Not verified')}</Tag>
  );
  return (
    <>
      <header className="card overflow-hidden">
        <img src={project.cover_image_url} alt="" className="h-28 w-full bg-raised object-cover" />
        <div className="wrap-anywhere grid grid-cols-1 gap-3 p-4 sm:p-6">
          <div className="flex flex-wrap items-start justify-between gap-3">
            <div className="min-w-0 flex-1 basis-[9rem]">
              <h1 className="text-stat">
                <bdi>{title}</bdi>
              </h1>
              <p className="text-muted">
                {named(track?.title)} ·{' '}
                {tx('by {names}', {
                  names: (
                    <bdi>{[owner, ...teammates].map(({ nickname }) => nickname).join(', ')}</bdi>
                  ),
                })}
              </p>
            </div>
            <Button className="lg:hidden" onClick={goToReview}>
              {t('Score it')}
            </Button>
          </div>
          <p dir="auto" className="whitespace-pre-wrap empty:hidden">
            {shortenGaps(project.introduction)}
          </p>
          <ProjectLinks project={project} />
          {stood_at && (
            <Note>
              {t('As it stood on {time}.', { time: formatMoment(Date.parse(stood_at)) })}{' '}
              {edited.length > 0 &&
                t('Edited since, and shown as it was: {fields}.', {
                  fields: edited.map((field) => FIELD_WORDS[field] ?? field).join(', '),
                })}
            </Note>
          )}
        </div>
      </header>
      <Showcase project={project} />
      {repos.length + contracts.length > 0 && (
        <Panel title={t('Repositories and contracts')} className="sm:px-6">
          <div className="grid grid-cols-1 gap-3">
            {repos.map((repo) => (
              <RepoSummary key={repo.id} repo={repo}>
                {verdict(repo.is_verified)}
              </RepoSummary>
            ))}
            {contracts.map((link) => (
              <div key={link.id} className="flex items-center gap-3">
                <div className="wrap-anywhere min-w-0 flex-1 text-caption">
                  <code>{link.address}</code>
                  <p className="text-muted">{callersNote(link)}</p>
                </div>
                {verdict(link.is_verified)}
              </div>
            ))}
          </div>
        </Panel>
      )}
      <IndexPanel subject={{ of: 'projects', id: project.id }} />
    </>
  );
}
