import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { Tag } from '#src/ui/tag.tsx';

export function WaitingTag(): ReactNode {
  return (
    <Tag accent>
      <Clock />
      {t('Waiting to sync')}
    </Tag>
  );
}
