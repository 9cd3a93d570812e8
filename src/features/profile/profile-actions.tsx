import { Heart, SlidersHorizontal } from 'lucide-react';
import { lazy, type ReactNode, useEffect, useRef } from 'react';
import { t } from '#domain/language/t.ts';
import { builderPool } from '#domain/points/pool.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { StakeButton } from '#src/actions/contest/stake/stake-button.tsx';
import { FollowButton } from '#src/actions/session/follow/follow-button.tsx';
import { record } from '#src/actions/session/outbox/record.ts';
import { ReportButton } from '#src/actions/session/report/report-button.tsx';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api, serverNow } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import type { Profile } from '#src/store/cache/resources.ts';
import { setMemberLiked } from '#src/store/people/member-likes.ts';
import { Button } from '#src/ui/button.tsx';
import { ShareButtons } from '#src/ui/share-buttons.tsx';
import { useClicked } from '#src/ui/use-clicked.ts';
import { edited$, useIsOwn } from './profile-data.ts';

const EditDialog = lazy(() => import('./edit-dialog.tsx'));
const ModulesDialog = lazy(() => import('./modules-dialog.tsx'));

export function ProfileActions({ profile }: { profile: Profile }): ReactNode {
  const open = useSignedInDialog();
  const isOwn = useIsOwn(profile);

  function countShare(): void {
    const input = { params: { id: profile.user_id }, query: { type: 'share' as const } };
    api.call('PATCH /api/profile/users/{id}/profile/views/', input).catch(() => undefined);
  }

  return (
    <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:[&>button:last-child]:grow">
      <ShareButtons
        path={profilePath(profile.username)}
        title={profile.nickname}
        variant="outline"
        onShared={countShare}
      />
      {isOwn ? (
        <>
          <Button
            variant="outline"
            size="icon"
            aria-label={t('Choose modules')}
            title={t('Choose modules')}
            onClick={() => open(ModulesDialog, {})}
          >
            <SlidersHorizontal />
          </Button>
          <Button onClick={() => open(EditDialog, {})}>{t('Edit profile')}</Button>
        </>
      ) : (
        <>
          <ReportButton
            kind="person"
            id={profile.user_id}
            label={profile.nickname}
            authorId={profile.user_id}
            variant="outline"
          />
          {profile.is_member && <LikeButton profile={profile} />}
          <FollowButton card={profile} />
        </>
      )}
      {profile.user_staking && (
        <StakeButton name={profile.nickname} pool={builderPool(profile)} primary />
      )}
    </div>
  );
}

function LikeButton({ profile }: { profile: Profile }): ReactNode {
  const gate = useGate();
  const event = useContest().user_directory_uuid;
  const { user_id, nickname, like_stamp } = profile;
  const [isLiked, click] = useClicked(profile.is_liked ?? false);

  // The stamp moves when the server takes a click, and only then has the list of likers changed.
  const lastStamp = useRef(like_stamp);
  useEffect(() => {
    if (lastStamp.current !== like_stamp) edited$.next();
    lastStamp.current = like_stamp;
  }, [like_stamp]);

  function toggle({ store }: SignedIn): void {
    click(!isLiked, record(setMemberLiked(store, event, profile, !isLiked, serverNow())));
  }

  return (
    <Button
      variant="outline"
      size="icon"
      aria-label={t('Like {nickname}', { nickname })}
      aria-pressed={isLiked}
      title={isLiked ? t('Unlike') : t('Like')}
      onClick={() => gate(toggle, { kind: 'likeMember', event, card: { user_id, nickname } })}
    >
      <Heart className={isLiked ? 'fill-current text-accent-text' : ''} />
    </Button>
  );
}
