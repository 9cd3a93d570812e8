import { MessagesSquare } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { fromEvent, map, pairwise, startWith } from 'rxjs';

/** Where it floats over the list's buttons, it steps aside while the page scrolls down. */
export function ChatLink({ href }: { href: string }): ReactNode {
  const [aside, setAside] = useState(false);
  useEffect(() => {
    const scrolls = fromEvent(window, 'scroll')
      .pipe(
        startWith(null),
        map(() => window.scrollY),
        pairwise(),
      )
      .subscribe(([before, now]) => setAside(now > Math.max(0, before)));
    return () => scrolls.unsubscribe();
  }, []);

  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      aria-label="Community chat"
      title="Community chat"
      className={`fixed right-3 bottom-[calc(4.25rem+env(safe-area-inset-bottom))] z-20 grid size-11 place-items-center rounded-full border border-control bg-raised shadow-lg hover:border-accent motion-safe:transition-transform sm:right-4 sm:bottom-4 sm:size-12 ${aside ? 'max-xl:not-focus:scale-0' : ''}`}
    >
      <MessagesSquare className="size-5" />
    </a>
  );
}
