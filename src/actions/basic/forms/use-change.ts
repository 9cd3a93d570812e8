import { fieldErrors } from '#src/api/errors.ts';
import { outdated$ } from '#src/signals.ts';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';

interface Change {
  busy: boolean;
  problem: string | null;
  /** The server's sentences, by field, with the field's label in place of its name. */
  faultOf(field: { name: string; label: string }): string | undefined;
  run(send: () => Promise<unknown>, done: string): void;
}

/** An organiser's change goes straight to the server, never through the outbox. */
export function useChange(): Change {
  const { busy, error, problem, run } = useTask();
  const faults = fieldErrors(error);
  return {
    busy,
    problem,
    faultOf: ({ name, label }) => faults[name]?.replace(RegExp(`^${name} `), () => `${label} `),
    run: (send, done) =>
      run(async () => {
        await send();
        outdated$.next();
        toast('success', done, { id: 'console' });
      }),
  };
}
