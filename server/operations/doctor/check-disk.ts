import { diskProblem, formatBytes } from '#domain/contest/disk.ts';
import { FREE_FOR_WRITES } from '#domain/limits.ts';
import { freeBytesIn } from '#server/platform/db/pglite-space.ts';
import { type Finding, failure, fine, warning } from './finding.ts';

export function checkDisk(dataFolder: string): Finding {
  const free = freeBytesIn(dataFolder);
  const [text, problem] = [`${formatBytes(free)} are free.`, diskProblem(free)];
  if (!problem) return fine(text);
  const found = free < FREE_FOR_WRITES ? failure : warning;
  return found(`${text} ${problem}`, 'Make room on it. A running server needs no restart.');
}
