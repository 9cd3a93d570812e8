import { type ReactNode, useState } from 'react';
import type { Observable } from 'rxjs';
import { formatCount } from '#domain/text/display.ts';
import { serverChanged$ } from '#src/signals.ts';
import { Button } from '#src/ui/button.tsx';
import { Unanswered } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

export interface Source<Row> {
  /** Changes with whatever `load` depends on, and goes back to the first page. */
  query?: string;
  load(paging: {
    page: number;
    page_size: number;
  }): Promise<{ data: { data: Row[]; num_pages?: number } }>;
  /** When to load again, if not whenever the server's background work changes something. */
  again$?: Observable<unknown>;
  empty: string;
}

const PAGE_SIZE = 20;

export function Paged<Row>(props: Source<Row> & { children(rows: Row[]): ReactNode }): ReactNode {
  const { query = '', load, again$ = serverChanged$, empty, children } = props;
  const [place, setPlace] = useState({ query, page: 1 });
  const page = place.query === query ? place.page : 1;
  const turnTo = (to: number): void => setPlace({ query, page: to });
  const { value, ...loader } = useAnswer(
    `${query}:${page}`,
    () => load({ page, page_size: PAGE_SIZE }),
    again$,
  );
  if (!value) return <Unanswered {...loader} />;
  const pages = value.num_pages ?? 1;
  if (page > Math.max(pages, 1) && !loader.loading) turnTo(Math.max(pages, 1));
  if (value.data.length === 0) return <Nothing>{empty}</Nothing>;
  return (
    <>
      {children(value.data)}
      {pages > 1 && (
        <div className="mt-3 flex items-center justify-end gap-2">
          <span aria-live="polite" className="me-auto text-muted tabular-nums">
            Page {formatCount(page)} of {formatCount(pages)}
          </span>
          <Button disabled={page <= 1} onClick={() => turnTo(page - 1)}>
            Previous
          </Button>
          <Button disabled={page >= pages} onClick={() => turnTo(page + 1)}>
            Next
          </Button>
        </div>
      )}
    </>
  );
}

export function Nothing({ children }: { children: string }): ReactNode {
  return <p className="py-8 text-center text-muted">{children}</p>;
}
