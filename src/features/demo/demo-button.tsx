import { FlaskConical } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { Button } from '#src/ui/button.tsx';

const DemoDialog = lazy(() => import('./demo-dialog.tsx'));

export function DemoButton(): ReactNode {
  const dialogs = useDialogs();
  return (
    <Button
      variant="ghost"
      className="max-sm:px-2"
      title={t('Everyone here is generated. Open the demo’s tools.')}
      onClick={() => dialogs.open(DemoDialog, {})}
    >
      <FlaskConical />
      <span className="max-[23rem]:sr-only">{t('Demo')}</span>
    </Button>
  );
}
