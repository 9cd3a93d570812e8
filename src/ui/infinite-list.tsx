import { CloudOff, Lock } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { asyncScheduler, fromEvent, merge, startWith, throttleTime } from 'rxjs';
import { t } from '#domain/language/t.ts';
import { Button } from './button.tsx';
import { EmptyState, SkeletonRows } from './states.tsx';
import { type RowWindow, useRowWindow } from './use-row-window.ts';
import { useSkippedRows } from './use-skipped-rows.ts';

const THROTTLE = 150;
const TRIGGER = 0.8;

interface Props<Row> {
  list: {
    rows: Row[] | undefined;
    age: string | null;
    loading: boolean;
    error: unknown;
    hasMore: boolean;
    showMore: (() => void) | null;
    retry(): void;
    /** Of a list that draws only the rows near the viewport. */
    window?: RowWindow;
  };
  empty: ReactNode;
  /** Frames the loading, empty and failed states. */
  frame?: string;
  children(rows: Row[]): ReactNode;
}

/** Asks for more once 80% of what is drawn has scrolled past. A failure leaves the rows and offers Retry. */
export function InfiniteList<Row>({ list, empty, frame, children }: Props<Row>): ReactNode {
  const { rows, age, loading, error, hasMore, showMore, retry } = list;
  const failed = !!error;
  const element = useRef<HTMLDivElement>(null);
  const style = useRowWindow(element, list.window, rows);
  useSkippedRows(element);
  const check = useEffectEvent(() => {
    const box = element.current?.getBoundingClientRect();
    if (!box || list.window?.cutShort) return;
    const drawn = box.height - Number(style?.paddingTop ?? 0);
    if (box.bottom - drawn * (1 - TRIGGER) <= window.innerHeight) showMore?.();
  });

  const growable = showMore && rows ? (list.window?.start ?? 0) + rows.length : undefined;
  useEffect(() => {
    if (!growable) return;
    const scrolls = merge(fromEvent(window, 'scroll'), fromEvent(window, 'resize'))
      .pipe(startWith(null), throttleTime(THROTTLE, asyncScheduler, { trailing: true }))
      .subscribe(() => check());
    return () => scrolls.unsubscribe();
  }, [growable]);

  if (!rows || isForbidden(error)) {
    return (
      <div className={frame}>
        <Unloaded error={error} retry={retry} />
      </div>
    );
  }
  if (rows.length === 0) return <div className={frame}>{empty}</div>;
  return (
    <div ref={element} style={style}>
      {children(rows)}
      {(failed || hasMore) && (
        <div className="flex items-center justify-center gap-2 py-3 text-muted">
          {failed && !showMore ? (
            <>
              {age ? t('Saved {age}.', { age }) : t('The rest could not be loaded.')}
              <Button variant="ghost" onClick={retry}>
                {t('Retry')}
              </Button>
            </>
          ) : (
            <Button variant="ghost" busy={loading && !showMore} onClick={showMore ?? retry}>
              {t('Show more')}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

function isForbidden(error: unknown): boolean {
  return Object(error).status === 403;
}

interface UnloadedProps {
  error: unknown;
  retry(): void;
  /** How many rows of skeleton to show meanwhile. */
  rows?: number;
}

/** Stands in for something that is in neither the cache nor, so far, a reply. */
export function Unloaded({ error, retry, rows = 5 }: UnloadedProps): ReactNode {
  if (!error) {
    return (
      <div className="p-4">
        <SkeletonRows count={rows} />
      </div>
    );
  }
  const { code, message } = Object(error);
  if (isForbidden(error))
    return <EmptyState icon={Lock} title={t('Not open to you')} text={message} />;
  // Only the server's own refusals have a code.
  const text = typeof code === 'string' ? message : t('It is not saved on this device.');
  return (
    <EmptyState icon={CloudOff} title={t('Could not load this')} text={text}>
      <Button onClick={retry}>{t('Retry')}</Button>
    </EmptyState>
  );
}
