import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasStatus, messageOf, NO_ANSWER } from '#src/api/errors.ts';
import type { Loader } from '#src/queries/use-loader.ts';
import { Button } from '#src/ui/button.tsx';
import { EmptyState, SkeletonRows } from '#src/ui/states.tsx';

export function Unanswered({ error, retry }: Pick<Loader, 'error' | 'retry'>): ReactNode {
  if (!error) return <SkeletonRows count={3} />;
  const text = hasStatus(error, NO_ANSWER) ? 'The console needs a connection.' : messageOf(error);
  return (
    <EmptyState icon={CloudOff} title="Could not load this" text={text}>
      <Button onClick={retry}>Retry</Button>
    </EmptyState>
  );
}
