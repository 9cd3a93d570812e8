import { formatAge } from '#domain/text/display.ts';
import { useFromNow } from './use-now.ts';

/** `12 minutes ago`, for a time by the device's clock. */
export function useAge(savedAt: number | undefined): string | null {
  return useFromNow(() => (savedAt === undefined ? null : formatAge(Date.now() - savedAt)));
}
