import { type ComponentProps, type ReactNode, useId } from 'react';

type Props = Pick<ComponentProps<'input'>, 'name' | 'defaultChecked'> & {
  label: string;
  hint?: string;
};

export function Checkbox({ label, hint, name, defaultChecked }: Props): ReactNode {
  const id = useId();
  return (
    <div>
      <label className="flex min-h-6 items-center gap-2.5">
        <input
          type="checkbox"
          className="size-4 shrink-0 accent-accent"
          aria-describedby={hint && id}
          {...{ name, defaultChecked }}
        />
        {label}
      </label>
      <p id={id} className="ps-6.5 text-caption text-muted">
        {hint}
      </p>
    </div>
  );
}
