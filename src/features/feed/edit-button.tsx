import { Pencil } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Comment, Post } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useUser } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';

const EditTextDialog = lazy(() => import('./edit-text-dialog.tsx'));

export function EditButton({ writing }: { writing: Post | Comment }): ReactNode {
  const open = useSignedInDialog();
  if (useUser()?.id !== writing.user.id) return null;
  const label = 'title' in writing ? t('Edit post') : t('Edit comment');
  return (
    <Button
      variant="ghost"
      size="icon"
      aria-label={label}
      title={label}
      onClick={() => open(EditTextDialog, { writing })}
    >
      <Pencil />
    </Button>
  );
}
