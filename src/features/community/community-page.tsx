import { Shuffle } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { Button } from '#src/ui/button.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Person } from '#src/ui/person.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { tx } from '#src/ui/tx.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { useTitle } from '#src/ui/use-title.ts';
import { Directory } from './directory.tsx';
import { Membership, membership$ } from './membership.tsx';

export default function CommunityPage(): ReactNode {
  const { title } = usePageTexts();
  const { user_directory_uuid: id, is_invite_only } = useContest();
  const resource = replyTo('GET /api/event/coteries/{id}/', { params: { id } });
  const coterie = useKept(useResource(resource, membership$).value);
  useTitle(t('Community'));
  return (
    <div className="narrow-page">
      <BackLink href="/#builders">{title}</BackLink>
      <header className="card grid grid-cols-1 gap-4 p-4 sm:p-6">
        <div>
          <div className="flex flex-wrap items-center gap-x-3">
            <h1 className="text-stat">{t('Community')}</h1>
            {is_invite_only && <Tag accent>{t('Invite-only')}</Tag>}
          </div>
          <p className="wrap-anywhere mt-1 min-h-5 text-muted">
            {coterie &&
              t(
                '{count, plural, one {# member} other {# members}} · {count2, plural, one {# builder} other {# builders}}',
                { count: coterie.member_count, count2: coterie.builder_count },
              )}
            {!!coterie?.organisers.length && (
              <>
                {' · '}
                {tx('Organised by {names}', {
                  names: coterie.organisers.map(({ username, nickname }, at) => (
                    <Fragment key={username}>
                      {at > 0 && ', '}
                      <Link href={profilePath(username)} className="text-text underline">
                        <bdi>{nickname}</bdi>
                      </Link>
                    </Fragment>
                  )),
                })}
              </>
            )}
          </p>
        </div>
        <Membership />
      </header>
      <RandomBuilders id={id} />
      <Directory id={id} />
    </div>
  );
}

function RandomBuilders({ id }: { id: string }): ReactNode {
  const route = 'GET /api/event/events-published/{id}/random-users/';
  const { value, retry } = useResource(replyTo(route, { params: { id } }));
  const drawn = useKept(value)?.data;
  if (!drawn?.length) return null;
  const shuffle = (
    <Button variant="ghost" className="-me-3" onClick={retry}>
      <Shuffle />
      {t('Shuffle')}
    </Button>
  );
  return (
    <Panel title={t('Meet a builder')} aside={shuffle} className="sm:px-6">
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-3">
        {drawn.map((card) => (
          <li key={card.user_id}>
            <Person person={card} href={profilePath(card.username)} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
