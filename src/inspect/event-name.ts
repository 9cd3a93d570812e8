import type { AnyStateNode } from 'xstate';

/** Names XState's own events, such as `xstate.done.actor.0.sync.draining`, for a reader. */
export function eventName(type: string, root: AnyStateNode): string {
  const [, outcome, actor] = type.match(/^xstate\.(done|error)\.actor\.(.+)/) ?? [];
  if (actor) return `${sourceOf(actor, root) ?? actor} ${outcome === 'done' ? 'done' : 'failed'}`;
  const [, delay] = type.match(/^xstate\.after\.([^.]+)/) ?? [];
  if (delay) return /^\d+$/.test(delay) ? `after ${delay} ms` : `after ${delay}`;
  return type.startsWith('xstate.done.state.') ? 'done' : type.replace(/^xstate\./, '');
}

function sourceOf(actor: string, node: AnyStateNode): string | undefined {
  const source = node.invoke.find(({ id }) => id === actor)?.src;
  if (typeof source === 'string') return source;
  return Object.values(node.states)
    .map((child) => sourceOf(actor, child))
    .find(Boolean);
}
