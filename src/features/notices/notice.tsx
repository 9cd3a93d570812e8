import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  text: string;
  className?: string;
  /** Its buttons. */
  children?: ReactNode;
}

export function Notice({ icon: Icon, text, className = '', children }: Props): ReactNode {
  return (
    <div className={`border-accent/20 border-b bg-accent-soft text-accent-text ${className}`}>
      <div className="page-width flex min-h-10 flex-wrap items-center gap-x-2 gap-y-1.5 py-1.5">
        <Icon />
        <p role="status" className="wrap-anywhere min-w-48 flex-1">
          {text}
        </p>
        {children && (
          <div className="ms-auto flex flex-wrap justify-end gap-2 text-text">{children}</div>
        )}
      </div>
    </div>
  );
}
