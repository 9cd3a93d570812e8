import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';

/** It covers nothing: a phone's tab bar leaves it a place, and wider lists leave it a margin. */
export function ChatLink({ href }: { href: string }): ReactNode {
  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      aria-label={t('Community chat')}
      title={t('Community chat')}
      className="fixed end-1.5 bottom-[calc(8px+env(safe-area-inset-bottom))] z-21 grid size-10 place-items-center rounded-full border border-control bg-raised hover:border-accent sm:end-4 sm:bottom-4 sm:size-12 sm:shadow-lg"
    >
      <MessagesSquare className="size-5" />
    </a>
  );
}
