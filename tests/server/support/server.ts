import { inject } from 'vitest';

/** The demo that tests share. Make your own users on it; never move its time or reset it. */
export function serverUrl() {
  return inject('serverUrl');
}
