import { sql } from 'drizzle-orm';
import { GAMING_RULES } from '#domain/scoring/gaming-rules.ts';
import { formatCount } from '#domain/text/display.ts';
import {
  isSubmitted,
  pastTeammates,
  projects,
  projectTeammates,
} from '#server/building/projects/tables.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { indexSubjects, indexWeeks } from '../build-index/tables.ts';
import {
  type Entrant,
  entrant,
  evidenceOf,
  type Findings,
  readFindings,
  type Trace,
} from './findings.ts';

const { pair } = GAMING_RULES;

interface Pair {
  logins: [string, string];
  entrants: Entrant[];
  /** What the two gave or got in all, with anyone. */
  out_of: number;
  evidence: (Trace & { is_approval: boolean; whom: string; title: string; url: string | null })[];
}

/** The pull requests that earned. Their `host` is the builder who earned, or the project's owner. */
const pulls = sql`
  select pull, ${entrant} as entrant,
    ${githubAccounts.githubId} as host_id, ${githubAccounts.login} as host_login
  from ${indexWeeks}
  join ${indexSubjects} on ${indexSubjects.id} = ${indexWeeks.subjectId}
  left join ${projects} on ${projects.id} = ${indexSubjects.projectId}
  join ${users} on ${users.id} = coalesce(${indexSubjects.userId}, ${projects.ownerId})
  left join ${githubAccounts} on ${githubAccounts.userId} = ${users.id}
  cross join jsonb_path_query(${indexWeeks.evidence}, '$.counted.data[*] ? (exists(@.author))') pull`;

/** One row for each, though a pull request may count for a builder and for a project. */
const favours = sql`
  select is_approval, giver, taker, least(giver, taker) as one, greatest(giver, taker) as other,
    max(who) as who, max(whom) as whom, max(pull->>'url') as url, pull->>'title' as title,
    extract(epoch from (pull->>'at')::timestamptz) * 1000 as at,
    jsonb_agg(distinct entrant) as entrants
  from pulls, lateral (
    select true, (approver->>'id')::bigint, approver->>'login',
      (pull#>>'{author,id}')::bigint, pull#>>'{author,login}'
    from jsonb_array_elements(pull->'approvers') approver
    union all
    select false, (pull#>>'{author,id}')::bigint, pull#>>'{author,login}', host_id, host_login
  ) favour (is_approval, giver, who, taker, whom)
  where giver <> taker
  group by is_approval, giver, taker, pull->>'title', pull->>'at'`;

const teams = sql`
  select ${projects.id} as project_id, ${githubAccounts.githubId} as account
  from ${projects}, lateral (
    select ${projects.ownerId}
    union select ${projectTeammates.userId} from ${projectTeammates}
      where ${projectTeammates.projectId} = ${projects.id}
    union select ${pastTeammates.userId} from ${pastTeammates}
      where ${pastTeammates.projectId} = ${projects.id}
  ) mate (id)
  join ${githubAccounts} on ${githubAccounts.userId} = mate.id
  where ${isSubmitted}`;

const query = sql`
  with pulls as (${pulls}), favours as (${favours}), teams as (${teams}),
  totals as (
    select account, count(*) as total from favours, unnest(array[giver, taker]) account group by account
  ),
  pairs as (
    select one, other, a.total + b.total - count(*) as out_of
    from favours join totals a on a.account = one join totals b on b.account = other
    group by one, other, a.total, b.total
    having count(*) >= ${pair.favours}
      and count(*) >= ${pair.share}::numeric * greatest(a.total, b.total)
      and (count(distinct giver) = 2 or count(distinct is_approval) = 2)
      and not exists (
        select from teams mine join teams theirs using (project_id)
        where mine.account = one and theirs.account = other
      )
  )
  select out_of, array[min(least(who, whom)), max(greatest(who, whom))] as logins,
    (
      select jsonb_agg(distinct gainer)
      from unnest(array_agg(favours.entrants)) gainers, jsonb_array_elements(gainers) gainer
    ) as entrants,
    ${evidenceOf(sql`jsonb_build_object(
      'who', who, 'username', ${users.username}, 'at', at,
      'is_approval', is_approval, 'whom', whom, 'title', title, 'url', url
    )`)}
  from pairs join favours using (one, other)
  left join ${githubAccounts} on ${githubAccounts.githubId} = giver
  left join ${users} on ${users.id} = ${githubAccounts.userId}
  group by one, other, out_of`;

/**
 * Two GitHub accounts that approve or contribute to hardly anyone but each other. A declared team
 * is no such pair. Nor is someone's regular reviewer, who does one thing in one direction.
 */
export function findPairs(db: Db): Promise<Findings> {
  return readFindings<Pair>(
    db,
    query,
    ({ logins, entrants, size, out_of }) => ({
      pattern: 'pair',
      entrants,
      summary: `${formatCount(size)} of the ${formatCount(out_of)} approvals and contributions that involve ${logins.join(' or ')} are between the two. They share no project’s team.`,
    }),
    ({ who, is_approval, whom, title, url }) => ({
      who,
      url,
      note: is_approval ? `Approved “${title}” by ${whom}` : `Contributed “${title}” to ${whom}`,
    }),
  );
}
