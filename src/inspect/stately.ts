import { createBrowserInspector } from '@statelyai/inspect';
import type { ActorRefLike, AnyActorRef, AnyEventObject, InspectionEvent, Snapshot } from 'xstate';
import { redact } from './redact.ts';

/**
 * Opens the Stately inspector and returns what feeds it. Its page is another site's, so the
 * library is given redacted copies and never an actor, event or snapshot of ours.
 */
export function openStately(opener: Window): (event: InspectionEvent) => void {
  // The default serialiser would cut every object to ten fields.
  const stately = createBrowserInspector({ window: opener, serialize: (message) => message });
  if (!stately.adapter.targetWindow) {
    console.info('Allow pop-ups and reload to open the Stately inspector, or visit /inspect.');
  }
  return (event) => {
    const copy = copyOf(event);
    if (copy) stately.inspect.next?.(copy as InspectionEvent);
  };
}

function copyOf(inspected: InspectionEvent): object | null {
  const { type, rootId } = inspected;
  const common = { type, rootId, actorRef: copyActor(inspected.actorRef) };
  switch (inspected.type) {
    case '@xstate.actor':
      return common;
    case '@xstate.event': {
      const sourceRef = { sessionId: inspected.sourceRef?.sessionId };
      return { ...common, event: copyEvent(inspected.event), sourceRef };
    }
    case '@xstate.snapshot': {
      const snapshot = copySnapshot(inspected.snapshot);
      return { ...common, event: copyEvent(inspected.event), snapshot };
    }
    default:
      return null;
  }
}

function copyActor(actor: ActorRefLike): object {
  const { id, sessionId, logic, _parent } = actor as AnyActorRef & { logic: { config: unknown } };
  return {
    id,
    sessionId,
    // The chart as it is written in the source.
    logic: { config: logic.config },
    _parent: { sessionId: _parent?.sessionId },
    getSnapshot: () => copySnapshot(actor.getSnapshot()),
  };
}

function copyEvent(event: AnyEventObject): object {
  return { ...(redact({ ...event }) as object), type: event.type };
}

/** A machine's `value` is the names of its states. */
function copySnapshot(snapshot: Snapshot<unknown>): object {
  const { status, value, context, input, output, error } = snapshot as Record<string, unknown>;
  return { ...(redact({ context, input, output, error }) as object), status, value };
}
