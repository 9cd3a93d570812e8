import { type ReactNode, useEffect, useRef } from 'react';
import { t } from '#domain/language/t.ts';
import { Button } from '#src/ui/button.tsx';
import { Note } from '#src/ui/states.tsx';

export interface ClashingField {
  label: string;
  typed: ReactNode;
  saved: ReactNode;
  keepTyped(): void;
  takeSaved(): void;
}

export function picture(url: string | undefined): ReactNode {
  return url && <img src={url} alt="" className="h-20 max-w-full rounded-lg object-contain" />;
}

/** Shows both values of each field that is still `open`. Undefined while there is no clash. */
export function ClashChoice({ open }: { open: ClashingField[] | undefined }): ReactNode {
  const box = useRef<HTMLElement>(null);
  const isAsking = !!open?.length;
  useEffect(() => {
    if (isAsking) box.current?.focus();
  }, [isAsking]);
  if (!open) return null;

  // The button that has the focus is about to go.
  const choosing = (choose: () => void) => () => {
    box.current?.focus();
    choose();
  };
  return (
    <section
      ref={box}
      tabIndex={-1}
      aria-label={t('Changed elsewhere')}
      className="grid grid-cols-1 gap-3 rounded-xl border border-control bg-surface p-3 outline-none"
    >
      <Note problem={isAsking}>
        {isAsking
          ? t(
              'This was changed elsewhere while you were editing. Choose what to keep, then save again.',
            )
          : t('Nothing is saved yet. Save again to finish.')}
      </Note>
      {open.map(({ label, typed, saved, keepTyped, takeSaved }) => (
        <fieldset key={label} className="grid min-w-0 grid-cols-1 gap-2 sm:grid-cols-2">
          <legend className="mb-1.5 text-name">{label}</legend>
          <Side
            title={t('Yours')}
            action={t('Keep yours')}
            value={typed}
            onChoose={choosing(keepTyped)}
          />
          <Side
            title={t('Saved elsewhere')}
            action={t('Use the saved one')}
            value={saved}
            onChoose={choosing(takeSaved)}
          />
        </fieldset>
      ))}
    </section>
  );
}

interface SideProps {
  title: string;
  action: string;
  value: ReactNode;
  onChoose(): void;
}

function Side({ title, action, value, onChoose }: SideProps): ReactNode {
  return (
    <div className="flex flex-col items-start gap-1.5 rounded-lg border bg-bg p-3">
      <p className="text-caption text-muted">{title}</p>
      <p dir="auto" className="wrap-anywhere w-full grow whitespace-pre-line">
        {value || <span className="text-muted">{t('Empty')}</span>}
      </p>
      <Button onClick={onChoose}>{action}</Button>
    </div>
  );
}
