import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { useStored } from '#src/queries/use-stored.ts';
import { newProjectDrafts } from '#src/store/log/flows.ts';
import { draftName, draftPath } from '#src/store/log/list-drafts.ts';
import { Tag } from '#src/ui/tag.tsx';

/** Projects that were begun on this device, and must be saved before they can be submitted. */
export function ProjectDrafts(): ReactNode {
  const { close } = useDialogs();
  return useStored('new projects', newProjectDrafts)?.map((flow) => (
    <Link
      key={flow.id}
      href={draftPath(flow)}
      className="flex items-center gap-2 rounded-xl border border-dashed p-3 -outline-offset-2 hover:border-control"
      onClick={close}
    >
      <Tag accent>{t('Draft')}</Tag>
      <bdi className="truncate text-name">{draftName(flow)}</bdi>
      <span className="ms-auto text-accent-text">{t('Continue')}</span>
    </Link>
  ));
}
