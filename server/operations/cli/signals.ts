const INTERRUPTED = 130;

let onSignal: () => void = () => process.exit(INTERRUPTED);

/** Any command may be cut off anywhere: its next run recovers. */
export function exitOnSignals(): void {
  // A closed terminal must not cut a shutdown short.
  process.stdout.on('error', () => {});
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => onSignal());
}

/** From now on a signal resolves this, and the caller stops in good order. */
export function nextSignal(): Promise<'signal'> {
  return new Promise((resolve) => {
    onSignal = () => resolve('signal');
  });
}
