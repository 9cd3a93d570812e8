import { Command, InvalidArgumentError } from 'commander';
import { runSchedule } from './schedule.ts';
import { openSite } from './world/site.ts';

const PROGRESS_EVERY = 100;

function positive(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

const options = new Command('npm run simulate --')
  .description('Runs the offline client against the server under seeded faults.')
  .option('--count <number>', 'how many schedules to run', positive, 10_000)
  .option('--first <seed>', 'the first seed', positive, 1)
  .option('--seed <seed>', 'run this one schedule and print its trace', positive)
  .parse()
  .opts<{ count: number; first: number; seed?: number }>();

const first = options.seed ?? options.first;
const count = options.seed ? 1 : options.count;
const site = await openSite();
const totals: Record<string, number> = {};
const started = performance.now();
let failures = 0;

for (let done = 1; done <= count; done++) {
  const seed = first + done - 1;
  const { failure, counts, trace } = await runSchedule(site, seed);
  for (const [name, times] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + times;
  if (options.seed) console.log(trace);
  if (failure) {
    failures++;
    console.log(`Seed ${seed} failed. ${failure}\n  Replay: npm run simulate -- --seed ${seed}`);
  }
  if (done % PROGRESS_EVERY === 0 || done === count) {
    const each = Math.round((performance.now() - started) / done);
    console.log(`${done} of ${count} schedules, ${failures} failed, ${each} ms each`);
  }
}
await site.close();

if (!options.seed) {
  for (const name of Object.keys(totals).sort()) {
    console.log(`${String(totals[name]).padStart(9)}  ${name}`);
  }
}
process.exitCode = failures > 0 ? 1 : 0;
