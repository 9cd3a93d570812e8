import { type AnyStateMachine, StateMachine } from 'xstate';

/** The machines that these modules export, in order of id. */
export function machinesIn(modules: object[]): AnyStateMachine[] {
  return modules
    .flatMap((module) => Object.values(module))
    .filter((value): value is AnyStateMachine => value instanceof StateMachine)
    .sort((a, b) => a.id.localeCompare(b.id, 'en'));
}
