import { t } from '#domain/language/t.ts';
import { messageOf } from '#src/api/errors.ts';
import { wakeDrain } from '#src/queries/sync.tsx';
import { isFull } from '#src/store/database/indexed-db.ts';
import { toast } from '#src/ui/toast.ts';

export function sayNotSaved(error: unknown): void {
  const detail = isFull(error) ? t('Its storage is full. Please try again.') : messageOf(error);
  toast('error', t('That could not be saved on this device.'), { detail });
}

/** Whether a write reached the log. If not, the person is told. */
export async function kept(appending: Promise<unknown>): Promise<boolean> {
  try {
    await appending;
    return true;
  } catch (error) {
    sayNotSaved(error);
    return false;
  }
}

/** Waits for a change to reach the log, then has it sent. False if it could not be kept. */
export async function record(appending: Promise<unknown>, wake = wakeDrain): Promise<boolean> {
  const isKept = await kept(appending);
  if (isKept) wake();
  return isKept;
}
