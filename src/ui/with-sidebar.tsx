import { ChevronDown } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { SkipButton } from './skip-button.tsx';

export interface Sidebar {
  label: string;
  content: ReactNode;
}

/** Beside the list on wide screens, and folded above it elsewhere. Tab reaches it first, as the list has no end. */
export function WithSidebar(props: { sidebar: Sidebar; children: ReactNode }): ReactNode {
  const { label, content } = props.sidebar;
  const [open, setOpen] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  return (
    <div className="grid grid-cols-1 items-start gap-3 xl:grid-cols-[minmax(0,1fr)_20rem] xl:gap-6">
      <aside aria-label={label} className="xl:sticky xl:top-33 xl:col-start-2">
        <SkipButton onClick={() => list.current?.focus({ preventScroll: true })}>
          {t('Skip to the list')}
        </SkipButton>
        <button
          type="button"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="card flex min-h-11 w-full items-center justify-between gap-2 px-3.5 text-start text-name xl:hidden"
        >
          {label}
          <ChevronDown className={`text-muted ${open ? 'rotate-180' : ''}`} />
        </button>
        <div
          className={`grid grid-cols-1 items-start gap-3 max-xl:mt-3 sm:max-xl:grid-cols-2 xl:max-h-[calc(100dvh-9rem)] xl:overflow-y-auto ${open ? '' : 'max-xl:hidden'}`}
        >
          {content}
        </div>
      </aside>
      <div
        ref={list}
        tabIndex={-1}
        className="grid grid-cols-1 gap-3 outline-none xl:col-start-1 xl:row-start-1"
      >
        {props.children}
      </div>
    </div>
  );
}
