import { assign, fromPromise, setup } from 'xstate';
import type { Repo } from '#domain/api/types.ts';
import { parseRepoUrl } from '#domain/repo-url.ts';
import { INVALID_REPO_URL } from '#domain/text/messages.ts';
import { unprovided } from './unprovided.ts';

export interface Imported {
  url: string;
  repo: Repo | null;
}

export type RepoAddress = NonNullable<ReturnType<typeof parseRepoUrl>>;

export const repoImportMachine = setup({
  types: {
    input: {} as Imported,
    context: {} as Imported & { problem: string | null },
    events: {} as { type: 'TYPE'; url: string } | { type: 'IMPORT' },
  },
  actors: { fetchRepo: fromPromise<Repo, RepoAddress>(unprovided) },
  actions: { report: (_, _params: Imported) => unprovided() },
  guards: {
    hasRepo: ({ context }) => context.repo !== null,
    isEmpty: ({ context }) => context.url.trim() === '',
    parses: ({ context }) => parseRepoUrl(context.url) !== null,
  },
}).createMachine({
  id: 'repoImport',
  context: ({ input }) => ({ ...input, problem: null }),
  initial: 'idle',
  on: {
    TYPE: {
      target: '.idle',
      actions: [
        assign(({ event }) => ({ url: event.url, repo: null, problem: null })),
        { type: 'report', params: ({ event }) => ({ url: event.url, repo: null }) },
      ],
    },
    IMPORT: [
      { guard: 'isEmpty' },
      { guard: 'parses', target: '.loading', actions: assign({ problem: null }) },
      { target: '.error', actions: assign({ problem: INVALID_REPO_URL }) },
    ],
  },
  states: {
    idle: { always: { guard: 'hasRepo', target: 'loaded' } },
    loading: {
      on: { IMPORT: {} },
      invoke: {
        src: 'fetchRepo',
        input: ({ context }) => parseRepoUrl(context.url) as RepoAddress,
        onDone: {
          target: 'loaded',
          actions: [
            assign({ repo: ({ event }) => event.output }),
            { type: 'report', params: ({ context: { url, repo } }) => ({ url, repo }) },
          ],
        },
        onError: {
          target: 'error',
          actions: assign({ problem: ({ event }) => (event.error as Error).message }),
        },
      },
    },
    loaded: { on: { IMPORT: {} } },
    error: {},
  },
});
