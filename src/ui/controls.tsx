import { ArrowUpDown, ChevronDown, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from './button.tsx';
import { useEarlyInput } from './use-early-input.ts';

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Switch(props: Control<boolean> & { className?: string }): ReactNode {
  const { label, value, onChange, className = '' } = props;
  return (
    <button
      type="button"
      role="switch"
      aria-checked={value}
      onClick={() => onChange(!value)}
      className={`flex min-h-10 max-w-full shrink-0 items-center gap-2 rounded-lg px-2 text-start sm:min-h-8 ${className}`}
    >
      <span
        className={`flex h-4 w-7 shrink-0 items-center rounded-full border px-0.5 motion-safe:transition-colors ${value ? 'border-accent bg-accent' : 'border-control'}`}
      >
        <span
          className={`size-2.5 rounded-full motion-safe:transition-transform ${value ? 'translate-x-3 rtl:-translate-x-3 bg-on-accent' : 'bg-muted'}`}
        />
      </span>
      {label}
    </button>
  );
}

/** The browser's own picker, under a button that is only as wide as the choice. */
export function SortSelect<Value extends string>(
  props: Control<Value> & { options: Record<Value, string> },
): ReactNode {
  const { label, value, options, onChange } = props;
  const choose = (option: string): void => onChange(option as Value);
  const field = useEarlyInput<HTMLSelectElement>(value, choose);
  const className =
    'relative outline-accent-text outline-offset-2 has-focus-visible:outline-2 max-sm:w-10 max-sm:px-0';
  return (
    <div className={buttonClass({ className })}>
      <ArrowUpDown className="text-muted" />
      <span aria-hidden className="max-sm:hidden">
        {options[value]}
      </span>
      <ChevronDown className="text-muted max-sm:hidden" />
      <select
        ref={field}
        aria-label={label}
        value={value}
        onChange={({ target }) => choose(target.value)}
        className="absolute inset-0 w-full bg-surface text-text opacity-0"
      >
        {Object.entries<string>(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SegmentedProps<Value> extends Control<Value> {
  /** An option with an icon shows only that. */
  options: { value: Value; label: string; icon?: LucideIcon }[];
  disabled?: boolean;
  className?: string;
}

export function Segmented<Value extends string>(props: SegmentedProps<Value>): ReactNode {
  const { label, value, options, disabled, onChange, className = '' } = props;
  return (
    <fieldset
      aria-label={label}
      disabled={disabled}
      className={`flex min-w-0 max-w-full shrink-0 flex-wrap gap-0.5 rounded-lg border bg-surface p-0.5 ${className}`}
    >
      {options.map(({ value: option, label: text, icon: Icon }) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          aria-label={Icon && text}
          title={Icon && text}
          onClick={() => onChange(option)}
          className="flex min-h-8.5 flex-auto items-center justify-center rounded-md px-1.5 font-[550] max-sm:min-w-9 sm:min-h-6.5 text-muted hover:text-text aria-pressed:bg-border aria-pressed:text-text"
        >
          {Icon ? <Icon /> : text}
        </button>
      ))}
    </fieldset>
  );
}
