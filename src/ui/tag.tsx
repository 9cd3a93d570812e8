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

export function Tag({ accent, children }: { accent?: boolean; children: ReactNode }): ReactNode {
  const tone = accent ? 'bg-accent-soft text-accent-text' : 'bg-raised text-muted';
  return (
    <span
      className={`inline-flex items-center gap-1 whitespace-nowrap rounded-md px-1.5 py-0.5 text-tag [&>svg]:size-3 ${tone}`}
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
export function Badges({ badges, className }: { badges: Badge[]; className?: string }): ReactNode {
  if (badges.length === 0) return null;
  return (
    <div className={`flex flex-wrap gap-1 ${className ?? ''}`}>
      {badges.map(({ id, icon_tag, display_name }) => {
        const Icon = BADGE_ICONS.get(icon_tag) ?? Sparkles;
        return (
          <Tag key={id}>
            <Icon />
            {display_name}
          </Tag>
        );
      })}
    </div>
  );
}
