import { BadgeCheck } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useId, useState } from 'react';
import type { ProfileModules } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { AVAILABILITY, type Section } from '#domain/people/profile.ts';
import type { ListName } from '#domain/people/profile-lists.ts';
import { shortenGaps } from '#domain/text/invisible.ts';
import { useHasDraft } from '#src/actions/basic/forms/unsaved.tsx';
import { SkillTags } from '#src/actions/session/people/skill-tags.tsx';
import type { Profile } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { OutsideLink } from '#src/ui/outside-link.tsx';
import { SkeletonRows } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { EntryText } from './entry-text.tsx';
import { HiddenTag } from './module-panel.tsx';
import { useIsOwn } from './profile-data.ts';

const AboutEditor = lazy(() => import('./about-editor.tsx'));
const EntryEditor = lazy(() => import('./entry-editor.tsx'));

interface Props {
  profile: Profile;
  modules: ProfileModules;
}

/** What a person says of themselves, in one card. Only its owner sees the parts that are empty. */
export function About({ profile, modules }: Props): ReactNode {
  const isOwn = useIsOwn(profile);
  const parts = partsOf(modules).filter(({ content }) => isOwn || content);
  if (parts.length === 0) return null;
  return (
    <div className="card divide-y px-4 sm:px-6">
      {parts.map((part) => (
        <Part key={part.title} profile={profile} {...part} />
      ))}
    </div>
  );
}

interface PartProps {
  title: string;
  section: Section;
  /** Without it, the part is the text about oneself. */
  list?: ListName;
  content: ReactNode;
}

function partsOf({ about_me: me, skills, connected_links: web }: ProfileModules): PartProps[] {
  const availability = me && me.availability !== 'none' && AVAILABILITY[me.availability];
  const about = (me?.about || availability) && (
    <>
      {me?.about && (
        <p dir="auto" className="wrap-anywhere whitespace-pre-line">
          {shortenGaps(me.about)}
        </p>
      )}
      {availability && (
        <p>
          <Tag accent>{availability}</Tag>
        </p>
      )}
    </>
  );
  const known = skills && skills.labels.length + skills.languages.length > 0 && (
    <>
      <SkillTags skills={skills.labels} />
      {skills.languages.length > 0 && (
        <p className="text-caption text-muted">
          {t('Verified repositories in {languages}', { languages: skills.languages.join(', ') })}
        </p>
      )}
    </>
  );
  const links = web && (web.github || web.links.length > 0) && (
    <>
      {web.github && (
        <p className="flex items-center gap-1.5">
          <OutsideLink href={web.github.url}>
            {t('{login} on GitHub', { login: web.github.login })}
          </OutsideLink>
          <BadgeCheck role="img" aria-label={t('Verified')} className="text-success" />
        </p>
      )}
      {lines(web.links)}
    </>
  );
  return [
    { title: t('About'), section: 'about_me', content: about },
    { title: t('Skills'), section: 'skills', list: 'labels', content: known },
    {
      title: t('Experience'),
      section: 'about_me',
      list: 'positions',
      content: lines(me?.positions),
    },
    {
      title: t('Education'),
      section: 'about_me',
      list: 'educations',
      content: lines(me?.educations),
    },
    { title: t('Links'), section: 'connected_links', list: 'links', content: links },
  ];
}

function lines(entries: NonNullable<ProfileModules['about_me']>['positions'] = []): ReactNode {
  return entries.length > 0 && entries.map((entry) => <EntryText key={entry.id} entry={entry} />);
}

function Part({
  profile,
  title,
  section,
  list,
  content,
}: PartProps & { profile: Profile }): ReactNode {
  const id = useId();
  const isOwn = useIsOwn(profile);
  const hasDraft = useHasDraft(list ? `${list}:` : 'about') && isOwn;
  const [isEditing, setEditing] = useState<boolean>();
  // A list's form takes the focus, so it waits to be asked for.
  if (hasDraft && !list && isEditing === undefined) setEditing(true);
  const verb = isEditing ? t('Close') : content ? t('Edit') : t('Add');
  return (
    <section aria-labelledby={id} className="grid grid-cols-1 gap-2 py-4">
      <div className="flex h-5 items-center gap-2">
        <h2 id={id} className="text-name">
          {title}
        </h2>
        <HiddenTag profile={profile} section={section} />
        {hasDraft && <Tag accent>{t('Draft')}</Tag>}
        {isOwn && (
          <Button
            variant="ghost"
            className="-me-3 ms-auto"
            aria-label={`${verb}: ${title}`}
            onClick={() => setEditing(!isEditing)}
          >
            {verb}
          </Button>
        )}
      </div>
      {isEditing && isOwn ? (
        <Suspense fallback={<SkeletonRows count={1} />}>
          {list ? <EntryEditor list={list} /> : <AboutEditor onSaved={() => setEditing(false)} />}
        </Suspense>
      ) : (
        content
      )}
    </section>
  );
}
