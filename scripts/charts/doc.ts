import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AnyStateMachine } from 'xstate';
import { machinesIn } from '#src/inspect/machines-in.ts';
import { toMermaid } from '#src/inspect/to-mermaid.ts';
import { ROOT } from '../setup/run.js';

export const CHARTS_DOC = join(ROOT, 'docs', 'state-charts.md');

const CHART = /<!-- chart: (\S+) -->\n```mermaid\n[^`]*```/g;

export async function loadMachines(): Promise<AnyStateMachine[]> {
  const folder = join(ROOT, 'machines');
  const urls = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => pathToFileURL(join(folder, file)).href);
  return machinesIn(await Promise.all(urls.map((url) => import(url))));
}

/** Redraws the doc's charts and leaves its prose. A new machine gets a section at the end. */
export function withCharts(doc: string, machines: AnyStateMachine[]): string {
  const undrawn = new Set(machines);
  const redrawn = doc.replace(CHART, (_, id: string) => {
    const machine = machines.find((candidate) => candidate.id === id);
    if (!machine) throw new Error(`No machine is named ${id}. Remove its section from the doc.`);
    undrawn.delete(machine);
    return chartOf(machine);
  });
  const added = [...undrawn].map((machine) => `\n### ${machine.id}\n\n${chartOf(machine)}\n`);
  return redrawn + added.join('');
}

function chartOf(machine: AnyStateMachine): string {
  return `<!-- chart: ${machine.id} -->\n\`\`\`mermaid\n${toMermaid(machine)}\n\`\`\``;
}
