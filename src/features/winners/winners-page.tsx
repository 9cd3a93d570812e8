import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Award } from '#domain/api/types.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { formatCount, formatExactAmount, formatMoment } from '#domain/text/display.ts';
import { profilePath, projectPath } from '#domain/web/page-paths.ts';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { useUser } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { winnersResource } from '#src/queries/winners.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { Figure } from '#src/ui/figure.tsx';
import { FlowingLines } from '#src/ui/flowing-lines.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Person } from '#src/ui/person.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { tx } from '#src/ui/tx.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { useTitle } from '#src/ui/use-title.ts';

export default function WinnersPage(): ReactNode {
  const { title } = usePageTexts();
  const { schedule } = useContest();
  const { value, error, retry } = useResource(winnersResource);
  const winners = useKept(value);
  const publishedAt = winners?.published_at;
  const heading = publishedAt ? t('Winners') : t('Awards');
  const dueAt = schedule?.winners_at;
  useTitle(heading);
  return (
    <div className="narrow-page">
      <BackLink href="/#builders">{title}</BackLink>
      <h1 className="text-title">{heading}</h1>
      {!winners ? (
        <Unloaded error={error} retry={retry} />
      ) : winners.data.length === 0 ? (
        <EmptyState icon={Trophy} title={t('This contest has no awards')} />
      ) : (
        <>
          <p className="text-muted">
            {publishedAt
              ? t('Announced on {time}.', { time: formatMoment(Date.parse(publishedAt)) })
              : dueAt
                ? t('The winners will be announced here, from {time}.', {
                    time: formatMoment(Date.parse(dueAt)),
                  })
                : t('The winners will be announced here.')}
          </p>
          {publishedAt && <OwnAwards />}
          <ul aria-label={heading} className="grid grid-cols-1 gap-3">
            {winners.data.map((award) => (
              <AwardCard key={award.id} award={award} isPublished={!!publishedAt} />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

function OwnAwards(): ReactNode {
  const { prize_currency } = usePageTexts();
  const prizes = useResource(useUser() && replyTo('GET /api/missions/prizes', {})).value;
  const awarded = BigInt(prizes?.awarded ?? 0);
  if (awarded === 0n) return null;
  return (
    <p className="card px-4 py-3 sm:px-6">
      {tx('Your awards come to {amount}. The organiser pays them with the other prizes.', {
        amount: (
          <strong className="text-success">
            {formatExactAmount(awarded)} {prize_currency}
          </strong>
        ),
      })}
    </p>
  );
}

function AwardCard({ award, isPublished }: { award: Award; isPublished: boolean }): ReactNode {
  const { name, amount, track_id, sponsor, project, people } = award;
  const { prize_currency } = usePageTexts();
  const track = useContest().tracks.find(({ id }) => id === track_id);
  return (
    <li className="card wrap-anywhere grid grid-cols-1 gap-4 p-4 sm:px-6">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Trophy className="box-content size-5 rounded-full bg-accent-soft p-2.5 text-accent-text" />
        <div className="min-w-32 flex-1">
          <h2 className="text-heading">
            <bdi>{named(name)}</bdi>
          </h2>
          <p className="text-muted">
            {named(track?.title) ?? t('Overall')}
            {sponsor && <> · {tx('From {sponsor}', { sponsor: <bdi>{sponsor}</bdi> })}</>}
            {isPublished && !project && people.length === 0 && ` · ${t('No winner')}`}
          </p>
        </div>
        {amount > 0 && (
          <Figure className="text-stat" value={formatCount(amount)} unit={prize_currency} />
        )}
      </div>
      {project && <WinningProject project={project} />}
      {people.length > 0 && (
        <ul aria-label={t('Won by')} className="flex flex-wrap gap-x-6 gap-y-3">
          {people.map((person) => (
            <li key={person.id} className="min-w-0">
              <Person person={person} href={profilePath(person.username)} />
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

function WinningProject({ project }: { project: NonNullable<Award['project']> }): ReactNode {
  return (
    <div className="relative flex gap-4 max-sm:flex-col sm:items-center">
      <img
        src={project.cover_image_url}
        alt=""
        loading="lazy"
        className="h-28 w-full shrink-0 rounded-lg bg-raised object-cover sm:w-52"
      />
      <div className="min-w-0">
        <Link
          href={projectPath(project.project_name)}
          className="text-stat after:absolute after:inset-0 hover:underline"
        >
          <bdi>{project.title}</bdi>
        </Link>
        <p className="line-clamp-3 text-muted">
          <FlowingLines text={project.introduction} />
        </p>
      </div>
    </div>
  );
}
