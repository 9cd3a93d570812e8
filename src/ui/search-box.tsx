import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useEarlyInput } from './use-early-input.ts';

interface Props {
  label: string;
  placeholder: string;
  maxLength: number;
  value: string;
  onChange(value: string): void;
}

/** The `/` key focuses it from anywhere on the page. */
export function SearchBox({ label, value, onChange, ...input }: Props): ReactNode {
  // Held here too, as the address that holds `value` may be a moment behind.
  const [typed, setTyped] = useState({ value, text: value });
  if (typed.value !== value) setTyped({ value, text: value });
  function type(text: string): void {
    setTyped({ value, text });
    onChange(text);
  }
  const field = useEarlyInput<HTMLInputElement>(value, type);

  useEffect(() => {
    function focusOnSlash(event: KeyboardEvent): void {
      const taken = (event.target as Element).closest('input, textarea, select, [role=dialog]');
      if (event.key !== '/' || event.ctrlKey || event.metaKey || taken) return;
      event.preventDefault();
      field.current?.focus();
    }
    document.addEventListener('keydown', focusOnSlash);
    return () => document.removeEventListener('keydown', focusOnSlash);
  }, [field]);

  return (
    <div className="relative flex min-w-[min(100%,12rem)] flex-1 items-center sm:max-w-[19rem]">
      <Search className="pointer-events-none absolute start-2.5 text-muted" />
      <input
        ref={field}
        type="search"
        aria-label={label}
        aria-keyshortcuts="/"
        autoComplete="off"
        enterKeyHint="search"
        value={typed.text}
        onChange={({ target }) => type(target.value)}
        className="peer h-10 w-full text-ellipsis rounded-lg border bg-surface pe-2 ps-8.5 placeholder:text-muted max-sm:text-[1rem] sm:h-8 [&:placeholder-shown::-webkit-search-cancel-button]:hidden"
        {...input}
      />
      <kbd className="pointer-events-none absolute end-2 hidden rounded bg-raised px-1.5 font-sans text-muted text-tag sm:peer-placeholder-shown:block">
        /
      </kbd>
    </div>
  );
}
