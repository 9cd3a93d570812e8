import { BehaviorSubject } from 'rxjs';

export interface Toast {
  /** A toast takes the place of an open one with the same id. */
  id?: string;
  tone: 'success' | 'error' | 'warning' | 'info';
  message: string;
  /** A second, quieter line. */
  detail?: string;
  action?: { label: string; onClick(): void };
  /** Stays until it is dismissed. */
  sticky?: boolean;
}

const early: Toast[] = [];
/** Fires once a toast waits for the toaster. */
export const toast$ = new BehaviorSubject(false);
let show: ((toast: Toast) => void) | undefined;

/** The toaster loads after the first screen; what comes before it waits. */
export function toast(tone: Toast['tone'], message: string, more?: Partial<Toast>): void {
  const next = { tone, message, ...more };
  if (show) show(next);
  else toast$.next(early.push(next) > 0);
}

export function showToastsWith(toaster: (toast: Toast) => void): void {
  show = toaster;
  for (const waiting of early.splice(0)) toaster(waiting);
}
