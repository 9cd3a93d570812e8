import { expect } from 'vitest';
import { SubmitError, submitMachine } from '#machines/submit.ts';
import { effectsOf, type Model } from '../support/walk.ts';

const verdict = (validation_status, unprovenContracts = false) => ({
  checks: [
    {
      validation_status,
      full_name: 'ada/kiln',
      occupied_by: validation_status === 'OCCUPIED' ? { project_id: 9, title: 'Tidewell' } : null,
    },
  ],
  unprovenContracts,
});
const statusOf = ({ event }) => event.output.checks[0].validation_status;

export const submit: Model = {
  machine: submitMachine,
  input: { step: 'choosing', projectId: null, trackId: null },
  alsoFrom: ['binding', 'verifying', 'submitting'].map((step) => ({
    step,
    projectId: 1,
    trackId: 2,
  })),
  events: [
    { type: 'PICK', choice: { projectId: 1 } },
    { type: 'PICK', choice: { trackId: 2 } },
    { type: 'SUBMIT', hasWallet: false },
    { type: 'SUBMIT', hasWallet: true },
    ...['BIND', 'BACK', 'PROCEED', 'RECHECK'].map((type) => ({ type })),
  ],
  outputs: {
    ask: [
      { joined: false, count: 0, project: 'missing' },
      ...['missing', 'unsubmitted', 'submitted'].map((project) => ({
        joined: true,
        count: 0,
        project,
      })),
    ],
    verify: [
      ...['VERIFIED', 'NOT_VERIFIED', 'UNABLE_VERIFY', 'OCCUPIED'].map((status) => verdict(status)),
      verdict('VERIFIED', true),
    ],
  },
  errors: { submit: [new SubmitError({ track_id: 'No such track.' })] },
  fold: ({ checks: _, problems, ...context }) => ({ ...context, at: Object.keys(problems) }),
  rules: {
    'it submits only after a click, with every repository verified since': {
      when: (step) => effectsOf(step, 'submit').length > 0,
      check(step, earlier) {
        const path = [...earlier, step];
        const since = path.slice(path.findLastIndex(({ name }) => name === 'ask done'));
        expect(since.some(({ name }) => name === 'SUBMIT' || name === 'PROCEED')).toBe(true);
        expect(statusOf(since.findLast(({ name }) => name === 'verify done'))).toBe('VERIFIED');
      },
    },
    'what was sent is remembered before it leaves': {
      when: (step) => effectsOf(step, 'submit').length > 0,
      check: ({ effects }) =>
        expect(effects).toEqual(
          ['remember', 'submit'].map((type) => ({
            type,
            given: { step: 'submitting', projectId: 1, trackId: 2 },
          })),
        ),
    },
    'a failed submission asks the server what happened': {
      when: ({ name }) => name === 'submit failed',
      check: ({ effects }) => expect(effects.map(({ type }) => type)).toEqual(['ask']),
    },
    'only the server’s word finishes it': {
      when: (step) => effectsOf(step, 'finish').length > 0,
      check: ({ name, event }) =>
        expect(name === 'submit done' || event.output.project === 'submitted').toBe(true),
    },
    'each outcome of a repository has its own ending': {
      when: (step) => step.name === 'verify done' && statusOf(step) !== 'VERIFIED',
      check: (step) =>
        expect([step.to.value, step.to.context.problems.project_id]).toEqual(
          {
            NOT_VERIFIED: ['provingRepos', undefined],
            UNABLE_VERIFY: [
              'choosing',
              expect.stringMatching(/a deleted repo or a private repo.*ada\/kiln/),
            ],
            OCCUPIED: ['choosing', expect.stringMatching(/Tidewell.*ada\/kiln/)],
          }[statusOf(step)] ?? [],
        ),
    },
    'clicks do nothing while it is busy': {
      when: ({ from, event }) => from.hasTag('busy') && !event.type.startsWith('xstate.'),
      check: ({ from, to, effects }) => expect([to.value, effects]).toEqual([from.value, []]),
    },
    'it names what is missing, and goes on only if nothing is': {
      when: ({ name, from }) => name === 'SUBMIT' && from.matches('choosing'),
      check({ from, to, event }) {
        const { projectId, trackId } = from.context;
        const expected = projectId
          ? [
              !event.hasWallet && 'Please connect the project to a wallet address.',
              !trackId && 'Please select a category for your project.',
            ].filter(Boolean)
          : ['Please select a project first.'];
        expect(Object.values(to.context.problems)).toEqual(expected);
        expect(to.value).toBe(expected.length > 0 ? 'choosing' : 'verifying');
      },
    },
  },
};
