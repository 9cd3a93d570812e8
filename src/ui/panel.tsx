import { type ReactNode, useId } from 'react';

interface Props {
  title: string;
  /** Sits opposite the title. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, aside, className = '', children }: Props): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={`card min-w-0 p-4 ${className}`}>
      <div className="mb-3 flex min-h-5 flex-wrap items-center justify-between gap-3">
        <h2 id={id} className="text-name">
          {title}
        </h2>
        <div className="text-caption text-muted empty:hidden has-[>a,>button]:-my-2.5">{aside}</div>
      </div>
      {children}
    </section>
  );
}
