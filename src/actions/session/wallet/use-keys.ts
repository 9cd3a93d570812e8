import { useLiveQuery } from 'dexie-react-hooks';
import { sameAddress } from '#domain/points/staking.ts';
import type { Session } from '#src/queries/session.tsx';
import { isKept, type PracticeKey } from '#src/store/database/device.ts';

/** Every key on this device. Undefined until known. */
export function useKeys({ accounts: { device } }: Session): PracticeKey[] | undefined {
  return useLiveQuery(() => device.practiceKeys.toArray(), [device]);
}

/** The key of the first of these addresses that exists only here: null if none, undefined until known. */
export function useUnkeptKey(
  session: Session,
  addresses: (string | null | undefined)[],
): PracticeKey | null | undefined {
  const unkept = useKeys(session)?.filter((key) => !isKept(key));
  if (!unkept) return undefined;
  const found = addresses.map((wanted) =>
    unkept.find(({ address }) => sameAddress(address, wanted)),
  );
  return found.find(Boolean) ?? null;
}
