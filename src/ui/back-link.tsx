import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

export function BackLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link href={href} className="flex h-8 w-fit items-center gap-1.5 text-muted hover:text-text">
      <ArrowLeft />
      {children}
    </Link>
  );
}
