import { type ReactNode, useState } from 'react';
import type { SamplePerson } from '#domain/api/types.ts';
import type { WalletChoice } from '#machines/sign-in.ts';
import { api } from '#src/queries/server.ts';
import { useLoader } from '#src/queries/use-loader.ts';
import type { Device } from '#src/store/database/device.ts';
import { Person } from '#src/ui/person.tsx';
import { SkeletonRows } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';

interface Props {
  device: Device;
  choose(choice: WalletChoice): void;
}

/** The demo hands out these people's keys, and they sign in as anyone else does. */
export function SamplePeople({ device, choose }: Props): ReactNode {
  const [people, setPeople] = useState<SamplePerson[]>([]);
  const { loading, error } = useLoader('people', async () =>
    setPeople((await api.call('GET /api/demo/people', {})).data.data),
  );

  async function signInAs({ address, private_key }: SamplePerson): Promise<void> {
    const privateKey = private_key as `0x${string}`;
    await device.saveKey({ address, privateKey, origin: 'sample' });
    choose({ kind: 'practice', address });
  }

  if (error && people.length === 0) return null;
  return (
    <div className="mt-1 border-t pt-4">
      <p className="mb-2 text-caption text-muted">Or look around as one of the demo’s people</p>
      {loading && <SkeletonRows count={2} />}
      {people.map((person) => (
        <button
          key={person.address}
          type="button"
          onClick={() => signInAs(person)}
          className="flex w-full items-center justify-between gap-3 rounded-lg px-2 py-1.5 enabled:hover:bg-raised disabled:opacity-60"
        >
          <Person person={person} />
          <Tag>Sample {person.role}</Tag>
        </button>
      ))}
    </div>
  );
}
