import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { MAX_SEARCH_LENGTH } from '#domain/limits.ts';
import { formatCount } from '#domain/text/display.ts';
import { PeopleList } from '#src/actions/session/people/people-list.tsx';
import { SkillTags } from '#src/actions/session/people/skill-tags.tsx';
import { useList } from '#src/queries/use-list.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { peopleList } from '#src/store/people/people.ts';
import { CHIP_ROW, Chip } from '#src/ui/choice.tsx';
import { setQuery } from '#src/ui/navigation.ts';
import { SearchBox } from '#src/ui/search-box.tsx';
import { useDebounced } from '#src/ui/use-debounced.ts';
import { useQuery } from '#src/ui/use-query.ts';
import { membership$ } from './membership.tsx';

const SKILLS_SHOWN = 6;

export function Directory({ id }: { id: string }): ReactNode {
  const query = useQuery();
  const [typed, skill] = [query.get('q') ?? '', query.get('skill') ?? ''];
  const search = useDebounced(typed.slice(0, MAX_SEARCH_LENGTH).trim());
  const route = 'GET /api/event/events-published/{id}/top-skill-and-user-count-map/';
  const topSkills = useResource(replyTo(route, { params: { id } }), membership$).value?.data ?? [];
  const members = peopleList('member', [id, search, skill], (api, paging) =>
    api.call('GET /api/event/events-published/{uuid}/users/', {
      params: { uuid: id },
      query: { ...paging, search, skill, skill_count: SKILLS_SHOWN, achievement_count: 0 },
    }),
  );
  return (
    <>
      <div className="mt-2 flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <h2 className="text-heading">{t('Members')}</h2>
        <SearchBox
          label={t('Search members')}
          placeholder={t('Name or skill')}
          maxLength={MAX_SEARCH_LENGTH}
          value={typed}
          onChange={(q) => setQuery({ q })}
        />
      </div>
      <fieldset aria-label={t('Top skills')} className={CHIP_ROW}>
        {topSkills.map(({ name, user_count }) => (
          <Chip
            key={name}
            pressed={name === skill}
            onClick={() => setQuery({ skill: name === skill ? '' : name })}
          >
            <bdi>{name}</bdi>{' '}
            <span className="text-caption tabular-nums">{formatCount(user_count)}</span>
          </Chip>
        ))}
      </fieldset>
      <PeopleList
        label={t('Members')}
        list={useList(members, membership$)}
        empty={search || skill ? t('No data found') : t('Nobody has joined yet')}
        more={({ skills, looking_for }) => (
          <>
            {looking_for && (
              <p>
                <span className="text-accent-text">{t('Looking for:')}</span>{' '}
                <bdi>{looking_for}</bdi>
              </p>
            )}
            <SkillTags skills={skills} />
          </>
        )}
      />
    </>
  );
}
