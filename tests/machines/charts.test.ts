import { readFileSync } from 'node:fs';
import mermaid from 'mermaid';
import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { CHARTS_DOC, loadMachines, withCharts } from '#scripts/charts/doc.ts';
import { toMermaid } from '#src/inspect/to-mermaid.ts';

const machines = await loadMachines();

const door = createMachine({
  id: 'door',
  initial: 'open',
  on: { BREAK: '.broken' },
  states: {
    open: { after: { 200: 'shut' }, on: { PUSH: 'shut' } },
    shut: {
      initial: 'unlocked',
      states: {
        unlocked: { invoke: { src: 'lock', onDone: 'locked' } },
        locked: { on: { PULL: [{ guard: 'hasKey', target: '#door.open' }, {}] } },
      },
    },
    broken: { type: 'final' },
  },
});

test('the charts in the docs are current: if not, run `npm run charts`', () => {
  const doc = readFileSync(CHARTS_DOC, 'utf8').replaceAll('\r\n', '\n');
  expect(doc).toBe(withCharts(doc, machines));
});

test('a new machine is added to the doc, a changed one redrawn and a removed one refused', () => {
  const doc = `${withCharts('Before\n', [door])}After\n`;
  expect(doc).toContain(toMermaid(door));
  expect(withCharts(doc.replace('PUSH', 'SLAM'), [door])).toBe(doc);
  expect(() => withCharts(doc, [])).toThrow('No machine is named door');
});

test('a chart shows nesting, timers, actors, guards and what applies in any state', () => {
  expect(toMermaid(door)).toBe(`stateDiagram-v2
  state "any state" as any_state
  open
  state "shut" as shut {
    state "unlocked" as shut_unlocked
    state "locked" as shut_locked
    [*] --> shut_unlocked
  }
  broken
  [*] --> open
  broken --> [*]
  open --> shut: PUSH<br>after 200 ms
  shut_unlocked --> shut_locked: lock done
  shut_locked --> open: PULL [hasKey]
  shut_locked --> shut_locked: PULL [else]
  any_state --> broken: BREAK`);
});

test.each([door, ...machines])('Mermaid draws $id with its live state marked', async (machine) => {
  const [initial] = machine.root.initial.target;
  const { svg } = await mermaid.render('chart', toMermaid(machine, [initial.id]));
  const marked = [...svg.matchAll(/ live" data-id="(\w+)"/g)].map(([, id]) => id);
  expect(marked).toEqual([initial.key]);
});
