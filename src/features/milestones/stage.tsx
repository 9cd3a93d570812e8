import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';

/** Undefined for a visitor. */
export type Status = ReplyOf<'GET /api/onboarding/status'> | undefined;

interface Props {
  number: number;
  title: string;
  description: string;
  done: boolean;
  current: boolean;
  /** The button that leads to passing it. */
  action?: ReactNode;
  /** Its parts, until it is done. */
  children?: ReactNode;
}

export function Stage(props: Props): ReactNode {
  const { number, title, description, done, current, action, children } = props;
  const mark = done
    ? 'border-success bg-success text-bg'
    : current
      ? 'border-accent bg-accent-soft text-accent-text'
      : 'border-control text-muted';
  return (
    <li
      aria-label={t('Stage {number}', { number })}
      className={`card flex flex-wrap items-center gap-3 p-4 ${current ? 'border-accent/50' : ''}`}
    >
      <span
        aria-hidden
        className={`mt-1.5 grid size-6 shrink-0 self-start place-items-center rounded-full border font-semibold text-caption ${mark}`}
      >
        {done ? <Check className="size-3.5 stroke-3" /> : number}
      </span>
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="text-caption text-muted">{t('Stage {number}', { number })}</p>
        <h2 className="text-name">{title}</h2>
        {!done && <p className="mt-0.5 text-muted">{description}</p>}
      </div>
      {done ? (
        <span className="text-caption text-success">{t('Done')}</span>
      ) : (
        <>
          {action && <div className="flex max-w-full *:grow max-sm:w-full">{action}</div>}
          {children && <div className="grid w-full grid-cols-1 gap-2 sm:ps-9">{children}</div>}
        </>
      )}
    </li>
  );
}
