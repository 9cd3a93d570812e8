import { Info } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from 'react';

const WIDTH = 264;
const MARGIN = 16;

/** An info icon whose tooltip opens on hover, focus or tap, and closes on Escape. */
export function Hint({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const id = useId();
  const anchor = useRef<HTMLSpanElement>(null);
  const [left, setLeft] = useState<number | null>(null);
  const open = left !== null;

  function show(): void {
    const x = anchor.current?.getBoundingClientRect().left ?? 0;
    const room = document.documentElement.clientWidth - WIDTH - MARGIN;
    setLeft(Math.max(MARGIN, Math.min(x - WIDTH / 2, room)) - x);
  }

  const place = useEffectEvent(show);
  useEffect(() => {
    if (!open) return;
    const closeOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && setLeft(null);
    const stop = new AbortController();
    document.addEventListener('keydown', closeOnEscape, { signal: stop.signal });
    window.addEventListener('resize', () => place(), { signal: stop.signal });
    return () => stop.abort();
  }, [open]);

  return (
    <span
      ref={anchor}
      className="relative inline-flex"
      onPointerEnter={show}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setLeft(null)}
    >
      <button
        type="button"
        aria-label={label}
        aria-describedby={id}
        className="-m-1.5 rounded-full p-1.5"
        onClick={({ currentTarget }) => currentTarget.focus()}
        onFocus={show}
        onBlur={() => setLeft(null)}
      >
        <Info className="size-3" />
      </button>
      <span
        id={id}
        role="tooltip"
        hidden={!open}
        className="absolute top-full z-40 pt-2"
        style={open ? { left, width: WIDTH } : undefined}
      >
        <span className="block whitespace-normal rounded-lg border bg-raised px-3 py-2 text-start text-caption text-text shadow-lg">
          {children}
        </span>
      </span>
    </span>
  );
}
