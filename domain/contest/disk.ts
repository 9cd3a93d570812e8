import { FREE_FOR_UPLOADS, FREE_FOR_WRITES } from '../limits.ts';

const ROOMY = 1e9;

export function formatBytes(bytes: number): string {
  return bytes < 1e9 ? `${Math.floor(bytes / 1e6)} MB` : `${Math.floor(bytes / 1e8) / 10} GB`;
}

/** What an organiser must know about this much free space, if anything. */
export function diskProblem(freeBytes: number): string | null {
  if (freeBytes < FREE_FOR_WRITES) return 'The disk is full, so nothing can be saved.';
  if (freeBytes < FREE_FOR_UPLOADS) return 'The disk is nearly full, so images are refused.';
  if (freeBytes >= ROOMY) return null;
  return `The disk is filling up. Images are refused below ${formatBytes(FREE_FOR_UPLOADS)}.`;
}
