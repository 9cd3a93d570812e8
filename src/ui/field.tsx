import { type ComponentProps, type ReactNode, useId } from 'react';

export function Field({ label, ...input }: ComponentProps<'input'> & { label: string }): ReactNode {
  const id = useId();
  return (
    <div className="grid gap-1.5">
      <label htmlFor={id} className="text-caption text-muted">
        {label}
      </label>
      <input
        id={id}
        className="h-10 w-full min-w-0 rounded-lg border border-control bg-bg px-3 file:mr-3 file:h-full file:font-[550] file:text-accent-text max-sm:text-[1rem]"
        {...input}
      />
    </div>
  );
}
