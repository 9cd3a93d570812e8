import { and, eq, inArray } from 'drizzle-orm';
import { advanceTime, getSamplePeople, resetDemo } from '#domain/api/demo.ts';
import type { ReplyOf, SamplePerson } from '#domain/api/types.ts';
import { hashOf } from '#server/identity/passport/hash.ts';
import { clearTokenCookie } from '#server/identity/passport/token.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { judges } from '#server/scoring/judging/tables.ts';
import { RPC_PATHS } from '#server/web/rpc/routes.ts';
import { SAMPLE_PEOPLE } from './cast.ts';
import { demoJudgeToken, demoKey, SAMPLE_JUDGE } from './keys.ts';
import type { DemoTime } from './time.ts';

interface Tools {
  time: DemoTime;
  reset(): Promise<void>;
}

export function demoRoutes(api: Api, services: Services, { time, reset }: Tools): void {
  api.post(RPC_PATHS, async (_c, next) => {
    // If the chain is down, the proxy is about to say so.
    await time.mineIfStale().catch(() => {});
    await next();
  });

  serve(api, getSamplePeople, async () => ({
    data: await readSamplePeople(services.db),
    judge: await readSampleJudge(services.db),
  }));

  serve(api, advanceTime, async ({ body }) => {
    await time.advance(body.seconds);
    return { now: new Date(time.now()).toISOString() };
  });

  serve(api, resetDemo, async (_call, c) => {
    await reset();
    c.set('viewer', undefined);
    clearTokenCookie(c, services);
    return { ok: true as const };
  });
}

async function readSampleJudge(db: Db): Promise<ReplyOf<'GET /api/demo/people'>['judge']> {
  const token = demoJudgeToken(SAMPLE_JUDGE);
  const [judge] = await db
    .select(authorColumns)
    .from(judges)
    .innerJoin(users, eq(users.id, judges.userId))
    .where(and(eq(judges.linkHash, hashOf(token)), judges.isGuest));
  return judge ? { ...judge, token } : null;
}

async function readSamplePeople(db: Db): Promise<SamplePerson[]> {
  const usernames = SAMPLE_PEOPLE.map(({ username }) => username);
  const found = await db.select().from(users).where(inArray(users.username, usernames));
  return SAMPLE_PEOPLE.flatMap(({ role, username }) => {
    const user = found.find((candidate) => candidate.username === username);
    if (!user?.address) return [];
    const { nickname, avatar, address } = user;
    return { role, username, nickname, avatar, address, private_key: demoKey(username) };
  });
}
