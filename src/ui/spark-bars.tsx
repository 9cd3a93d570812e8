import type { ReactNode } from 'react';

interface Props {
  /** From 0 to 100. The last is still growing, and is drawn apart. */
  values: number[];
  label: string;
  className?: string;
}

const HEIGHT = 100;
const LEAST = 8;

/** Two paths however many bars, as a list draws over a hundred of these. */
export function SparkBars({ values, label, className = 'h-4 w-12' }: Props): ReactNode {
  const bars = values.map(
    (value, at) => `M${at * 4} ${HEIGHT}h3v-${Math.max(LEAST, Math.round(value))}h-3z`,
  );
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${values.length * 4 - 1} ${HEIGHT}`}
      preserveAspectRatio="none"
      className={`shrink-0 ${className}`}
    >
      <path d={bars.slice(0, -1).join('')} className="fill-control" />
      <path d={bars.at(-1)} className="fill-accent" />
    </svg>
  );
}
