import { ChevronRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props {
  title: string;
  text?: string;
  onClick(): void;
  /** Its icon. */
  children: ReactNode;
}

/** One of a dialog's ways forward. */
export function Choice({ title, text, onClick, children }: Props): ReactNode {
  return (
    <button
      type="button"
      onClick={onClick}
      className="flex items-center gap-3 rounded-xl border bg-raised p-3 text-start enabled:hover:border-control disabled:opacity-60"
    >
      <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-surface">
        {children}
      </span>
      <span className="min-w-0 flex-1">
        <span className="wrap-anywhere block text-name">{title}</span>
        {text && <span className="block text-caption text-muted">{text}</span>}
      </span>
      <ChevronRight className="text-muted" />
    </button>
  );
}

/** On a phone it scrolls from edge to edge. The padding leaves room for the focus ring. */
export const CHIP_ROW =
  '-mx-4 -my-1 flex min-w-0 gap-2 overflow-x-auto px-4 py-1 [scrollbar-width:none] empty:hidden sm:flex-wrap';

export function Chip({
  pressed,
  ...button
}: ComponentProps<'button'> & { pressed: boolean }): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      className="flex h-10 shrink-0 items-center gap-1.5 whitespace-nowrap rounded-full border bg-surface px-3 font-[550] hover:border-control aria-pressed:border-text aria-pressed:bg-text aria-pressed:text-bg sm:h-8"
      {...button}
    />
  );
}
