// Counts the build index's requests to GitHub, against the stand-in with GitHub's own limits.
// Usage: npm run bench:github -- [builders]

import { lte } from 'drizzle-orm';
import { indexWeeksAt, weekStartOf } from '#domain/scoring/index-weeks.ts';
import { judgeWeek } from '#domain/scoring/judge-week.ts';
import { DAY, HOUR, MINUTE } from '#domain/time.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { addAccount, addRepo } from '#server/demo/stand-ins/github/changes.ts';
import { habitOf } from '#server/demo/stand-ins/github/samples.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { enrol } from '#server/scoring/build-index/schedule.ts';
import { indexSubjects } from '#server/scoring/build-index/tables.ts';
import { saveWeeks } from '#server/scoring/build-index/weeks.ts';
import { startInProcess } from '#tests/server/support/in-process.ts';

const BUILDERS = Number(process.argv[2] ?? 1000);

// Late on a Monday. On Mondays and Tuesdays two weeks are open, so those days cost the most.
let time = weekStartOf(Date.UTC(2030, 0, 1)) + DAY - HOUR;
const app = await startInProcess({ clock: { now: () => time } });
const { store, conditions } = app.standIn;
// The clock stands still while a turn runs, so a limit on bursts would mean nothing.
conditions.burstLimit = Infinity;
conditions.searchLimit.authenticated = 1_000_000;

/** Ten repositories, of which those with a pace are worked on, and then an organisation's too. */
async function join(paces: number[]) {
  const { id: userId, address } = await app.newUser();
  const account = addAccount(store, `builder-${store.nextId()}`, 400);
  const { id: githubId, login, createdAt } = account;
  for (let n = 0; n < 10; n++) {
    const pace = paces[n];
    const habit = pace ? habitOf(store, account, `${login}/${n}`, pace) : undefined;
    addRepo(store, account, `repo-${n}`, { createdAt, habit });
  }
  if (paces[0]) {
    const style = store.accounts.size % 4 < 2 ? 'squashes' : 'contributes';
    const habit = { ...habitOf(store, account, `${login}/guest`, paces[0]), style } as const;
    addRepo(store, addAccount(store, `${login}-org`, 400, 'Organization'), 'shared', {
      createdAt,
      habit,
    });
  }
  const now = new Date(time);
  await app.db
    .insert(githubAccounts)
    .values({ userId, githubId, login, accountCreatedAt: now, linkedAt: now });
  await addBuilders(app.db, [{ userId, address, weeklyScores: [], joinedAt: now }]);
}

async function counted(work: () => Promise<void>) {
  const before = { ...conditions };
  await work();
  const searches = conditions.searches - before.searches;
  const requests = conditions.requests - before.requests - searches;
  return { requests, charged: conditions.charged - before.charged, searches };
}

/** The rest of the day in which each builder has one turn, under both limits. */
async function runDay() {
  const minutes: Awaited<ReturnType<typeof counted>>[] = [];
  const day = await counted(async () => {
    while (minutes.length < 23 * 60) {
      time += MINUTE;
      minutes.push(await counted(app.background.readIndexes));
    }
  });
  const hourFrom = (start: number) =>
    minutes.slice(start, start + 60).reduce((sum, { requests }) => sum + requests, 0);
  return {
    ...day,
    'busiest hour': Math.max(...minutes.map((_, start) => hourFrom(start))),
    'most searches a minute': Math.max(...minutes.map(({ searches }) => searches)),
    'left unread': await app.db.$count(indexSubjects, lte(indexSubjects.turnAt, time)),
  };
}

const newcomers: Record<string, object> = {};
for (const [name, paces] of Object.entries({
  idle: [],
  'three active repositories': [0.5, 0.25],
  'eleven busy repositories': Array(10).fill(1),
})) {
  await join(paces);
  newcomers[name] = await counted(app.background.readIndexes);
}
console.log('A newcomer’s nine weeks');
console.table(newcomers);

// The crowd's frozen weeks are never read again, so they are filled in as empty.
await app.reset();
for (let n = 1; n <= BUILDERS; n++) await join([n / BUILDERS, n / BUILDERS / 2]);
await enrol(app.db, time);
const scope = { teamIds: [], guestIn: [], until: time };
const empty = judgeWeek({ commits: [], pulls: [], releases: [], checks: [], callers: [] }, scope);
for (const { id: subjectId, turn } of await app.db
  .update(indexSubjects)
  .set({ readAt: time, isAwaited: false })
  .returning()) {
  const frozen = { ...empty, unread: [], subjectId, isFrozen: true, turn, readAt: time };
  await saveWeeks(
    app.db,
    indexWeeksAt(time)
      .slice(2)
      .map((weekStart) => ({ ...frozen, weekStart })),
  );
}

conditions.hourlyLimit.authenticated = 1_000_000;
const cold = await counted(app.background.readIndexes);
conditions.hourlyLimit.authenticated = 5000;
conditions.searchLimit.authenticated = 30;
time += HOUR;
console.log(`One turn for each of ${BUILDERS} builders, with two weeks open`);
console.table({ 'with no ETags kept': cold, 'the next day': await runDay() });
await app.close();
