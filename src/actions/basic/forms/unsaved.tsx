import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useStored } from '#src/queries/use-stored.ts';
import { hasForm } from '#src/store/log/form-drafts.ts';
import { Button } from '#src/ui/button.tsx';
import { Tag } from '#src/ui/tag.tsx';

/** Whether a form whose key starts so has a draft. */
export function useHasDraft(keyStart: string): boolean {
  return !!useStored(`form ${keyStart}`, (store) => hasForm(store, keyStart));
}

/** Marks what leads to a form that has one. */
export function DraftTag({ keyStart }: { keyStart: string }): ReactNode {
  return useHasDraft(keyStart) && <Tag accent>{t('Draft')}</Tag>;
}

/** Goes before a form's Save, and tells a kept draft from what is saved. */
export function DiscardButton(props: { edits: { changes: object; discard(): void } }): ReactNode {
  const { changes, discard } = props.edits;
  return (
    Object.keys(changes).length > 0 && (
      <Button variant="ghost" onClick={discard}>
        {t('Discard changes')}
      </Button>
    )
  );
}
