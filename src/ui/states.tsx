import { Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';

export function Skeleton({ className }: { className: string }): ReactNode {
  return <span className={`block rounded-md bg-raised motion-safe:animate-pulse ${className}`} />;
}

/** Rows of a list that is still loading. */
export function SkeletonRows({ count }: { count: number }): ReactNode {
  return (
    <div role="status" aria-label={t('Loading')} className="grid gap-3">
      {[...Array(count).keys()].map((row) => (
        <div key={row} className="flex h-9 items-center gap-2.5">
          <Skeleton className="size-8 rounded-full!" />
          <Skeleton className="h-4 w-2/5" />
          <Skeleton className="ms-auto h-4 w-14" />
        </div>
      ))}
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  text?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyProps): ReactNode {
  return (
    <div className="grid grid-cols-1 justify-items-center gap-1 px-4 py-12 text-center">
      <Icon className="mb-2 box-content size-5 rounded-full bg-raised p-3 text-muted" />
      <p className="text-name">{title}</p>
      {text && <p className="wrap-anywhere max-w-sm text-muted">{text}</p>}
      {children && <div className="mt-3 max-w-full">{children}</div>}
    </div>
  );
}

export function Note({ problem, children }: { problem?: boolean; children: ReactNode }): ReactNode {
  const Icon = problem ? TriangleAlert : Info;
  return (
    <div
      role={problem ? 'alert' : undefined}
      className={`flex gap-2 ${problem ? 'text-danger' : 'text-muted'}`}
    >
      <Icon className="mt-0.5" />
      <div className="wrap-anywhere min-w-0">{children}</div>
    </div>
  );
}
