import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { AUDITED } from '#domain/contest/console.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { formatAmount, formatCount, formatMoment } from '#domain/text/display.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { Panel } from '#src/ui/panel.tsx';
import { voidForm } from './credit-forms.ts';
import { inWords } from './in-words.ts';
import { Entries, type Entry } from './list.tsx';
import { personEntry } from './people-section.tsx';
import { placeEntry } from './place-requests.tsx';
import { useProjectEntry } from './projects-section.tsx';
import { Unanswered } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

const bp = (wei: string): string => `${formatAmount(BigInt(wei))} BP`;
const when = (at: string): string => formatMoment(Date.parse(at));
const joined = (...facts: (string | null)[]): string => facts.filter(Boolean).join(' · ');

export function PersonPage({ id }: { id: string }): ReactNode {
  const contest = useContest();
  const projectEntry = useProjectEntry();
  const { value: person, ...loader } = useAnswer(id, () =>
    api.call('GET /api/admin/people/{id}', { params: { id } }),
  );
  if (!person) return <Unanswered {...loader} />;

  const stakes = person.stakes.map((stake) => ({
    id: stake.id,
    name: stake.name ?? shortAddress(stake.address),
    detail: bp(stake.amount),
  }));
  const claims = person.claims.map(({ mission_id: credit, voided, ...claim }) => ({
    id: id + credit,
    name: credit,
    tags: [voided && 'Void'],
    forms: [
      (voided || claim.prize_held || claim.prize_credited > 0) &&
        voidForm({ user: person, credit, voided }),
    ],
    detail: joined(
      `${formatCount(claim.prize_credited)} credited`,
      bp(claim.bp),
      when(claim.claimed_at),
      claim.prize_note,
    ),
  }));
  const history = [
    ...person.corrections.map(({ action, target, reason, ...one }) => ({
      ...one,
      name: `${AUDITED[action]}: ${target}`,
      what: reason && `“${reason}”`,
    })),
    ...person.transactions.map(({ type, amount, created_at, ...one }) => ({
      ...one,
      at: created_at,
      name: inWords(type),
      what: bp(amount),
    })),
    { id: 'start', at: person.created_at, name: 'Made the account', what: null },
  ]
    .sort((a, b) => b.at.localeCompare(a.at))
    .map(({ what, at, ...one }) => ({ ...one, detail: joined(what, when(at)) }));
  const profile = (
    <Link href={profilePath(person.username)} className="hover:text-text hover:underline">
      View profile
    </Link>
  );

  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
      <Panel title="Account" aside={profile} className="col-span-full">
        <Entries entries={[personEntry(person, contest)]} />
        <dl className="mt-4 grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {person.details.map(({ label, value }) => (
            <div key={label} className="wrap-anywhere">
              <dt className="text-caption text-muted">{label}</dt>
              <dd>
                <bdi>{value}</bdi>
              </dd>
            </div>
          ))}
        </dl>
      </Panel>
      {person.place_request && (
        <Part title="Lost wallet" entries={[placeEntry(person.place_request)]} wide />
      )}
      <Part title="Projects" entries={person.projects.map(projectEntry)} wide />
      <Part title="Claims" entries={claims} wide />
      <Part title="Stakes" entries={stakes} />
      <Part title="History" entries={history} />
    </div>
  );
}

function Part({
  title,
  entries,
  wide,
}: {
  title: string;
  entries: Entry[];
  wide?: boolean;
}): ReactNode {
  return (
    <Panel title={title} className={wide ? 'col-span-full' : ''}>
      {entries.length > 0 ? <Entries entries={entries} /> : <p className="text-muted">None.</p>}
    </Panel>
  );
}
