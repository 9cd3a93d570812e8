import { type ReactNode, useState } from 'react';
import type { Observable } from 'rxjs';
import { Link } from 'wouter';
import type { JudgingPanel, ReplyOf } from '#domain/api/types.ts';
import { REVIEW_STATUS_LABELS } from '#domain/scoring/reviews.ts';
import { plural } from '#domain/text/display.ts';
import { projectPath } from '#domain/web/page-paths.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { Chip } from '#src/ui/choice.tsx';
import { Select } from '#src/ui/field.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { Entries, type Entry } from '../list.tsx';
import { Paged } from '../paged.tsx';

type Row = ReplyOf<'GET /api/admin/judging/ranking'>['data'][number];

const FILTERS = [
  [undefined, 'All'],
  ['too_few', 'Too few reviews'],
  ['disputed', 'Judges disagree'],
] as const;

function entryOf(row: Row, criteria: JudgingPanel['criteria']): Entry {
  const { id, title, project_name, place, reviews } = row;
  const scored = reviews.filter(({ status }) => status === 'scored').length;
  return {
    id,
    picture: (
      <span className="w-8 shrink-0 self-start text-name tabular-nums">{place?.rank ?? '–'}</span>
    ),
    name: (
      <Link href={projectPath(project_name)} className="inline-block min-h-6 hover:underline">
        {title}
      </Link>
    ),
    tags: [row.too_few && 'Too few reviews', row.disputed && 'Judges disagree'],
    detail: (
      <details>
        <summary className="min-h-6 cursor-pointer py-0.5 tabular-nums">
          {place && (
            <>
              <span className="text-text">Fair score {place.score.toFixed(2)}</span> · Plain mean{' '}
              {place.mean.toFixed(2)} (#{place.mean_rank}) ·{' '}
            </>
          )}
          {plural(scored, 'review')}
        </summary>
        <ul className="mt-1 grid grid-cols-1 gap-2 border-s ps-3">
          {reviews.map(({ judge_id, judge, status, score, marks, comment, for_team }) => (
            <li key={judge_id}>
              <bdi className="text-text">{judge}</bdi> · {REVIEW_STATUS_LABELS[status]}{' '}
              {score?.toFixed(2)}
              <p className="text-caption">
                {criteria
                  .flatMap((one) => (marks[one.id] ? `${one.name} ${marks[one.id]}` : []))
                  .join(' · ')}
              </p>
              {comment && (
                <p className="whitespace-pre-wrap">
                  {for_team ? 'For the team: ' : 'For organisers: '}
                  <bdi>{comment}</bdi>
                </p>
              )}
            </li>
          ))}
        </ul>
      </details>
    ),
  };
}

interface Props {
  panel: JudgingPanel;
  again$: Observable<unknown>;
}

export function RankingPanel({ panel: { criteria, groups }, again$ }: Props): ReactNode {
  const { tracks } = useContest();
  const [only, setOnly] = useState<(typeof FILTERS)[number][0]>();
  const [track_id, setTrack] = useState<number>();
  return (
    <Panel title="Ranking">
      <div className="mb-3 grid grid-cols-1 gap-3">
        <p className="text-muted">
          The fair score allows for judges who mark high or low. Only organisers see this.
        </p>
        {groups > 1 && (
          <Note>
            The judges fall into {groups} groups that have scored no project in common. Between
            groups, scores are compared as they were given.
          </Note>
        )}
        <div className="flex flex-wrap items-end gap-2">
          {FILTERS.map(([value, label]) => (
            <Chip key={label} pressed={value === only} onClick={() => setOnly(value)}>
              {label}
            </Chip>
          ))}
          <div className="w-full sm:ms-auto sm:w-56">
            <Select
              label="Track"
              onChange={({ target }) => setTrack(Number(target.value) || undefined)}
            >
              <option value="">All tracks</option>
              {tracks.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </Select>
          </div>
        </div>
      </div>
      <Paged
        query={`${only}:${track_id}`}
        load={(paging) =>
          api.call('GET /api/admin/judging/ranking', { query: { ...paging, only, track_id } })
        }
        again$={again$}
        empty="No such projects."
      >
        {(rows) => <Entries entries={rows.map((row) => entryOf(row, criteria))} />}
      </Paged>
    </Panel>
  );
}
