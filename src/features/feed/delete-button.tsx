import { Trash2 } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Author } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { record } from '#src/actions/session/outbox/record.ts';
import { useSession } from '#src/queries/session.tsx';
import type { Store } from '#src/store/database/database.ts';
import { Button } from '#src/ui/button.tsx';

const ConfirmDialog = lazy(() => import('#src/actions/basic/confirm-dialog.tsx'));

interface Props {
  /** Those who may delete it. */
  authors: Author[];
  noun: 'post' | 'comment';
  remove(store: Store): Promise<void>;
}

export function DeleteButton({ authors, noun, remove }: Props): ReactNode {
  const session = useSession();
  const dialogs = useDialogs();
  if (!session || !authors.some(({ id }) => id === session.user?.id)) return null;
  const confirm = (): void =>
    dialogs.open(ConfirmDialog, {
      title: noun === 'post' ? t('Delete this post?') : t('Delete this comment?'),
      description: t('It cannot be brought back.'),
      action: t('Delete'),
      onConfirm: () => record(remove(session.store)),
    });
  const label = noun === 'post' ? t('Delete post') : t('Delete comment');
  return (
    <Button variant="ghost" size="icon" aria-label={label} title={label} onClick={confirm}>
      <Trash2 />
    </Button>
  );
}
