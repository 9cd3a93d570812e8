import { assign, fromPromise, setup } from 'xstate';
import type { RepoCheck } from '#domain/api/types.ts';
import type { SubmitProgress } from '#domain/building/journey.ts';
import { repoObstacle } from '#domain/building/repo-checks.ts';
import { CONNECT_PROJECT_WALLET, SELECT_PROJECT, SELECT_TRACK } from '#domain/text/messages.ts';
import { unprovided } from './unprovided.ts';

interface SubmitStanding {
  joined: boolean;
  count: number;
  /** What became of the chosen one. */
  project: 'missing' | 'unsubmitted' | 'submitted';
}

export interface Verification {
  checks: RepoCheck[];
  unprovenContracts: boolean;
}

/** Each is shown beside its field; any other, under the form. */
export type Problems = Partial<Record<'project_id' | 'track_id' | 'other', string>>;

export class SubmitError extends Error {
  readonly problems: Problems;

  constructor(problems: Problems) {
    super(Object.values(problems).join(' '));
    this.problems = problems;
  }
}

interface SubmitContext extends SubmitProgress {
  count: number;
  checks: RepoCheck[];
  problems: Problems;
  /** The person asked for this. A flow that was merely taken up again never submits by itself. */
  clicked: boolean;
}

type SubmitEvent =
  | { type: 'PICK'; choice: Partial<Pick<SubmitProgress, 'projectId' | 'trackId'>> }
  | { type: 'SUBMIT'; hasWallet: boolean }
  | { type: 'BIND' | 'BACK' | 'PROCEED' | 'RECHECK' };

function missing({ projectId, trackId }: SubmitProgress, hasWallet: boolean): Problems {
  if (projectId === null) return { project_id: SELECT_PROJECT };
  return {
    ...(!hasWallet && { project_id: CONNECT_PROJECT_WALLET }),
    ...(trackId === null && { track_id: SELECT_TRACK }),
  };
}

function progress({ context }: { context: SubmitProgress }): SubmitProgress {
  return { step: context.step, projectId: context.projectId, trackId: context.trackId };
}

const remember = { type: 'remember', params: progress } as const;
const reach = (step: SubmitProgress['step']) =>
  [{ type: 'reach', params: step }, remember] as const;
const output = <Output>({ event }: { event: { output: Output } }): Output => event.output;

/** A failed submission leads back to `asking`: it may have arrived with its reply lost. */
export const submitMachine = setup({
  types: { input: {} as SubmitProgress, context: {} as SubmitContext, events: {} as SubmitEvent },
  actors: {
    ask: fromPromise<SubmitStanding, SubmitProgress>(unprovided),
    verify: fromPromise<Verification, SubmitProgress>(unprovided),
    submit: fromPromise<void, SubmitProgress>(unprovided),
  },
  actions: {
    remember: (_, _params: SubmitProgress) => unprovided(),
    finish: unprovided,
    reach: assign((_, step: SubmitProgress['step']) => ({ step })),
    click: assign({ clicked: true, problems: {} }),
    fail: assign((_, { error }: { error: unknown }) => ({
      problems: error instanceof SubmitError ? error.problems : { other: (error as Error).message },
    })),
  },
  guards: {
    submitted: (_, { project }: SubmitStanding) => project === 'submitted',
    joined: (_, { joined }: SubmitStanding) => joined,
    leftAt: ({ context }, step: SubmitProgress['step']) => context.step === step,
    complete: ({ context }, hasWallet: boolean) =>
      Object.keys(missing(context, hasWallet)).length === 0,
    hasProject: ({ context }) => context.projectId !== null,
    obstructed: (_, { checks }: Verification) => repoObstacle(checks) !== null,
    unprovenRepos: (_, { checks }: Verification) =>
      checks.some((check) => check.validation_status === 'NOT_VERIFIED'),
    unprovenContracts: (_, { unprovenContracts }: Verification) => unprovenContracts,
    clicked: ({ context }) => context.clicked,
  },
}).createMachine({
  id: 'submit',
  context: ({ input }) => ({ ...input, count: 0, checks: [], problems: {}, clicked: false }),
  initial: 'asking',
  states: {
    asking: {
      tags: 'busy',
      entry: assign({ clicked: false }),
      invoke: {
        src: 'ask',
        input: progress,
        onDone: [
          { guard: { type: 'submitted', params: output }, target: 'submitted' },
          {
            guard: { type: 'joined', params: output },
            target: 'resuming',
            actions: assign(({ event: { output: standing } }) => ({
              count: standing.count,
              ...(standing.project === 'missing' && { projectId: null, step: 'choosing' }),
            })),
          },
          { target: 'notJoined' },
        ],
        onError: 'unreachable',
      },
    },
    unreachable: { on: { RECHECK: 'asking' } },
    notJoined: { type: 'final' },
    resuming: {
      always: [
        { guard: { type: 'leftAt', params: 'binding' }, target: 'binding' },
        { guard: { type: 'leftAt', params: 'verifying' }, target: 'verifying' },
        { target: 'choosing' },
      ],
    },
    choosing: {
      entry: reach('choosing'),
      on: {
        PICK: { actions: [assign(({ event }) => ({ ...event.choice, problems: {} })), remember] },
        BIND: { guard: 'hasProject', target: 'binding', actions: assign({ problems: {} }) },
        SUBMIT: [
          {
            guard: { type: 'complete', params: ({ event }) => event.hasWallet },
            target: 'verifying',
            actions: 'click',
          },
          {
            actions: assign({
              problems: ({ context, event }) => missing(context, event.hasWallet),
            }),
          },
        ],
      },
    },
    binding: { entry: reach('binding'), on: { BACK: 'choosing' } },
    verifying: {
      tags: 'busy',
      entry: reach('verifying'),
      invoke: {
        src: 'verify',
        input: progress,
        onDone: [
          {
            guard: { type: 'obstructed', params: output },
            target: 'choosing',
            actions: assign(({ event }) => ({
              problems: { project_id: repoObstacle(event.output.checks) ?? '' },
            })),
          },
          {
            guard: { type: 'unprovenRepos', params: output },
            target: 'provingRepos',
            actions: assign({ checks: ({ event }) => event.output.checks }),
          },
          { guard: { type: 'unprovenContracts', params: output }, target: 'provingContracts' },
          { guard: 'clicked', target: 'submitting' },
          { target: 'choosing' },
        ],
        onError: { target: 'unverified', actions: { type: 'fail', params: ({ event }) => event } },
      },
    },
    unverified: { on: { PROCEED: { target: 'verifying', actions: 'click' }, BACK: 'choosing' } },
    provingRepos: { on: { PROCEED: { target: 'verifying', actions: 'click' }, BACK: 'choosing' } },
    provingContracts: {
      on: { PROCEED: { target: 'submitting', actions: 'click' }, BACK: 'choosing' },
    },
    submitting: {
      tags: 'busy',
      entry: reach('submitting'),
      invoke: {
        src: 'submit',
        input: progress,
        onDone: 'submitted',
        onError: { target: 'asking', actions: { type: 'fail', params: ({ event }) => event } },
      },
    },
    submitted: { type: 'final', entry: 'finish' },
  },
});
