import type { ProfileSummary } from '#domain/api/types.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { readLikes } from '../community/likers.ts';
import { findMember } from '../community/membership.ts';
import { readTotals } from '../profile-views/views.ts';
import { hiddenSections } from '../resumes/resume.ts';
import { hasVerifiedEmail } from './accounts.ts';
import { readCardsWhere } from './cards.ts';
import { isUser } from './find-user.ts';
import { countProjectLikers } from './project-likers.ts';

export async function readProfileSummary(
  services: Services,
  idOrUsername: string,
  viewer: Viewer | undefined,
): Promise<ProfileSummary> {
  const { db } = services;
  const [found] = await readCardsWhere(services, isUser(idOrUsername), {
    viewer,
    achievementCount: Infinity,
  });
  if (!found) throw refuseField('id', 'unknown_user', 404);
  const { user, card } = found;
  const { likers_count, ...ownLike } = await readLikes(db, user.id, viewer?.id);
  return {
    ...card,
    ...(await readTotals(db, user.id)),
    id: user.id,
    location: user.location,
    following: user.following,
    overall_score: card.user_staking?.building_progress ?? 0,
    banner: user.banner,
    address: user.address,
    has_email: await hasVerifiedEmail(db, user.id),
    coterie_likers_count: likers_count,
    ...ownLike,
    project_likers_count: await countProjectLikers(db, user.id),
    hidden_modules: await hiddenSections(db, user),
    is_member: (await findMember(db, user.id)) !== null,
    is_demo: user.isDemo,
    ...(user.isBanned && viewer?.id !== user.id && { location: '', banner: null }),
  };
}
