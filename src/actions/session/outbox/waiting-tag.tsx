import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tag } from '#src/ui/tag.tsx';

export function WaitingTag(): ReactNode {
  return (
    <Tag accent>
      <Clock />
      Waiting to sync
    </Tag>
  );
}
