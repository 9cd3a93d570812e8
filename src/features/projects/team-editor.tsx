import type { ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { whyFixed } from '#domain/building/project.ts';
import { words } from '#domain/building/project-draft.ts';
import { t } from '#domain/language/t.ts';
import { shortAddress } from '#domain/points/staking.ts';
import ConfirmDialog from '#src/actions/basic/confirm-dialog.tsx';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { Form, VERBATIM } from '#src/actions/basic/forms/form.tsx';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useRecalled } from '#src/queries/recall.ts';
import { api } from '#src/queries/server.ts';
import type { Store } from '#src/store/database/database.ts';
import { changeTeam, handOver } from '#src/store/projects/teams.ts';
import { Person } from '#src/ui/person.tsx';
import { Note } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';

type Listed = Project['teammates'][number];

function handoverEffects({ submitted_at, wallet }: Project): string {
  const always = t('You stay as a teammate, and only they can hand it back.');
  if (!wallet) return always;
  if (!submitted_at)
    return `${always} ${t('Its wallet is disconnected, so that they can choose one.')}`;
  return `${always} ${t('Its pool’s rewards still go to {address}, whoever holds that wallet. Missions that you have claimed stay yours. Claim any others first, as the project then counts for theirs.', { address: shortAddress(wallet.address) })}`;
}

export function TeamEditor({ store, project }: { store: Store; project: Project }): ReactNode {
  const { id, teammates, invited = [], banned, submitted_at } = project;
  const dialogs = useDialogs();
  const isEntryOfEndedContest = useContest().stage === 'ended' && !!submitted_at;
  const fixed = whyFixed('teammates', { banned, isEntryOfEndedContest });
  const [typed, setTyped] = useRecalled(`invite:${id}`);
  if (fixed) return <Note>{fixed}</Note>;

  const confirmRemoval = ({ username }: Listed, hasAccepted: boolean): void =>
    dialogs.open(ConfirmDialog, {
      title: t('Remove @{username}?', { username }),
      description: hasAccepted
        ? t('They can no longer edit the project, and are told. What they wrote stays.')
        : t('Their invitation is taken back.'),
      action: t('Remove'),
      onConfirm: () =>
        changeTeam(store, api, project, (names) => names.filter((name) => name !== username)),
    });

  const confirmHandover = (person: Listed): void =>
    dialogs.open(ConfirmDialog, {
      title: t('Make @{username} the owner?', { username: person.username }),
      description: handoverEffects(project),
      action: t('Hand over'),
      onConfirm: () => handOver(store, api, id, person.id),
    });

  return (
    <>
      <ul className="mb-4 grid grid-cols-1 gap-3 empty:hidden">
        {[...teammates, ...invited].map((person) => {
          const hasAccepted = teammates.includes(person);
          return (
            <li key={person.id} className="flex flex-wrap items-center justify-end gap-2">
              <div className="min-w-20 flex-1">
                <Person person={person} />
              </div>
              {!hasAccepted && <Tag>{t('Invited')}</Tag>}
              {hasAccepted && !banned && (
                <OnlineButton
                  aria-label={t('Hand over to @{username}', { username: person.username })}
                  onClick={() => confirmHandover(person)}
                >
                  {t('Hand over')}
                </OnlineButton>
              )}
              <OnlineButton
                variant="ghost"
                aria-label={t('Remove @{username}', { username: person.username })}
                onClick={() => confirmRemoval(person, hasAccepted)}
              >
                {t('Remove')}
              </OnlineButton>
            </li>
          );
        })}
      </ul>
      <Form
        fields={{
          teammates: {
            ...VERBATIM,
            label: t('Invite by username'),
            hint: t('Once they accept, they are named on the project and can edit it.'),
            required: true,
            value: typed ?? '',
            onChange: ({ target }) => setTyped(target.value),
          },
        }}
        action={t('Invite')}
        onSubmit={({ teammates: text }) =>
          changeTeam(store, api, project, (names) => [...names, ...words(text)]).then(() =>
            setTyped(''),
          )
        }
      />
    </>
  );
}
