import { randomUUID } from 'node:crypto';
import { setTimeout as rest } from 'node:timers/promises';
import pg from 'pg';
import { startPostgres } from '#scripts/setup/postgres.js';
import { client } from '#tests/server/support/client.ts';
import { type Figure, ms } from '../figure.ts';
import { execute } from '../lists/seed.ts';
import { deployContest } from '../lists/site.ts';
import { meanwhile, newUser, repeat, type Stops, seconds, tally, until } from './watch.ts';

const COMMENTS = 3000;

/** When one of its processes is killed, PostgreSQL drops every connection and recovers its log. */
async function crash(url: string) {
  const victim = new pg.Client(url).on('error', () => {});
  await victim.connect();
  process.kill((await victim.query('select pg_backend_pid() as pid')).rows[0].pid, 'SIGKILL');
}

/** Two replicas of the built server on one PostgreSQL. */
export async function measureReplicas(stops: Stops): Promise<Figure[]> {
  const { url: database, stop } = await startPostgres();
  stops.push(stop);
  const { serve, cwd } = await deployContest(database, stops);
  const [one, two] = await Promise.all([serve(database), serve(database)]);
  const count = async (rows: string) =>
    Number((await execute(database, `select count(*) from ${rows}`)).rows[0].count);
  const isErased = async () => (await count('users where is_erasing')) === 0;
  const leave = (user: typeof host) =>
    user.send('DELETE', '/api/passport/user/delete/', { body: { username: user.username } });

  const [host, talker] = [await newUser(one.url, cwd), await newUser(one.url, cwd)];
  const postIds = repeat(30, () => randomUUID());
  for (const id of postIds) await host.post('/api/posts', { id, content: 'Hello' });
  await execute(
    database,
    `insert into comments (id, post_id, user_id, content, created_at)
     select gen_random_uuid(), id, '${talker.id}', 'Hi', 0 from posts, generate_series(1, ${COMMENTS / 30});
     update posts set comment_count = ${COMMENTS / 30}; analyze`,
  );
  const thread = `/api/posts/${postIds[0]}/comments`;
  const others = [one, two].flatMap(({ url }) => [
    () => client(url).send('GET', '/readyz'),
    () => client(url, host.token).post(thread, { content: 'Still here' }),
  ]);
  for (const call of others) await call();
  const idle = await meanwhile(others, () => rest(1000));
  const deletion = await meanwhile(others, async () => {
    const start = performance.now();
    await leave(talker);
    const answered = performance.now() - start;
    await until(isErased);
    return answered;
  });

  const raced: number[] = [];
  for (let round = 0; round < 10; round += 1) {
    const user = await newUser(one.url, cwd);
    const comment = () => client(two.url, user.token).post(thread, { content: 'Hi' });
    await comment();
    const replies = await Promise.all([
      leave(user),
      ...repeat(10, (at) => rest(3 * at).then(comment)),
    ]);
    raced.push(...replies.map(({ status }) => status));
  }
  await until(isErased);
  const left = await count(`comments where not is_deleted and user_id <> '${host.id}'`);

  const confirmed: string[] = [];
  const writers = repeat(8, (at) => async () => {
    const reply = await client([one, two][at % 2].url, host.token).post(thread, { content: 'Hi' });
    if (reply.status === 200) confirmed.push(reply.body.id);
    return reply;
  });
  const killed = await meanwhile(writers, async () => {
    await rest(1000);
    await crash(database);
    await rest(500);
    for (const write of writers) await until(async () => (await write()).status === 200);
  });
  const lost = confirmed.length - (await count(`comments where id = any('{${confirmed}}')`));
  const miscounted = await count(
    'posts where comment_count <> (select count(*) from comments where post_id = posts.id and not is_deleted)',
  );

  return [
    {
      name: 'Deleting an account with 3,000 comments: the slowest other request',
      value: `${ms(deletion.worst)}; answered in ${ms(deletion.result)}, erased in ${seconds(deletion.took)}`,
      baseline: `idle: ${ms(idle.worst)}`,
      target: '< 500 ms',
      holds: deletion.isWell && deletion.worst < 500,
    },
    {
      name: '10 deletions, each while 10 comments go to the other replica',
      value: `${tally(raced)}; ${left} comments left`,
      baseline: '',
      target: 'no 5xx, none left',
      holds: raced.every((status) => status < 500) && left === 0,
    },
    {
      name: 'PostgreSQL crashes under 8 writers',
      value: `${tally(killed.statuses)}; ${lost} lost, ${miscounted} posts miscounted`,
      baseline: '',
      target: 'no 500, none lost',
      holds: !killed.statuses.includes(500) && lost + miscounted === 0,
    },
  ];
}
