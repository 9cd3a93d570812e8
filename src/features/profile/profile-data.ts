import { merge, Subject } from 'rxjs';
import type { ProfileModules } from '#domain/api/types.ts';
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
  about_me: 'About, experience and education',
  skills: 'Skills',
  connected_links: 'Links',
  achievements: 'Achievements',
  nft_gallery: 'Attestations',
  overview: 'In numbers',
  posts: 'Latest posts',
  footprints: 'Footprints',
  groups: 'Groups',
  similar_users: 'Similar people',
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
