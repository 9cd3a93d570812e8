import { merge, Subject } from 'rxjs';
import type { ProfileModules } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import type { ModuleName, Section } from '#domain/people/profile.ts';
import { useUser } from '#src/queries/session.tsx';
import type { Loader } from '#src/queries/use-loader.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { type Profile, replyTo } from '#src/store/cache/resources.ts';

/** The viewer changed something on the open profile. */
export const edited$ = new Subject<void>();

export const profileNews$ = merge(edited$, serverChanged$);

export const SECTION_TITLES: Record<Section, string> = {
  about_me: t('About, experience and education'),
  skills: t('Skills'),
  connected_links: t('Links'),
  achievements: t('Achievements'),
  nft_gallery: t('Attestations'),
  overview: t('In numbers'),
  posts: t('Latest posts'),
  footprints: t('Footprints'),
  groups: t('Groups'),
  similar_users: t('Similar people'),
};

export function useIsOwn({ user_id }: Profile): boolean {
  return useUser()?.id === user_id;
}

/** The modules of one tab, in one request. */
export function useModules(
  { user_id: id }: Profile,
  names: ModuleName[],
): Loader & { value: ProfileModules | undefined } {
  const route = 'GET /api/profile/users/{id}/profile/modules/';
  return useResource(replyTo(route, { params: { id }, query: { names } }), profileNews$);
}
