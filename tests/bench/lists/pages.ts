import { BUILDER_ORDERS } from '#domain/building/builder-order.ts';
import { SUBMISSION_ORDERS } from '#domain/building/submission-order.ts';
import { type Figure, median, ms, times } from '../figure.ts';
import { AUTHOR, RARE_WORD, TOKEN } from './seed.ts';
import type { Site } from './site.ts';

const SAMPLES = 15;
const SEARCH_SAMPLES = 7;

type Reader = 'visitor' | 'signed in';

export async function read(site: Site, path: string, reader: Reader = 'visitor') {
  const headers = reader === 'visitor' ? undefined : { Authorization: `Bearer ${TOKEN}` };
  const reply = await fetch(site.url + path, { headers });
  if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
  return reply.json();
}

async function timed(site: Site, path: string, reader: Reader) {
  const start = performance.now();
  const page = await read(site, path, reader);
  return { page, time: performance.now() - start };
}

export const listsOf = (directory: string) => ({
  Community: [`${directory.replace('events-all', 'events-published')}?skill_count=3`],
  'All projects': ['/api/projects?page_size=10'],
  Builders: [
    ...BUILDER_ORDERS.map((order) => `${directory}?order_by=${order}`),
    `${directory}?staked_only=true`,
  ],
  Projects: SUBMISSION_ORDERS.flatMap((order) => [
    `/api/submissions?order_by=${order}`,
    `/api/submissions?order_by=${order}&track_id=2`,
  ]),
  Feed: [
    '/api/posts?org_id=1',
    '/api/posts/trending?org_id=1',
    '/api/posts?feed_type=BUILDER_ACTIVITIES',
    `/api/posts?username=${AUTHOR}`,
  ],
});

type Lists = ReturnType<typeof listsOf>;

/** The first, the middle and the last page, each by cursor and by number. */
async function depthsOf(site: Site, list: string) {
  const { num_pages } = await read(site, list, 'signed in');
  const depths = [{ form: 'cursor', depth: 'first', path: list }];
  for (const [depth, page] of Object.entries({
    middle: Math.ceil(num_pages / 2),
    last: num_pages,
  })) {
    const { next_cursor } = await read(site, `${list}&page=${page - 1}`, 'signed in');
    const paths = { cursor: `${list}&cursor=${next_cursor}`, number: `${list}&page=${page}` };
    const pages = [];
    for (const [form, path] of Object.entries(paths)) {
      pages.push(JSON.stringify(await read(site, path, 'signed in')));
      depths.push({ form, depth, path });
    }
    if (pages[0] !== pages[1]) throw new Error(`Cursor and number differ at ${paths.number}.`);
  }
  return depths;
}

const shortened = (path: string) => path.replace(/^\/api\/(event.*\/(?=users))?/, '');

/** Asks the two sites in turn, so that whatever disturbs the machine disturbs both. */
async function compare(sites: Site[], list: string) {
  const depths = await Promise.all(sites.map((site) => depthsOf(site, list)));
  const readers: Reader[] = list.includes('staked_only') ? ['signed in'] : ['visitor', 'signed in'];
  const cases = [];
  for (const [place, { form, depth }] of depths[0].entries()) {
    // The reader makes no difference to how a page is found, except to the first.
    for (const reader of depth === 'first' ? readers : readers.slice(0, 1)) {
      const samples: number[][] = [[], []];
      for (let n = 0; n < SAMPLES; n++) {
        for (const [side, site] of sites.entries()) {
          const { page, time } = await timed(site, depths[side][place].path, reader);
          if (page.data.length === 0) throw new Error(`${list} has an empty ${depth} page.`);
          samples[side].push(time);
        }
      }
      const [small, large] = samples.map(median);
      const label = `${shortened(list)}, ${depth} page, ${reader}`;
      console.error(`  ${label}, by ${form}: ${ms(small)}, ${ms(large)}`);
      cases.push({ form, label, small, large, ratio: large / small });
    }
  }
  return cases;
}

export async function measurePages(small: Site, large: Site, lists: Lists): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, paths] of Object.entries(lists)) {
    const all = [];
    for (const path of paths) all.push(...(await compare([small, large], path)));
    for (const form of ['cursor', 'number']) {
      const cases = all.filter((one) => one.form === form).toSorted((a, b) => b.ratio - a.ratio);
      const [worst] = cases;
      const typical = times(median(cases.map(({ ratio }) => ratio)));
      figures.push({
        name: `${name}, a page by ${form}: the worst of ${cases.length} (\`${worst.label}\`)`,
        value: `${ms(worst.large)}, ${times(worst.ratio)}; median ${typical}`,
        baseline: `${ms(worst.small)} among a tenth`,
        target: '≤ 2×',
        holds: worst.ratio <= 2,
      });
    }
  }
  return figures;
}

const SEARCHES = ['wallet', 'open tools', RARE_WORD, 'nowhere', 'e', 'in', '钱', '钱包'];

export async function measureSearch(small: Site, large: Site, lists: Lists): Promise<Figure[]> {
  async function cost(site: Site, path: string) {
    const samples = [];
    for (let n = 0; n < SEARCH_SAMPLES; n++)
      samples.push((await timed(site, path, 'visitor')).time);
    return median(samples);
  }

  const figures: Figure[] = [];
  for (const name of ['Builders', 'Projects'] as const) {
    const cases = [];
    // The default order, and the one whose key is dearest to compare.
    const byStake = lists[name].find((path) => path.includes('total_stak'));
    for (const list of [lists[name][0], byStake]) {
      for (const search of SEARCHES) {
        const path = `${list}&search=${search}`;
        const { total, next_cursor } = await read(large, path);
        if ((total === 0) !== (search === 'nowhere')) throw new Error(`${path} found ${total}.`);
        const first = await cost(large, path);
        const next = next_cursor ? await cost(large, `${path}&cursor=${next_cursor}`) : 0;
        console.error(`  ${shortened(path)}, ${total} found: ${ms(Math.max(first, next))}`);
        cases.push({ path, time: Math.max(first, next) });
      }
    }
    const [worst] = cases.toSorted((a, b) => b.time - a.time);
    figures.push({
      name: `${name}, search: the worst of ${cases.length} (\`${shortened(worst.path)}\`)`,
      value: `${ms(worst.time)}; median ${ms(median(cases.map(({ time }) => time)))}`,
      baseline: `${ms(await cost(small, worst.path))} among a tenth`,
      target: '≤ 100 ms',
      holds: worst.time <= 100,
    });
  }
  return figures;
}
