import {
  CircleCheck,
  GitCommitHorizontal,
  GitMerge,
  type LucideIcon,
  Package,
  UserRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { IndexWeek, WeekEvidence } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { INDEX_RULES, pointsFor } from '#domain/scoring/index-rules.ts';
import { formatCount, formatDay, formatFixed } from '#domain/text/display.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { OutsideLink } from '#src/ui/outside-link.tsx';
import { Note } from '#src/ui/states.tsx';
import { type Subject, weekOf } from './subject.ts';
import { PARTS } from './week-chart.tsx';

type Evidence = WeekEvidence['counted'];

const STATES = { unread: t('Not read yet'), open: t('May still change'), frozen: t('Final') };
const ICONS: Record<Evidence['data'][number]['type'], LucideIcon> = {
  commit: GitCommitHorizontal,
  pull: GitMerge,
  release: Package,
  checks: CircleCheck,
  caller: UserRound,
};

const KINDS = {
  commit: t('commit'),
  pull: t('pull'),
  release: t('release'),
  checks: t('checks'),
  caller: t('caller'),
};

interface Props {
  subject: Subject;
  week: IndexWeek;
  /** Shown above the evidence, once that has loaded. */
  advice?(evidence: WeekEvidence): ReactNode;
}

export function WeekWorking({ subject, week, advice }: Props): ReactNode {
  const { value, error, retry } = useResource(weekOf(subject, week.week_start), serverChanged$);
  return (
    <section aria-label={t('The week’s working')} className="grid grid-cols-1 gap-3">
      <div className="flex items-baseline justify-between gap-3">
        <h3 className="text-name">
          {t('Week of {day} (UTC)', { day: formatDay(week.week_start) })}
        </h3>
        <p className="text-caption text-muted">{STATES[week.status]}</p>
      </div>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-3">
        {PARTS.map(({ part, label, colour }) => (
          <div key={part} className="rounded-xl bg-raised p-3">
            <h4 className="mb-2 flex items-center gap-2 text-name">
              <span className={`size-2.5 rounded-xs ${colour}`} />
              {label}
              <span className="ms-auto tabular-nums">{formatFixed(week[part], 1)}</span>
            </h4>
            <dl className="grid gap-1.5 text-caption">
              {INDEX_RULES.parts
                .filter((rule) => rule.part === part)
                .map((rule) => (
                  <div key={rule.count} className="flex justify-between gap-3">
                    <dt className="text-muted">
                      {rule.label}: <span className="text-text">{week.counts[rule.count]}</span>
                    </dt>
                    <dd className="whitespace-nowrap tabular-nums">
                      {formatFixed(pointsFor(rule, week.counts[rule.count]), 1)}/{rule.points}
                    </dd>
                  </div>
                ))}
            </dl>
          </div>
        ))}
      </div>
      {value && advice?.(value)}
      {value && <NotCounted repos={value.not_counted} />}
      {value?.is_withheld ? (
        <Note>
          {t('This builder’s links are hidden, so only they and the organiser see the evidence.')}
        </Note>
      ) : value ? (
        <div className="divide-y rounded-xl border">
          <EvidenceList title={t('What counted')} {...value.counted} />
          <EvidenceList title={t('What was left out')} {...value.left_out} />
        </div>
      ) : (
        <Unloaded error={error} retry={retry} rows={1} />
      )}
    </section>
  );
}

function NotCounted({ repos }: { repos: WeekEvidence['not_counted'] }): ReactNode {
  const title = t('Repositories not counted');
  if (!repos?.length) return null;
  return (
    <div className="rounded-xl border p-3">
      <h4 className="mb-2 text-name">{title}</h4>
      <ul aria-label={title} className="grid grid-cols-1 gap-2">
        {repos.map(({ source, reason }) => (
          <li key={source} className="wrap-anywhere">
            {worded(source)}
            <p className="text-caption text-muted">{worded(reason)}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}

function EvidenceList({ title, data, total }: Evidence & { title: string }): ReactNode {
  const rows = data.map((row, place) => ({ ...row, place }));
  return (
    <details>
      <summary className="cursor-pointer rounded-xl px-3 py-2.5 font-[550] -outline-offset-2">
        {title} ({formatCount(total)})
      </summary>
      <ul aria-label={title} className="grid grid-cols-1 gap-2.5 px-3 pt-1.5 pb-3">
        {rows.map(({ place, type, title: text, source, url, at, note }) => {
          const Icon = ICONS[type];
          return (
            <li key={place} className="flex gap-2.5">
              <Icon role="img" aria-label={KINDS[type]} className="mt-0.5 text-muted" />
              <div className="wrap-anywhere min-w-0">
                <p>{url ? <OutsideLink href={url}>{text}</OutsideLink> : text}</p>
                <p className="text-caption text-muted">
                  {[formatDay(at), source, worded(note)].filter(Boolean).join(' · ')}
                </p>
              </div>
            </li>
          );
        })}
        {total === 0 && <li className="text-muted">{t('Nothing.')}</li>}
        {total > data.length && (
          <li className="text-muted">
            {t('And {total} more.', { total: formatCount(total - data.length) })}
          </li>
        )}
      </ul>
    </details>
  );
}
