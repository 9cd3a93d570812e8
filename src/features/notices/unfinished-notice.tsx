import { PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRoute } from 'wouter';
import { t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { useIsDialogOpen } from '#src/actions/basic/dialogs.tsx';
import { useUnfinished } from '#src/actions/contest/journey/unfinished.ts';
import { Button } from '#src/ui/button.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { Notice } from './notice.tsx';

export function UnfinishedNotice(): ReactNode {
  const unfinished = useUnfinished();
  const [adding] = useRoute(PAGE_PATHS.addProject);
  const [editing] = useRoute(PAGE_PATHS.editProject);
  // A flow that begins in a dialog must not shift the page behind it.
  const announced = useKept(useIsDialogOpen() ? undefined : !!unfinished);
  if (!unfinished || !announced || adding || editing) return null;
  return (
    <Notice icon={PencilLine} text={unfinished.text}>
      <Button variant="ghost" onClick={unfinished.discard}>
        {t('Discard')}
      </Button>
      <Button onClick={unfinished.resume}>{unfinished.label}</Button>
    </Notice>
  );
}
