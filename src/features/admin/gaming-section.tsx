import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Finding } from '#domain/api/types.ts';
import { formatCount, formatMoment } from '#domain/text/display.ts';
import { profilePath, projectPath } from '#domain/web/page-paths.ts';
import { api } from '#src/queries/server.ts';
import { OutsideLink } from '#src/ui/outside-link.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { Entries, type Entry } from './list.tsx';
import { Nothing } from './paged.tsx';
import { Unanswered } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

const PATTERNS: Record<Finding['pattern'], string> = {
  pair: 'Two accounts that serve each other',
  team_funded: 'Callers funded by the team',
  faucet_funded: 'Callers funded by the faucet',
  same_days: 'Callers who keep the same days',
  stakers: 'Stakers made together',
};

function Evidence({ pattern, evidence: { data, total } }: Finding): ReactNode {
  const shown = data.length < total ? `the latest ${data.length} of ` : '';
  return (
    <details>
      <summary className="cursor-pointer py-1.5 font-[550] text-text">
        Evidence ({shown}
        {formatCount(total)})
      </summary>
      <ul aria-label="Evidence" className="grid gap-2.5 pt-1">
        {data.map(({ who, username, note, at, url }) => (
          <li key={`${who} ${at} ${note}`}>
            <p className="text-text">{who}</p>
            <p>{note}</p>
            <p className="flex flex-wrap gap-x-3 text-caption leading-[1.5rem] [&>a]:underline">
              {formatMoment(Date.parse(at))}
              {username && <Link href={profilePath(username)}>@{username}</Link>}
              {url && (
                <OutsideLink href={url}>
                  {pattern === 'pair' ? 'Pull request' : 'Transaction'}
                </OutsideLink>
              )}
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}

function entryOf(finding: Finding, id: number): Entry {
  const { pattern, entrants, summary } = finding;
  return {
    id,
    name: PATTERNS[pattern],
    tags: [entrants.some(({ is_demo }) => is_demo) && 'Demo'],
    detail: (
      <>
        <p className="flex flex-wrap gap-x-3 leading-[1.5rem]">
          {entrants.map(({ kind, name, title, is_banned }) => {
            const path = kind === 'builder' ? profilePath(name) : projectPath(name);
            return (
              <Link key={path} href={path} className="text-text underline">
                <bdi>{title}</bdi>
                {is_banned && ' (banned)'}
              </Link>
            );
          })}
        </p>
        <p>{summary}</p>
        <Evidence {...finding} />
      </>
    ),
  };
}

export function GamingSection(): ReactNode {
  const { value, ...loader } = useAnswer('gaming', () => api.call('GET /api/admin/gaming', {}));
  if (!value) return <Unanswered {...loader} />;
  const { data, total } = value;
  return (
    <Panel
      title="Worth a look"
      aside={total > data.length && `The largest ${data.length} of ${formatCount(total)}`}
    >
      <div className="mb-3">
        <Note>
          These patterns are signs of gaming, not proof, and a careful cheat shows none. Nothing
          here changes a score or a prize. To act, ban or exclude under People and Projects before
          you settle.
        </Note>
      </div>
      {data.length > 0 ? (
        <Entries entries={data.map(entryOf)} />
      ) : (
        <Nothing>No approvals, callers or stakers fit these patterns.</Nothing>
      )}
    </Panel>
  );
}
