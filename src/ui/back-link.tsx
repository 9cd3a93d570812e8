import { ArrowLeft } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Link } from 'wouter';
import { goBackTo } from './navigation.ts';

export function BackLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  function goBack(event: MouseEvent): void {
    if (goBackTo(href)) event.preventDefault();
  }

  return (
    <Link
      href={href}
      onClick={goBack}
      className="flex h-10 w-fit max-w-full items-center gap-1.5 text-muted hover:text-text sm:h-8"
    >
      <ArrowLeft />
      <span className="truncate">{children}</span>
    </Link>
  );
}
