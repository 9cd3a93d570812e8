import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useResource } from '../../queries/use-resource.ts';
import { buttonClass } from '../../ui/button.tsx';
import { OutsideLink } from '../../ui/outside-link.tsx';
import { methodsResource } from './enter.ts';

/** Nothing, unless this is a demo that keeps its mail. */
export function InboxLink(): ReactNode {
  const url = useResource(methodsResource).value?.inbox_url;
  if (!url) return null;
  return (
    <OutsideLink href={url} className={buttonClass({})}>
      Demo inbox
      <ExternalLink />
    </OutsideLink>
  );
}
