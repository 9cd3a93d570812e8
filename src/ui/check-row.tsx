import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';

interface Props {
  done: boolean;
  label: ReactNode;
  detail?: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

/** One thing to do, inside a list. */
export function CheckRow({ done, label, detail, children }: Props): ReactNode {
  const Icon = done ? CircleCheck : CircleDashed;
  return (
    <li className="flex min-h-10 flex-wrap items-center gap-x-3 gap-y-1.5 py-1.5">
      <div className="flex min-w-40 flex-1 gap-2.5">
        <Icon className={`size-5 ${done ? 'text-success' : 'text-muted'}`} />
        <div className="wrap-anywhere min-w-0 flex-1">
          {label}
          <span className="sr-only"> {done ? t('(done)') : t('(to do)')}</span>
          {detail && <div className="text-caption text-muted">{detail}</div>}
        </div>
      </div>
      <div className="ms-auto flex max-w-full flex-wrap items-center justify-end gap-2 empty:hidden">
        {children}
      </div>
    </li>
  );
}
