import { type AnyMachineSnapshot, getStateNodes, type InspectionEvent } from 'xstate';
import { eventName } from './event-name.ts';
import { redact, type Shown } from './redact.ts';

export const MAX_STEPS = 50;

/** An event that a machine took, and where it left the machine. */
export interface Step {
  actor: string;
  machine: string;
  at: number;
  event: string;
  data: Shown;
  /** The ids of the active states, their ancestors included. */
  states: string[];
  /** The innermost of them, as text. */
  state: string;
  context: Shown;
}

/** One tab's machines. Its lists are newest first. */
export interface Activity {
  /** The last step of each machine that still runs. */
  running: Step[];
  /** The last step of each kind of machine whose latest run has ended or was stopped. */
  finished: Step[];
  recent: Step[];
}

export const NO_ACTIVITY: Activity = { running: [], finished: [], recent: [] };

export function withEvent(activity: Activity, inspected: InspectionEvent): Activity {
  if (inspected.type !== '@xstate.snapshot' || !('machine' in inspected.snapshot)) return activity;
  const { machine, value, context, status } = inspected.snapshot as AnyMachineSnapshot;
  const { type, actorId: _, ...data } = inspected.event;
  // A machine that fails as it starts has no value.
  const nodes = [...new Set(value ? getStateNodes(machine.root, value) : [])];
  const leaves = nodes.filter(({ states }) => Object.keys(states).length === 0);
  const step: Step = {
    actor: inspected.actorRef.sessionId,
    machine: machine.id,
    at: Date.now(),
    event: eventName(type, machine.root),
    data: redact(data),
    states: nodes.map(({ id }) => id),
    state: leaves.map(({ path }) => path.join('.')).join(', '),
    context: redact(context),
  };
  const others = activity.running.filter(({ actor }) => actor !== step.actor);
  // A countdown's ticks, or a feed's worth of starts, would push out everything else.
  const [last, ...earlier] = activity.recent;
  const before = last && repeats(step, last) ? earlier : activity.recent;
  const finished = activity.finished.filter((other) => other.machine !== step.machine);
  return {
    finished: status === 'active' ? finished : [step, ...finished],
    running: status === 'active' ? [step, ...others] : others,
    recent: [step, ...before].slice(0, MAX_STEPS),
  };
}

function repeats(step: Step, last: Step): boolean {
  const gist = ({ machine, event, data, state }: Step): string =>
    JSON.stringify([machine, event, data, state]);
  return gist(step) === gist(last);
}
