import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Contest, ReplyOf } from '#domain/api/types.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { consolePersonPath } from '#domain/web/page-paths.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { TOLD_REASON } from '#src/actions/basic/forms/use-form.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { Avatar } from '#src/ui/person.tsx';
import { grantForm } from './credit-forms.ts';
import { type Entry, SearchList } from './list.tsx';
import { PlaceRequests } from './place-requests.tsx';
import { rereadForm } from './reread-form.ts';

type Person = ReplyOf<'GET /api/admin/people'>['data'][number];

const BAN_PARTS = [
  {
    name: 'ban_projects',
    label: 'Ban their projects too',
    hint: 'The pools of their submitted projects stop earning, and lose their ranks.',
  },
  {
    name: 'exclude',
    label: 'Exclude them from prizes with any wallet',
    hint: 'Their GitHub accounts earn no prize, whichever wallet links them next.',
  },
].map((part) => ({ ...part, type: 'checkbox', defaultChecked: true }));

export function banForm({
  id,
  username,
  banned,
}: Pick<Person, 'id' | 'username' | 'banned'>): DialogForm {
  const action = banned ? 'Restore' : 'Ban';
  return {
    title: `${action} @${username}?`,
    description: banned
      ? 'They can write again, their posts come back, and their pool earns again. Projects and prizes that went with the ban come back too; what you banned or excluded separately stays so.'
      : 'They can still read, unstake and claim, but not write or win prizes. Their posts, comments and directory row are hidden, and their pool stops earning.',
    fields: banned ? [TOLD_REASON] : [...BAN_PARTS, TOLD_REASON],
    action,
    done: `@${username} is ${banned ? 'restored' : 'banned'}.`,
    send: ({ reason, ban_projects, exclude }) =>
      api.call('POST /api/admin/people/{id}/ban', {
        params: { id },
        body: { banned: !banned, ban_projects: !!ban_projects, exclude: !!exclude, reason },
      }),
  };
}

function exclusionForm({ id, username, excluded }: Person): DialogForm {
  return {
    title: excluded ? `Readmit @${username} to prizes?` : `Exclude @${username} from prizes?`,
    description: excluded
      ? 'They have a rank, and are owed what the prize ledger holds for them again.'
      : 'They keep taking part and earning BP, but they and their projects have no rank, and they are left out of the payouts. So is their GitHub account, with any other wallet.',
    fields: [TOLD_REASON],
    action: excluded ? 'Readmit to prizes' : 'Exclude from prizes',
    done: `@${username} is ${excluded ? 'readmitted to' : 'excluded from'} prizes.`,
    send: ({ reason }) =>
      api.call('POST /api/admin/people/{id}/exclusion', {
        params: { id },
        body: { excluded: !excluded, reason },
      }),
  };
}

export function personEntry(person: Person, contest: Contest): Entry {
  const { id, avatar, nickname, username, address, is_builder, is_organiser } = person;
  const facts = [
    `@${username}`,
    address && shortAddress(address),
    is_builder && 'Builder',
    is_organiser && 'Organiser',
  ];
  return {
    id,
    picture: <Avatar src={avatar} size={32} />,
    name: (
      <Link href={consolePersonPath(id)} className="hover:underline">
        {nickname}
      </Link>
    ),
    tags: [person.banned && 'Banned', person.excluded && 'No prizes'],
    detail: facts.filter(Boolean).join(' · '),
    forms: [
      is_builder && rereadForm(contest, id, `@${username}`),
      grantForm(person),
      exclusionForm(person),
      (!is_organiser || person.banned) && banForm(person),
    ],
  };
}

export function PeopleSection(): ReactNode {
  const contest = useContest();
  return (
    <div className="grid grid-cols-1 gap-4">
      <PlaceRequests />
      <SearchList
        title="People"
        placeholder="Name, wallet, GitHub or contact"
        flaggedLabel="Banned or excluded"
        load={(query) => api.call('GET /api/admin/people', { query })}
        entryOf={(person) => personEntry(person, contest)}
      />
    </div>
  );
}
