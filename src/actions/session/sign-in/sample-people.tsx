import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { ReplyOf, SamplePerson } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { judgeLinkPath } from '#domain/web/page-paths.ts';
import type { WalletChoice } from '#machines/sign-in.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { api } from '#src/queries/server.ts';
import { useLoader } from '#src/queries/use-loader.ts';
import type { Device } from '#src/store/database/device.ts';
import { Person } from '#src/ui/person.tsx';
import { SkeletonRows } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';

const ROW =
  'flex min-h-12 w-full items-center justify-between gap-3 rounded-lg px-2 enabled:hover:bg-raised disabled:opacity-60';

const ROLES = {
  builder: t('Sample builder'),
  scout: t('Sample scout'),
  organiser: t('Sample organiser'),
};

interface Props {
  device: Device;
  choose(choice: WalletChoice): void;
}

/** The demo hands out these people's keys, and they sign in as anyone else does. */
export function SamplePeople({ device, choose }: Props): ReactNode {
  const [, navigate] = useLocation();
  const { close } = useDialogs();
  const [samples, setSamples] = useState<ReplyOf<'GET /api/demo/people'>>();
  const { data: people = [], judge } = samples ?? {};
  const { error } = useLoader('people', async () =>
    setSamples((await api.call('GET /api/demo/people', {})).data),
  );

  async function signInAs({ address, private_key }: SamplePerson): Promise<void> {
    const privateKey = private_key as `0x${string}`;
    await device.saveKey({ address, privateKey, origin: 'sample' });
    choose({ kind: 'practice', address });
  }

  function openLink(token: string): void {
    close();
    navigate(judgeLinkPath(token));
  }

  if (error && people.length === 0) return null;
  return (
    <div className="mt-1 border-t pt-4">
      <p className="mb-2 text-caption text-muted">
        {t('Or look around as one of the demo’s people')}
      </p>
      {/* As tall as the four rows, or the sheet would rise under a finger when they come. */}
      {!samples && (
        <div className="h-48 px-2 pt-1.5">
          <SkeletonRows count={4} />
        </div>
      )}
      {people.map((person) => (
        <button key={person.address} type="button" onClick={() => signInAs(person)} className={ROW}>
          <Person person={person} />
          <Tag>{ROLES[person.role]}</Tag>
        </button>
      ))}
      {judge && (
        <button type="button" onClick={() => openLink(judge.token)} className={ROW}>
          <Person person={judge} />
          <Tag>{t('Sample judge')}</Tag>
        </button>
      )}
    </div>
  );
}
