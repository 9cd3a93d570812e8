// What an organiser does to a judge.
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { InputOf, ReplyOf } from '#domain/api/types.ts';
import { MAX_JUDGES } from '#domain/scoring/reviews.ts';
import { audited, type Deed } from '#server/contest/audit/audit.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { hashOf } from '#server/identity/passport/hash.ts';
import { endLogins } from '#server/identity/passport/logins.ts';
import { findUser } from '#server/people/profiles/find-user.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Repeat } from '#server/platform/http/repeat.ts';
import type { Services } from '#server/platform/services.ts';
import { areWinnersPublished } from '../awards/published.ts';
import { deal } from './deal.ts';
import { requireUnpublished } from './panel.ts';
import { guestOf, tieAccount } from './seat.ts';
import { dealTerms, type JudgeRow, judges } from './tables.ts';

type Issued = ReplyOf<'POST /api/admin/judging/judges'>;

interface Call<Body> {
  viewer: Viewer;
  body: Body;
  repeat?: Repeat;
}

const newToken = (): string => randomBytes(24).toString('hex');

async function findJudge(tx: Db, id: number): Promise<JudgeRow> {
  const [judge] = await tx.select().from(judges).where(eq(judges.id, id));
  if (!judge) throw new ApiError(404, 'no_such_judge');
  return judge;
}

async function revise(tx: Db, judge: JudgeRow, changes: Partial<JudgeRow>): Promise<boolean> {
  await tx.update(judges).set(changes).where(eq(judges.id, judge.id));
  return !isDeepStrictEqual(judge, { ...judge, ...changes });
}

async function knownTracks(tx: Db, ids: number[]): Promise<{ id: number; title: string }[]> {
  const tracks = (await readContestRow(tx)).tracks.filter(({ id }) => ids.includes(id));
  if (tracks.length < new Set(ids).size) throw refuseField('track_ids', 'unknown_track');
  return tracks;
}

export async function inviteJudge(
  services: Services,
  call: Call<InputOf<'POST /api/admin/judging/judges'>['body']>,
): Promise<Issued> {
  const { name, track_ids = [], account } = call.body;
  const token = newToken();
  const linkHash = hashOf(token);
  const repeatHash = call.repeat?.key ?? linkHash;
  await audited(services, call, async (tx) => {
    await requireUnpublished(tx);
    if ((await tx.$count(judges)) >= MAX_JUDGES) {
      throw new ApiError(400, { code: 'too_many_judges', max: MAX_JUDGES });
    }
    const trackIds = (await knownTracks(tx, track_ids)).map(({ id }) => id);
    const judge = onlyRow(
      await tx.insert(judges).values({ name, trackIds, linkHash, repeatHash }).returning(),
    );
    if (account) await tieAccount(tx, judge, (await findUser(tx, account, 'account')).id);
    return { action: 'judge.invite', target: name };
  });
  // The reply to a first try was lost, and its link with it. Revoking or renewing ends this.
  const [judge] = await services.db
    .update(judges)
    .set({ linkHash })
    .where(eq(judges.repeatHash, repeatHash))
    .returning();
  if (!judge) throw new ApiError(400, { code: 'already_done', name });
  return { id: judge.id, token };
}

export async function renewLink(
  services: Services,
  id: number,
  call: Call<{ account?: string }>,
): Promise<Issued> {
  const { account } = call.body;
  const token = newToken();
  await audited(services, call, async (tx) => {
    const judge = await findJudge(tx, id);
    const guestId = await guestOf(tx, services, judge);
    if (guestId) await endLogins(tx, guestId);
    if (account) await tieAccount(tx, judge, (await findUser(tx, account, 'account')).id);
    else if (account === '' && !guestId) await tieAccount(tx, judge, null);
    const isCounted = judge.isCounted || !(await areWinnersPublished(tx));
    await revise(tx, judge, { linkHash: hashOf(token), repeatHash: null, isCounted });
    return { action: 'judge.renew', target: judge.name };
  });
  return { id, token };
}

export async function revokeJudge(tx: Db, id: number, dropsScores = false): Promise<Deed> {
  const judge = await findJudge(tx, id);
  if (dropsScores === judge.isCounted) await requireUnpublished(tx);
  const changes = { linkHash: null, repeatHash: null, isCounted: !dropsScores };
  if (!(await revise(tx, judge, changes))) return null;
  const target = `${judge.name}, ${dropsScores ? 'dropping' : 'keeping'} their scores`;
  return { action: 'judge.revoke', target };
}

export async function setTracks(tx: Db, id: number, trackIds: number[]): Promise<Deed> {
  const judge = await findJudge(tx, id);
  const tracks = await knownTracks(tx, trackIds);
  if (!(await revise(tx, judge, { trackIds: tracks.map((track) => track.id) }))) return null;
  const titles = tracks.map(({ title }) => title).join(', ') || 'all tracks';
  return { action: 'judge.tracks', target: `${judge.name}: ${titles}` };
}

export async function setAbsence(tx: Db, id: number, isAbsent: boolean): Promise<Deed[]> {
  const judge = await findJudge(tx, id);
  if (!(await revise(tx, judge, { isAbsent }))) return [];
  return [
    { action: isAbsent ? 'judge.absent' : 'judge.back', target: judge.name },
    isAbsent && (await tx.$count(dealTerms)) > 0 ? await deal(tx) : null,
  ];
}
