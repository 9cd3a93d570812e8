import { fieldErrors, hasStatus, NO_ANSWER } from '#src/api/errors.ts';
import { useTask } from '#src/ui/use-task.ts';

interface Saving {
  busy: boolean;
  /** The server's sentence about each field at fault. */
  errors: Record<string, string>;
  /** A failure that is no field's. */
  problem: string | null;
  save(work: () => Promise<unknown>): void;
}

/** The server names a field as the API does, and a form has its label right above. */
function besideField([field, sentence]: [string, string]): [string, string] {
  return [
    field,
    sentence.startsWith(`${field} `) ? `This${sentence.slice(field.length)}` : sentence,
  ];
}

/** The state of a form that goes straight to the server, and shows errors for these `fields`. */
export function useSave(fields: readonly string[] = []): Saving {
  const { busy, error, problem, run } = useTask();
  const blamed = Object.entries(fieldErrors(error)).filter(([field]) => fields.includes(field));
  const message = hasStatus(error, NO_ANSWER)
    ? 'This needs a connection. Try again when you are back online.'
    : problem;
  return {
    busy,
    errors: Object.fromEntries(blamed.map(besideField)),
    problem: blamed.length > 0 ? null : message,
    save: run,
  };
}
