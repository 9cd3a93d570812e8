import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import ConfirmDialog from '#src/actions/basic/confirm-dialog.tsx';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { DISCARD_TEXTS } from '#src/actions/contest/journey/discard-texts.ts';
import { useStored } from '#src/queries/use-stored.ts';
import type { Store } from '#src/store/database/database.ts';
import { listDrafts } from '#src/store/log/list-drafts.ts';
import { append } from '#src/store/log/log.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { DialogSection } from '#src/ui/dialog.tsx';

export function DraftList({ store }: { store: Store }): ReactNode {
  const { open, close } = useDialogs();
  const drafts = useStored('drafts', listDrafts);
  if (!drafts?.length) return null;
  return (
    <DialogSection
      title={t('Your drafts')}
      text={t('{count, plural, one {# draft} other {# drafts}} on this device.', {
        count: drafts.length,
      })}
    >
      <ul
        aria-label={t('Your drafts')}
        className="grid w-full grid-cols-1 divide-y rounded-xl border"
      >
        {drafts.map(({ key, title, text, path, ending }) => (
          <li key={key} className="flex flex-wrap items-center justify-end gap-2 p-3">
            <div className="wrap-anywhere min-w-44 flex-1">
              <p className="line-clamp-2 font-[550]">{title}</p>
              {/* One click selects all of it, so that a text with nowhere to go can be copied. */}
              <p dir="auto" className="line-clamp-4 select-all whitespace-pre-wrap">
                {text}
              </p>
            </div>
            <div className="flex gap-2">
              {path && (
                <Link href={path} className={buttonClass({})} onClick={close}>
                  {t('Open')}
                </Link>
              )}
              <Button
                variant="outline"
                onClick={() =>
                  open(ConfirmDialog, { ...DISCARD_TEXTS, onConfirm: () => append(store, ending) })
                }
              >
                {t('Discard')}
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </DialogSection>
  );
}
