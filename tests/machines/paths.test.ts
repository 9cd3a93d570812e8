import { describe, expect, test } from 'vitest';
import { loadMachines } from '#scripts/charts/doc.ts';
import { signIn } from './paths/sign-in.ts';
import { type Model, partsOf, walk } from './support/walk.ts';

const modules = import.meta.glob('./paths/*.ts', { eager: true });
const models: Model[] = Object.values(modules).flatMap(Object.values);

const missedBy = ({ covered }, { root }) => partsOf(root).filter((part) => !covered.has(part));

test('every machine has a model in tests/machines/paths', async () => {
  const machines = await loadMachines();
  expect(models.map(({ machine }) => machine.id).sort()).toEqual(
    machines.map(({ id }) => id).sort(),
  );
});

test('a model that leaves an event out is caught', () => {
  const events = signIn.events.filter(({ type }) => type !== 'CANCEL');
  expect(missedBy(walk({ ...signIn, events }), signIn.machine)).toEqual([
    'signIn.connecting: CANCEL #1',
    'signIn.signing: CANCEL #1',
  ]);
});

describe.each(models.map((model) => [model.machine.id, model]))('%s', (_, model) => {
  const walked = walk(model);

  test('the paths reach every state and take every transition', () => {
    expect(missedBy(walked, model.machine)).toEqual([]);
    expect(Object.keys(model.rules), 'rules to check on the way').not.toEqual([]);
  });

  test.each(Object.entries(model.rules))('%s', (_, { when, check }) => {
    const paths = walked.paths.filter((path) => when(path.at(-1)));
    expect(paths.length, 'paths that the rule applies to').toBeGreaterThan(0);
    for (const path of paths) {
      try {
        check(path.at(-1), path.slice(0, -1));
      } catch (error) {
        error.message += `\nOn the path: ${path.map(({ name }) => name).join(' → ')}`;
        throw error;
      }
    }
  });
});
