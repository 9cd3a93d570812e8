import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ProfileModules } from '#domain/api/types.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { formatCount, formatDay } from '#domain/text/display.ts';
import { authorPostsPath, postPath } from '#domain/web/page-paths.ts';
import { useContest } from '#src/queries/contest.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { type Profile, replyTo } from '#src/store/cache/resources.ts';
import { Figure, Stat } from '#src/ui/figure.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { tx } from '#src/ui/tx.tsx';
import { ModulePanel } from './module-panel.tsx';
import { useModules } from './profile-data.ts';

type Overview = NonNullable<ProfileModules['overview']>;
type Footprint = NonNullable<ProfileModules['footprints']>[number];

const FIGURES: [keyof Overview, string][] = [
  ['projects', t('Projects')],
  ['backers', t('Backers')],
  ['backing', t('Pools backed')],
  ['posts', t('Posts')],
  ['likes_received', t('Likes on posts')],
];

type Sentence = (name: ReactNode) => ReactNode;

const STEPS: Record<Footprint['type'], Sentence> = {
  account: () => t('Made an account'),
  community: () => t('Joined the community'),
  attestation: (name) => tx('Claimed the {name}', { name }),
  whitelist: () => t('Joined the builder whitelist'),
  submission: (name) => tx('Submitted {name}', { name }),
  stake: (name) => tx('Staked on {name}', { name }),
};

export function Activity({ profile }: { profile: Profile }): ReactNode {
  const { value, error, retry } = useModules(profile, ['overview', 'footprints']);
  const query = { user_id: profile.user_id };
  const latest = replyTo('GET /api/profile/profile-module/posts/', { query });
  const posts = useResource(useContest().is_feed_enabled ? latest : null).value;
  const groups = useResource(replyTo('GET /api/profile/profile-module/groups/', { query })).value;
  if (!value) return <Unloaded error={error} retry={retry} />;
  const { overview, footprints } = value;
  const figures = FIGURES.filter(([name]) => overview?.[name]);
  return (
    <>
      {overview && figures.length > 0 && (
        <ModulePanel profile={profile} section="overview">
          <dl className="grid grid-cols-3 flex-wrap gap-3 sm:flex sm:gap-x-10">
            {figures.map(([name, label]) => (
              <Stat key={name} label={label}>
                <Figure className="text-stat" value={formatCount(overview[name])} />
              </Stat>
            ))}
          </dl>
        </ModulePanel>
      )}
      {!!posts?.total && (
        <ModulePanel profile={profile} section="posts">
          <Rows
            rows={posts.data.map(({ title, content, slug, created_at }) => ({
              subject: title || content || t('A picture'),
              path: postPath(profile.username, slug),
              note: formatDay(created_at),
            }))}
          />
          {posts.total > posts.data.length && (
            <Link
              href={authorPostsPath(profile.username)}
              className="mt-3 block w-fit text-accent-text underline"
            >
              {t('All {count, plural, one {# post} other {# posts}}', { count: posts.total })}
            </Link>
          )}
        </ModulePanel>
      )}
      {!!groups?.data.length && (
        <ModulePanel profile={profile} section="groups">
          <Rows
            rows={groups.data.map(({ type, title, path, member_count }) => ({
              say: (name) =>
                type === 'team'
                  ? tx('Team of {name}', { name })
                  : tx('Community of {name}', { name }),
              subject: title,
              path,
              note: t('{member_count, plural, one {# member} other {# members}}', { member_count }),
            }))}
          />
        </ModulePanel>
      )}
      {footprints && (
        <ModulePanel profile={profile} section="footprints">
          <Rows
            rows={footprints.map(({ type, at, ...step }) => ({
              ...step,
              subject: type === 'attestation' ? named(step.subject) : step.subject,
              type,
              say: STEPS[type],
              note: formatDay(at),
            }))}
          />
        </ModulePanel>
      )}
    </>
  );
}

interface Row {
  type?: string;
  say?: Sentence;
  subject: string;
  path: string | null;
  note: string;
}

function Rows({ rows }: { rows: Row[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-2.5">
      {rows.map(({ type, say = (name) => name, subject, path, note }) => (
        <li
          key={`${type} ${path ?? subject}`}
          className="flex items-baseline justify-between gap-4"
        >
          <span className="wrap-anywhere line-clamp-2">
            {say(
              path ? (
                <Link href={path} className="font-[550] hover:underline">
                  <bdi>{subject}</bdi>
                </Link>
              ) : (
                subject
              ),
            )}
          </span>
          <span className="shrink-0 text-caption text-muted">{note}</span>
        </li>
      ))}
    </ul>
  );
}
