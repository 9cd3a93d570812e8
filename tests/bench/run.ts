// `npm run bench`, or `npm run bench -- lists gas` for some parts. See docs/performance.md.
import { ensureBuilt } from '#scripts/setup/build-stamp.js';
import type { Figure } from './figure.ts';

const PARTS: Record<string, () => Promise<{ measure(): Promise<Figure[]> }>> = {
  'first-visit': () => import('./page/first-visit.ts'),
  'offline-start': () => import('./page/offline-start.ts'),
  clicks: () => import('./page/clicks.ts'),
  'saved-builders': () => import('./page/saved-builders.ts'),
  'chain-reads': () => import('./page/chain-reads.ts'),
  lists: () => import('./lists/index.ts'),
  scouts: () => import('./scouts.ts'),
  overview: () => import('./overview.ts'),
  judging: () => import('./judging.ts'),
  'public-node': () => import('./public-node.ts'),
  busy: () => import('./busy.ts'),
  heavy: () => import('./heavy/index.ts'),
  gas: () => import('./gas.ts'),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

ensureBuilt();
const figures: Figure[] = [];
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.error(`▸ ${name} (${Math.round(process.uptime())} s in)`);
  figures.push(...(await (await PARTS[name]()).measure()));
}

console.log('\n| Measure | Figure | Baseline | Target | Holds |\n|---|---|---|---|---|');
for (const { name, value, baseline, target, holds } of figures) {
  console.log(`| ${[name, value, baseline, target, holds ? 'yes' : '**no**'].join(' | ')} |`);
}
