import type { ReactNode } from 'react';

const FAINTEST = 0.3;

/** A bar of `count` cells whose opacity rises from 0.3 to 1. */
export function Cells(props: { lit: number; count: number; label: string }): ReactNode {
  const { lit, count, label } = props;
  const opacities = Array.from({ length: count }, (_, at) =>
    (FAINTEST + ((1 - FAINTEST) * at) / (count - 1)).toFixed(2),
  );
  return (
    <span role="img" aria-label={label} title={label} className="flex h-5 items-center gap-0.5">
      {opacities.map((opacity, at) => (
        <span
          key={opacity}
          className={`h-3.5 w-2.5 min-w-1 rounded-xs max-[25rem]:w-1.5 ${at < lit ? 'bg-accent' : 'bg-border'}`}
          style={at < lit ? { opacity } : undefined}
        />
      ))}
    </span>
  );
}
