import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { OutsideLink } from '#src/ui/outside-link.tsx';
import { methodsResource } from './enter.ts';

/** Nothing, unless this is a demo that keeps its mail. */
export function InboxLink(): ReactNode {
  const url = useResource(methodsResource).value?.inbox_url;
  if (!url) return null;
  return (
    <OutsideLink href={url} className={buttonClass({})}>
      {t('Demo inbox')}
      <ExternalLink />
    </OutsideLink>
  );
}
