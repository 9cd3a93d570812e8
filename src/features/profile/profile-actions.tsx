import { Heart, Link2, SlidersHorizontal } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { builderPool } from '#domain/points/pool.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { StakeButton } from '#src/actions/contest/stake/stake-button.tsx';
import { FollowButton } from '#src/actions/session/follow/follow-button.tsx';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { messageOf } from '#src/api/errors.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { type SignedIn, useUser } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { merge } from '#src/store/cache/cache.ts';
import { type Profile, replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { copyText } from '#src/ui/copy-text.ts';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';
import { edited$, useIsOwn } from './profile-data.ts';

const EditDialog = lazy(() => import('./edit-dialog.tsx'));
const ModulesDialog = lazy(() => import('./modules-dialog.tsx'));

export function ProfileActions({ profile }: { profile: Profile }): ReactNode {
  const open = useSignedInDialog();
  const isOwn = useIsOwn(profile);

  function share(): void {
    void copyText(location.origin + profilePath(profile.username), 'URL copied');
    const input = { params: { id: profile.user_id }, query: { type: 'share' as const } };
    api.call('PATCH /api/profile/users/{id}/profile/views/', input).catch(() => undefined);
  }

  return (
    <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:[&>button:last-child]:grow">
      <Button variant="outline" size="icon" aria-label="Copy URL" title="Copy URL" onClick={share}>
        <Link2 />
      </Button>
      {isOwn ? (
        <>
          <Button
            variant="outline"
            size="icon"
            aria-label="Choose modules"
            title="Choose modules"
            onClick={() => open(ModulesDialog, {})}
          >
            <SlidersHorizontal />
          </Button>
          <Button onClick={() => open(EditDialog, {})}>Edit profile</Button>
        </>
      ) : (
        <>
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
  const { run } = useTask();
  const params = { event: useContest().user_directory_uuid, user: profile.user_id };
  const liked = replyTo('GET /api/event/events/{event}/users/{user}/liked/', { params });
  const isLiked = useResource(useUser() && liked).value?.is_liked ?? false;

  async function toggle({ store }: SignedIn): Promise<void> {
    const verb = isLiked ? 'unlike' : 'like';
    const { data: value, viewer } = await api.call(
      `POST /api/event/events/{event}/users/{user}/likers/${verb}/`,
      { params },
    );
    await merge(store, { viewer, entities: [{ kind: 'reply', id: liked.key, value }] });
    edited$.next();
  }

  return (
    <Button
      variant="outline"
      size="icon"
      aria-label={`Like ${profile.nickname}`}
      aria-pressed={isLiked}
      title={isLiked ? 'Unlike' : 'Like'}
      onClick={() =>
        gate(
          (session) =>
            run(() => toggle(session).catch((error) => toast('error', messageOf(error)))),
          { kind: 'likeMember', params },
        )
      }
    >
      <Heart className={isLiked ? 'fill-current text-accent-text' : ''} />
    </Button>
  );
}
