import type { ReactNode } from 'react';

interface FigureProps {
  value: string;
  unit?: string;
  className?: string;
}

export function Figure({ value, unit, className = '' }: FigureProps): ReactNode {
  return (
    <span className={`whitespace-nowrap tabular-nums ${className}`}>
      {value}
      {unit && <span className="text-caption text-muted tracking-normal"> {unit}</span>}
    </span>
  );
}

interface LabelledProps {
  label: ReactNode;
  children: ReactNode;
  className?: string;
}

/** A label over its value, inside a `dl`. */
export function Stat({ label, children, className = '' }: LabelledProps): ReactNode {
  return (
    <div className={className}>
      <dt className="flex items-center gap-1 text-caption text-muted">{label}</dt>
      <dd className="mt-1">{children}</dd>
    </div>
  );
}

/** A label beside its value, inside a `dl`. */
export function Line({ label, children }: Omit<LabelledProps, 'className'>): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3">
      <dt className="flex items-center gap-2 text-muted">{label}</dt>
      <dd className="ms-auto font-[550] tabular-nums">{children}</dd>
    </div>
  );
}
