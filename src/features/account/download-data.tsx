import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { EXPORT_PATH } from '#domain/people/account.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { Panel } from '#src/ui/panel.tsx';

export function DownloadData(): ReactNode {
  return (
    <Panel title={t('Your data')}>
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="flex-1 basis-56 text-muted">
          {t('One ZIP archive of all that this site holds on you, images included.')}
        </p>
        <a href={EXPORT_PATH} download className={buttonClass({})}>
          <Download />
          {t('Download my data')}
        </a>
      </div>
    </Panel>
  );
}
