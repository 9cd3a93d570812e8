import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';

export function ChatLink({ href }: { href: string }): ReactNode {
  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      aria-label="Community chat"
      title="Community chat"
      className="fixed right-3 bottom-[calc(4.25rem+env(safe-area-inset-bottom))] z-20 grid size-11 place-items-center rounded-full border border-control bg-raised shadow-lg hover:border-accent sm:right-4 sm:bottom-4 sm:size-12"
    >
      <MessagesSquare className="size-5" />
    </a>
  );
}
