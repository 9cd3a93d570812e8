import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { eventName } from './event-name.ts';

/** Stands for the machine itself, whose transitions apply in every state. */
const ANY_STATE = 'any_state';

/** A machine as a Mermaid state diagram. States whose ids are in `live` get the class `live`. */
export function toMermaid({ root }: AnyStateMachine, live: string[] = []): string {
  const nodes = descendants(root);
  const marked = nodes.filter(({ id }) => live.includes(id)).map(nameOf);
  const lines = [
    ...(choicesOf(root).length > 0 ? [`state "any state" as ${ANY_STATE}`] : []),
    ...declareChildren(root),
    ...[...nodes, root].flatMap(arrowsFrom),
    ...(marked.length > 0 ? ['classDef live opacity:1', `class ${marked.join(',')} live`] : []),
  ];
  return ['stateDiagram-v2', ...indent(lines)].join('\n');
}

function declareChildren(parent: AnyStateNode): string[] {
  const children = Object.values(parent.states);
  const declared = children.flatMap((node) => {
    const head = `state "${node.key}" as ${nameOf(node)}`;
    const inner = declareChildren(node);
    if (inner.length > 0) return [`${head} {`, ...indent(inner), '}'];
    return nameOf(node) === node.key ? [node.key] : [head];
  });
  if (parent.type !== 'compound') return declared;
  return [
    ...declared,
    ...parent.initial.target.map((node) => `[*] --> ${nameOf(node)}`),
    ...children.filter(({ type }) => type === 'final').map((node) => `${nameOf(node)} --> [*]`),
  ];
}

/** One arrow for each target. A transition that changes no state is a loop. */
function arrowsFrom(node: AnyStateNode): string[] {
  const labels = new Map<AnyStateNode, string[]>();
  for (const choices of choicesOf(node)) {
    for (const [index, transition] of choices.entries()) {
      const event = eventName(transition.eventType, node);
      const label = `${event} ${conditionOf(transition, index)}`.trim();
      for (const target of transition.target ?? [node]) {
        labels.set(target, [...(labels.get(target) ?? []), label]);
      }
    }
  }
  return [...labels].map(([target, texts]) => {
    const text = texts.filter(Boolean).join('<br>');
    return `${nameOf(node)} --> ${nameOf(target)}${text && `: ${text}`}`;
  });
}

/** For each event, the transitions that XState tries in order. */
function choicesOf(node: AnyStateNode): AnyTransitionDefinition[][] {
  return [...node.transitions.values(), ...(node.always ? [node.always] : [])];
}

function conditionOf({ guard }: AnyTransitionDefinition, index: number): string {
  if (!guard) return index > 0 ? '[else]' : '';
  if (typeof guard === 'string') return `[${guard}]`;
  if (typeof guard === 'function') return `[guard ${index + 1}]`;
  return typeof guard.params === 'string' ? `[${guard.type} ${guard.params}]` : `[${guard.type}]`;
}

function descendants(node: AnyStateNode): AnyStateNode[] {
  return Object.values(node.states).flatMap((child) => [child, ...descendants(child)]);
}

function nameOf(node: AnyStateNode): string {
  return node.path.join('_').replace(/\W/g, '_') || ANY_STATE;
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
