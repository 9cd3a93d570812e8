import { readFileSync, writeFileSync } from 'node:fs';
import { CHARTS_DOC, loadMachines, withCharts } from './doc.ts';

const machines = await loadMachines();
writeFileSync(CHARTS_DOC, withCharts(readFileSync(CHARTS_DOC, 'utf8'), machines));
console.log(`Drew ${machines.length} charts in ${CHARTS_DOC}`);
