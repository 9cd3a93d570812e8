import { expect } from 'vitest';
import { repoImportMachine } from '#machines/repo-import.ts';
import { effectsOf, type Model } from '../support/walk.ts';

const REPO = { id: 7, full_name: 'fern/vault' };

export const repoImport: Model = {
  machine: repoImportMachine,
  input: { url: 'fern/vault', repo: REPO },
  events: [
    { type: 'IMPORT' },
    ...[' ', 'vault', 'https://github.com/fern/vault.git'].map((url) => ({ type: 'TYPE', url })),
  ],
  outputs: { fetchRepo: [REPO] },
  errors: { fetchRepo: [new Error('GitHub is not answering.')] },
  rules: {
    'it fetches only an address that parses, as its owner and name': {
      when: (step) => effectsOf(step, 'fetchRepo').length > 0,
      check: (step) =>
        expect([step.name, effectsOf(step, 'fetchRepo')]).toEqual([
          'IMPORT',
          [{ owner: 'fern', repo: 'vault' }],
        ]),
    },
    'any other address is called invalid': {
      when: ({ name, from }) => name === 'IMPORT' && from.context.url === 'vault',
      check: ({ to }) =>
        expect([to.value, to.context.problem]).toEqual(['error', 'Invalid repository URL.']),
    },
    'an empty field imports nothing': {
      when: ({ name, from }) => name === 'IMPORT' && from.context.url === ' ',
      check: ({ to, effects }) => expect([to.value, effects]).toEqual(['idle', []]),
    },
    'typing drops the repository, even one on its way, and is reported': {
      when: ({ name }) => name === 'TYPE',
      check(step) {
        expect(step.to.value).toBe('idle');
        expect(effectsOf(step, 'report')).toEqual([{ url: step.event.url, repo: null }]);
      },
    },
    'a loaded repository is reported': {
      when: ({ name }) => name === 'fetchRepo done',
      check(step) {
        expect(step.to.value).toBe('loaded');
        expect(effectsOf(step, 'report')).toEqual([{ url: step.to.context.url, repo: REPO }]);
      },
    },
    'a failure is shown in the server’s words': {
      when: ({ name }) => name === 'fetchRepo failed',
      check: ({ to }) => expect(to.context.problem).toBe('GitHub is not answering.'),
    },
  },
};
