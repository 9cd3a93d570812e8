import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { ReplyOf } from '#domain/api/types.ts';
import { REPORT_CATEGORIES } from '#domain/contest/reports.ts';
import { formatMoment, plural } from '#domain/text/display.ts';
import { consolePersonPath } from '#domain/web/page-paths.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { hideForm, REASON } from '#src/actions/basic/forms/use-form.ts';
import { commentForm } from '#src/actions/session/organise/comment-form.ts';
import { api } from '#src/queries/server.ts';
import { inbox$ } from '#src/signals.ts';
import { Segmented } from '#src/ui/controls.tsx';
import { FlowingLines } from '#src/ui/flowing-lines.tsx';
import { type Entry, List } from './list.tsx';
import { banForm as banPersonForm } from './people-section.tsx';
import { banForm as banProjectForm } from './projects-section.tsx';

type Reported = ReplyOf<'GET /api/admin/reports'>['data'][number];

const VIEWS = [
  { value: 'waiting', label: 'Waiting' },
  { value: 'dealt_with', label: 'Dealt with' },
];

function dismissForm({ kind, id, count, newest_id }: Reported): DialogForm {
  return {
    title: `Dismiss ${plural(count, 'report')}?`,
    description: `The ${kind} stays, and nobody is told. A new report brings it back here.`,
    fields: [REASON],
    action: 'Dismiss',
    done: 'Dismissed.',
    send: ({ reason }) =>
      api.call('POST /api/admin/reports/dismissal', {
        body: { kind, id, up_to: newest_id, reason },
      }),
  };
}

function takeDownForm({ kind, id, title }: Reported): DialogForm | false {
  if (kind === 'post') return hideForm(id);
  if (kind === 'comment') return commentForm(id, true);
  const project = { id: Number(id), title, banned: false };
  return kind === 'project' && { ...banProjectForm(project), action: 'Ban project' };
}

function nameOf({ kind, title }: Reported): string {
  if (kind === 'comment') return 'A comment';
  return kind === 'post' ? title || 'A post' : title;
}

function Reports({ count, reports }: Reported): ReactNode {
  const categories = new Set(reports.map(({ category }) => REPORT_CATEGORIES[category]));
  return (
    <details>
      <summary className="cursor-pointer py-1.5 font-[550] text-text">
        {plural(count, 'report')}: {[...categories].join('; ')}
      </summary>
      <ul aria-label="Latest reports" className="grid grid-cols-1 gap-2.5 border-s ps-3">
        {reports.map(({ id, category, note, at, reporter }) => (
          <li key={id}>
            <p className="text-text empty:hidden">
              <FlowingLines text={note} />
            </p>
            <p className="text-caption leading-[1.5rem]">
              {REPORT_CATEGORIES[category]} ·{' '}
              {reporter ? (
                <Link href={consolePersonPath(reporter.id)} className="underline">
                  @{reporter.username}
                </Link>
              ) : (
                'Name withheld, as it is about you'
              )}{' '}
              · {formatMoment(Date.parse(at))}
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}

function entryOf(reported: Reported, isWaiting: boolean): Entry {
  const { kind, id, text, path, author, is_taken_down } = reported;
  const isWriting = kind === 'post' || kind === 'comment';
  return {
    id: `${kind}:${id}`,
    name: (
      <Link href={path} className="inline-block py-0.5 hover:underline">
        {nameOf(reported)}
      </Link>
    ),
    tags: [
      is_taken_down && (isWriting ? 'Hidden' : 'Banned'),
      author.banned && kind !== 'person' && `${isWriting ? 'Author' : 'Owner'} banned`,
    ],
    detail: (
      <>
        <p className="text-caption leading-[1.5rem] first-letter:uppercase">
          {kind}
          {kind === 'person' ? ' · ' : ' by '}
          <Link href={consolePersonPath(author.id)} className="underline">
            @{author.username}
          </Link>
        </p>
        <p className="line-clamp-4">
          <FlowingLines text={text} />
        </p>
        <Reports {...reported} />
      </>
    ),
    forms: [
      isWaiting && dismissForm(reported),
      !is_taken_down && takeDownForm(reported),
      !author.banned &&
        !author.is_organiser && {
          ...banPersonForm(author),
          action: kind === 'project' ? 'Ban owner' : isWriting ? 'Ban author' : 'Ban',
        },
    ],
  };
}

export function ReportsSection(): ReactNode {
  const [view, setView] = useState('waiting');
  const isWaiting = view === 'waiting';
  return (
    <div className="grid grid-cols-1 gap-3">
      <Segmented className="sm:w-64" label="Show" options={VIEWS} value={view} onChange={setView} />
      <List
        key={view}
        title="Reports"
        load={(paging) =>
          api.call('GET /api/admin/reports', { query: { ...paging, dealt_with: !isWaiting } })
        }
        again$={inbox$}
        entryOf={(reported) => entryOf(reported, isWaiting)}
        empty={isWaiting ? 'No report is waiting.' : 'Nothing has been dealt with yet.'}
      />
    </div>
  );
}
