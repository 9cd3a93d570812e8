import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { formatMoment } from '#domain/text/display.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { REASON } from '#src/actions/basic/forms/use-form.ts';
import { api } from '#src/queries/server.ts';
import { Panel } from '#src/ui/panel.tsx';
import { Entries, type Entry } from './list.tsx';

type Results = ReplyOf<'GET /api/admin/results'>;

function amendForm(digest: string): DialogForm {
  return {
    title: 'Amend the results?',
    description:
      'The draft becomes the next version, and the page shows it. Earlier versions are kept, and so is what you have marked as paid.',
    fields: [{ ...REASON, hint: 'It is kept with this version.', required: true }],
    action: 'Amend the results',
    done: 'The results are amended.',
    send: ({ reason = '' }) => api.call('POST /api/admin/amendment', { body: { digest, reason } }),
  };
}

function draftEntry({ digest, changes }: NonNullable<Results['amendment']>): Entry {
  const lines = changes.length > 0 ? changes : ['No share or rank would change.'];
  return {
    id: 'draft',
    name: 'Draft',
    tags: ['Not settled'],
    detail: lines.map((line) => <p key={line}>{line}</p>),
    forms: [amendForm(digest)],
  };
}

export function Versions({ versions, amendment }: Results): ReactNode {
  if (versions.length === 0) return null;
  const settled = versions.toReversed().map(({ version, settled_at, digest, reason }, age) => ({
    id: version,
    name: `Version ${version}`,
    tags: [age === 0 && 'Current'],
    detail: (
      <>
        {formatMoment(Date.parse(settled_at))}
        {reason && <bdi> · {reason}</bdi>}
        <p>SHA-256 {digest}</p>
      </>
    ),
  }));
  return (
    <Panel title="Versions">
      <p className="mb-3 text-muted">
        To amend the results, first exclude, ban, grant, void or change an award. That shows here as
        a draft, and changes nothing until you amend.
      </p>
      <Entries entries={amendment ? [draftEntry(amendment), ...settled] : settled} />
    </Panel>
  );
}
