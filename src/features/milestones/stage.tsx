import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  number: number;
  title: string;
  description: string;
  done: boolean;
  current: boolean;
  /** The button that leads to passing it. */
  children: ReactNode;
}

export function Stage({ number, title, description, done, current, children }: Props): ReactNode {
  const mark = done
    ? 'border-success bg-success text-bg'
    : current
      ? 'border-accent bg-accent-soft text-accent-text'
      : 'border-control text-muted';
  return (
    <li
      className={`card flex flex-wrap items-center gap-3 p-4 ${current ? 'border-accent/50' : ''}`}
    >
      <span
        aria-hidden
        className={`grid size-6 shrink-0 place-items-center rounded-full border font-semibold text-caption ${mark}`}
      >
        {done ? <Check className="size-3.5 stroke-3" /> : number}
      </span>
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="text-caption text-muted">Stage {number}</p>
        <h3 className="text-name">{title}</h3>
        <p className="mt-0.5 text-muted">{description}</p>
      </div>
      {done ? (
        <span className="text-caption text-success">Done</span>
      ) : (
        <div className="grid max-sm:w-full">{children}</div>
      )}
    </li>
  );
}
