import autocannon from 'autocannon';
import { type Figure, median, times } from '../figure.ts';
import { read } from './pages.ts';
import { TOKEN, TOKENS } from './seed.ts';
import type { Site } from './site.ts';

const ROUNDS = 3;
const SECONDS = 2;
/** One query of a table that has a row at most, behind the same middleware as any list. */
const BARE = '/api/topics';

interface Load {
  name: string;
  path: string;
  isSignedIn?: boolean;
  /** Others like a post 50 times a second meanwhile, and during its own baseline. */
  isBusy?: boolean;
  /** The least rate, against the bare query's. */
  target?: number;
}

export async function measureLoad(site: Site, directory: string): Promise<Figure[]> {
  const resident = [await site.residentMb()];

  async function write(method: string, path: string, token: string) {
    const reply = await fetch(site.url + path, {
      method,
      headers: { Authorization: `Bearer ${token}` },
    });
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
    await reply.arrayBuffer();
  }

  // Each connection is another person, and each follows someone on the page, so no reply is shared.
  const { data: first } = await read(site, directory);
  for (const [place, token] of TOKENS.entries())
    await write('POST', `/api/profile/users/${first[place].user_id}/follow`, token);

  const { data: posts } = await read(site, '/api/posts?page_size=100');
  const writes: Promise<unknown>[] = [];
  let written = 0;
  async function like() {
    const { id } = posts[written % posts.length];
    const method = Math.floor(written++ / posts.length) % 2 ? 'DELETE' : 'POST';
    await write(method, `/api/posts/${id}/like`, TOKEN);
  }

  async function rateOf({ path, isSignedIn, isBusy }: Load) {
    const tokens = [...TOKENS];
    function setupClient(client) {
      const login = isSignedIn && { Authorization: `Bearer ${tokens.pop()}` };
      client.setHeaders({ 'Accept-Encoding': 'gzip', ...login });
      // autocannon decodes each body as text, which for 35 kB of gzip takes longer than serving it.
      client.pipelinedRequests.addBody = () => {};
    }
    const load = {
      url: site.url + path,
      setupClient,
      connections: TOKENS.length,
      duration: SECONDS,
    };
    const sampler = setInterval(async () => resident.push(await site.residentMb()), 500);
    const writer = isBusy ? setInterval(() => writes.push(like()), 20) : undefined;
    const result = await autocannon(load);
    clearInterval(writer);
    await Promise.all(writes.splice(0));
    clearInterval(sampler);
    if (result.non2xx + result.errors > 0) throw new Error(`${path} failed under load.`);
    return result.requests.total / result.duration;
  }

  const target = 0.5;
  const loads: Load[] = [
    { name: 'One bare query', path: BARE },
    { name: 'One bare query, while others write', path: BARE, isBusy: true },
    { name: 'A visitor’s first page of builders', path: directory, target },
    { name: 'A visitor’s first page of projects', path: '/api/submissions', target },
    { name: 'A visitor’s first page of the feed', path: '/api/posts/trending?org_id=1', target },
    { name: 'The rendered first screen', path: '/', target: 0.7 },
    {
      name: 'A signed-in person’s first page of builders, while others write',
      path: directory,
      isSignedIn: true,
      isBusy: true,
      target,
    },
  ];
  const rates: number[][] = loads.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, load] of loads.entries()) rates[place].push(await rateOf(load));
  }

  const [calm, busy, ...others] = rates.map(median);
  const perSecond = (rate: number) => `${Math.round(rate).toLocaleString('en')} a second`;
  const peak = Math.max(...resident);
  return [
    ...loads.slice(2).map((load, place) => {
      const bare = load.isBusy ? busy : calm;
      return {
        name: load.name,
        value: `${perSecond(others[place])}, ${times(others[place] / bare)}`,
        baseline: `${perSecond(bare)} for one bare query`,
        target: `≥ ${load.target}×`,
        holds: others[place] >= bare * load.target,
      };
    }),
    {
      name: 'The server’s resident memory, at its highest under load',
      value: `${Math.round(peak)} MB`,
      baseline: `${Math.round(resident[0])} MB before the load`,
      target: '≤ 300 MB',
      holds: peak <= 300,
    },
  ];
}
