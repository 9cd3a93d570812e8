import { Flag } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useUser } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';
import { useSignedInDialog } from '../signed-in-dialog.tsx';
import type { Reported } from './report-dialog.tsx';

const ReportDialog = lazy(() => import('./report-dialog.tsx'));

const NAMES = {
  post: t('Report post'),
  comment: t('Report comment'),
  project: t('Report project'),
  person: t('Report person'),
};

interface Props extends Reported {
  /** Who wrote it, owns it or is it. They get no button. */
  authorId: string;
  variant?: 'ghost' | 'outline';
}

export function ReportButton({ authorId, variant = 'ghost', ...reported }: Props): ReactNode {
  const open = useSignedInDialog();
  if (useUser()?.id === authorId) return null;
  const name = NAMES[reported.kind];
  return (
    <Button
      variant={variant}
      size="icon"
      aria-label={name}
      title={name}
      onClick={() => open(ReportDialog, reported)}
    >
      <Flag />
    </Button>
  );
}
