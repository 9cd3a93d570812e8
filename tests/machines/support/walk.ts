import { createActor, fromPromise, getStateNodes, SimulatedClock } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { eventName } from '#src/inspect/event-name.ts';

export interface Step {
  /** As the chart names it: `CLICK`, `drain done`, `check failed`, `after 500 ms`. */
  name: string;
  event;
  from;
  to;
  /** The actions that ran and the actors that started, each with its params or input. */
  effects: { type: string; given: unknown }[];
}

export interface Model {
  machine;
  input?: unknown;
  /** Other inputs to start from. */
  alsoFrom?: unknown[];
  /** Each is tried in every state, whether or not the state handles it. */
  events: object[];
  /** By actor: what it may resolve with (by default nothing), and reject with (an Error). */
  outputs?: Record<string, unknown[]>;
  errors?: Record<string, unknown[]>;
  /** Folds a context that can grow without end into a finite one. */
  fold?(context): unknown;
  /** A rule asserts on each step that `when` picks; `earlier` is the path that led there. */
  rules: Record<string, { when(step: Step): boolean; check(step: Step, earlier: Step[]): void }>;
}

export const effectsOf = (step: Step, type: string) =>
  step.effects.filter((effect) => effect.type === type).map(({ given }) => given);

/** Runs the shortest path to each reachable snapshot, continued by each event possible there. */
export function walk(model: Model) {
  const covered = new Set();
  const inputs = [model.input, ...(model.alsoFrom ?? [])];
  return { paths: inputs.flatMap((input) => pathsOf({ ...model, input }, covered)), covered };
}

function pathsOf(model: Model, covered: Set<unknown>) {
  const { machine, input, fold = (context) => context } = model;
  const events = (snapshot) => (snapshot.status === 'active' ? eventsIn(snapshot, model) : []);
  const shortest = getShortestPaths(machine, {
    input,
    events,
    serializeEvent: serialize,
    serializeState: ({ value, context }) => serialize([value, fold(context)]),
    limit: 20_000,
  });
  return shortest.flatMap(({ state, steps }) => {
    const lead = steps.slice(1).map(({ event }) => event);
    return events(state).map((last) => replay(model, [...lead, last], covered));
  });
}

function eventsIn({ value }, { machine, events, outputs, errors }: Model) {
  const active = [...new Set(getStateNodes(machine.root, value))];
  const settled = active
    .flatMap(({ invoke }) => invoke)
    .flatMap(({ id, src }) => [
      ...(outputs?.[src] ?? [undefined]).map((output) => ({
        type: `xstate.done.actor.${id}`,
        output,
      })),
      ...(errors?.[src] ?? [new Error('Failed')]).map((error) => ({
        type: `xstate.error.actor.${id}`,
        error,
      })),
    ]);
  const timers = active.flatMap(({ after }) => after).map(({ eventType }) => ({ type: eventType }));
  return [...events, ...settled, ...timers];
}

/** Actors never settle and timers never fire by themselves here: the path says when they do. */
function replay({ machine, input }: Model, events, covered: Set<unknown>): Step[] {
  const effects = [];
  const recording = machine.provide(recorders(machine.implementations, effects));
  const actor = createActor(recording, {
    input,
    clock: new SimulatedClock(),
    inspect(inspected) {
      if (inspected.type !== '@xstate.microstep') return;
      for (const transition of inspected._transitions) {
        // A state that is left at once shows in no snapshot.
        covered.add(labelOf(transition)).add(transition.source.id);
      }
      for (const { id } of getStateNodes(machine.root, inspected.snapshot.value)) covered.add(id);
    },
  }).start();
  const steps = events.map((event) => {
    const from = actor.getSnapshot();
    effects.length = 0;
    actor.send(event);
    const name = eventName(event.type, machine.root);
    return { name, event, from, to: actor.getSnapshot(), effects: [...effects] };
  });
  actor.stop();
  return steps;
}

function recorders({ actions, actors }, effects) {
  // XState's own actions, such as assign(), have a `resolve`; the rest are effects.
  const provided = Object.keys(actions).filter((type) => !('resolve' in actions[type]));
  const action = (type) => (_, given) => effects.push({ type, given });
  const actor = (type) =>
    fromPromise(({ input }) => new Promise(() => effects.push({ type, given: input })));
  return {
    actions: Object.fromEntries(provided.map((type) => [type, action(type)])),
    actors: Object.fromEntries(Object.keys(actors).map((type) => [type, actor(type)])),
  };
}

/** Every state and transition of a chart, named as `walk` names what it has covered. */
export function partsOf(node): string[] {
  const transitions = [...node.transitions.values(), node.always ?? []].flat();
  return [node.id, ...transitions.map(labelOf), ...Object.values(node.states).flatMap(partsOf)];
}

function labelOf(transition) {
  const { source, eventType } = transition;
  const choices = eventType ? source.transitions.get(eventType) : source.always;
  return `${source.id}: ${eventType || 'always'} #${choices.indexOf(transition) + 1}`;
}

function serialize(value) {
  return JSON.stringify(value, (_, held) =>
    ['bigint', 'function'].includes(typeof held) ? String(held) : held,
  );
}
