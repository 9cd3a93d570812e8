import { useState } from 'react';

interface Task {
  busy: boolean;
  /** The message of the last failure. */
  problem: string | null;
  run(work: () => Promise<unknown>): void;
}

/** The state of a button or form that does one thing and may fail. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, 'run'>>({ busy: false, problem: null });
  return {
    ...state,
    run(work) {
      if (state.busy) return;
      setState({ busy: true, problem: null });
      work().then(
        () => setState({ busy: false, problem: null }),
        (error: Error) => setState({ busy: false, problem: error.message }),
      );
    },
  };
}
