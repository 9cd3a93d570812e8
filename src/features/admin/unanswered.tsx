import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '#src/api/errors.ts';
import type { Loader } from '#src/queries/use-loader.ts';
import { Button } from '#src/ui/button.tsx';
import { EmptyState, SkeletonRows } from '#src/ui/states.tsx';

export function Unanswered({ error, retry }: Pick<Loader, 'error' | 'retry'>): ReactNode {
  if (!error) return <SkeletonRows count={3} />;
  return (
    <EmptyState icon={CloudOff} title="Could not load this" text={messageOf(error)}>
      <Button onClick={retry}>Retry</Button>
    </EmptyState>
  );
}
