import { Flag } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { useUser } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';
import { useSignedInDialog } from '../signed-in-dialog.tsx';
import type { Reported } from './report-dialog.tsx';

const ReportDialog = lazy(() => import('./report-dialog.tsx'));

interface Props extends Reported {
  /** Who wrote it, owns it or is it. They get no button. */
  authorId: string;
  variant?: 'ghost' | 'outline';
}

export function ReportButton({ authorId, variant = 'ghost', ...reported }: Props): ReactNode {
  const open = useSignedInDialog();
  if (useUser()?.id === authorId) return null;
  const name = `Report ${reported.kind}`;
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
