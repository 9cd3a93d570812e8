import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { useOutbox } from '#src/queries/outbox.ts';
import { useOnline } from '#src/queries/sync.tsx';

/**
 * Tells a screen reader that the connection went, and what became of the changes that waited.
 * `aria-live` is spelled out because a dialog hides everything else behind it.
 */
export function SyncAnnouncer(): ReactNode {
  const online = useOnline();
  const { waiting, refused } = useOutbox();
  const [said, say] = useState({ text: '', isOver: true });
  if (!online || !said.isOver) {
    const outcome = waiting ?? refused ?? (online && t('Everything is synced'));
    const text = `${online ? t('Back online.') : t('No connection.')}${outcome ? ` ${outcome}.` : ''}`;
    if (text !== said.text) say({ text, isOver: online && !waiting });
  }
  return (
    <p role="status" aria-live="polite" aria-label={t('Connection')} className="sr-only">
      {said.text}
    </p>
  );
}
