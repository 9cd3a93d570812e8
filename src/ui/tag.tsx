import {
  Award,
  Box,
  Flame,
  GitMerge,
  type LucideIcon,
  ShieldCheck,
  Sparkles,
  Trophy,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { named } from '#domain/language/named.ts';

export function Tag({ accent, children }: { accent?: boolean; children: ReactNode }): ReactNode {
  const tone = accent ? 'bg-accent-soft text-accent-text' : 'bg-raised text-muted';
  return (
    <span
      className={`inline-flex max-w-full items-center gap-1 rounded-md px-1.5 py-0.5 text-tag [&>svg]:size-3 ${tone}`}
    >
      {children}
    </span>
  );
}

const BADGE_ICONS = new Map<string, LucideIcon>([
  ['award', Award],
  ['box', Box],
  ['flame', Flame],
  ['merge', GitMerge],
  ['shield', ShieldCheck],
  ['trophy', Trophy],
]);

interface Badge {
  id: number;
  icon_tag: string;
  display_name: string;
}

/** A badge whose icon we do not have gets the generic one for a skill. */
function iconOf(tag: string): LucideIcon {
  return BADGE_ICONS.get(tag) ?? Sparkles;
}

export function Badges({ badges, className }: { badges: Badge[]; className?: string }): ReactNode {
  if (badges.length === 0) return null;
  return (
    <div className={`flex flex-wrap gap-1 ${className ?? ''}`}>
      {badges.map(({ id, icon_tag, display_name }) => {
        const Icon = iconOf(icon_tag);
        return (
          <Tag key={id}>
            <Icon />
            {named(display_name)}
          </Tag>
        );
      })}
    </div>
  );
}

export function BadgeIcons({ badges }: { badges: Badge[] }): ReactNode {
  return badges.map(({ id, icon_tag, display_name }) => {
    const Icon = iconOf(icon_tag);
    return (
      <span key={id} role="img" aria-label={named(display_name)} title={named(display_name)}>
        <Icon className="size-3.5 text-muted" />
      </span>
    );
  });
}
