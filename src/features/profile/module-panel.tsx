import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Section } from '#domain/people/profile.ts';
import type { Profile } from '#src/store/cache/resources.ts';
import { Panel } from '#src/ui/panel.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { SECTION_TITLES } from './profile-data.ts';

interface Props {
  profile: Profile;
  section: Section;
}

/** Only the owner is sent a hidden module, so only they meet this. */
export function HiddenTag({ profile, section }: Props): ReactNode {
  if (!profile.hidden_modules?.includes(section)) return null;
  return (
    <Tag accent>
      <EyeOff />
      {t('Only you see this')}
    </Tag>
  );
}

export function ModulePanel(props: Props & { children: ReactNode }): ReactNode {
  const { profile, section, children } = props;
  const aside = <HiddenTag profile={profile} section={section} />;
  return (
    <Panel title={SECTION_TITLES[section]} aside={aside} className="sm:px-6">
      {children}
    </Panel>
  );
}
