import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import type { Address } from '#domain/points/staking.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { refreshAccount } from '#src/actions/session/sign-in/enter.ts';
import { api } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { Avatar } from '#src/ui/person.tsx';
import { ExtensionPanel, NEEDED_REASON } from './extension-panel.tsx';
import { type Entry, List } from './list.tsx';
import { SchedulePanel } from './schedule-panel.tsx';

type Organiser = ReplyOf<'GET /api/admin/organisers'>['data'][number];

const ADD: DialogForm = {
  title: 'Add an organiser',
  description: 'They can do all that you can in this console, which includes removing you.',
  fields: [{ name: 'address', label: 'Wallet address', required: true }, NEEDED_REASON],
  action: 'Add organiser',
  done: 'Organiser added.',
  send: ({ address, reason = '' }) =>
    api.call('POST /api/admin/organisers', {
      body: { address: address as Address, organiser: true, reason },
    }),
};

export function SeasonSection(): ReactNode {
  const session = useSession();

  function entryOf({ address, user }: Organiser): Entry {
    const isSelf = !!user && user.id === session?.user?.id;
    const remove: DialogForm = {
      title: isSelf ? 'Remove yourself?' : `Remove ${user ? `@${user.username}` : 'this wallet'}?`,
      description:
        'The console closes to this wallet at once. If it was deployed as the one that can replace the operator, it keeps that power.',
      fields: [NEEDED_REASON],
      action: 'Remove',
      done: 'Organiser removed.',
      async send({ reason = '' }) {
        const body = { address, organiser: false, reason };
        await api.call('POST /api/admin/organisers', { body });
        if (isSelf) await refreshAccount(session);
      },
    };
    return {
      id: address,
      picture: user && <Avatar src={user.avatar} size={32} />,
      name: user ? `@${user.username}` : 'Has not signed in yet',
      tags: [isSelf && 'You'],
      detail: address,
      forms: [remove],
    };
  }

  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
      <SchedulePanel />
      <ExtensionPanel />
      <List
        title="Organisers"
        add={ADD}
        load={() => api.call('GET /api/admin/organisers', {})}
        entryOf={entryOf}
        empty="No organisers."
      />
    </div>
  );
}
