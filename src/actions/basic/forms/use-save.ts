import { clashIn } from '#src/api/clash.ts';
import { fieldErrors, messageOf } from '#src/api/errors.ts';
import { outdated$ } from '#src/signals.ts';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';

interface Faults {
  /** The server's sentence about each field at fault. */
  errors: Record<string, string>;
  /** A failure that is no field's. */
  problem: string | null;
}

interface Saving extends Faults {
  busy: boolean;
  error: unknown;
  save(work: () => Promise<unknown>): void;
}

type Naming = (field: string) => string;

export function faultsIn(error: unknown, fields: readonly string[], nameOf?: Naming): Faults {
  // `ClashChoice` shows that.
  if (clashIn(error)) return { errors: {}, problem: null };
  const blamed = Object.entries(fieldErrors(error, nameOf)).filter(([field]) =>
    fields.includes(field),
  );
  return {
    errors: Object.fromEntries(blamed),
    problem: error && blamed.length === 0 ? messageOf(error) : null,
  };
}

/** The state of a form that goes straight to the server, and shows errors for these `fields`. */
export function useSave(fields: readonly string[] = [], nameOf?: Naming): Saving {
  const { busy, error, run } = useTask();
  return { busy, error, ...faultsIn(error, fields, nameOf), save: run };
}

/** After an organiser's change, which any screen may show. */
export function announceChange(done: string): void {
  outdated$.next();
  toast('success', done, { id: 'console' });
}
