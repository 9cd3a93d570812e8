import { type ReactNode, useState } from 'react';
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
    const outcome = waiting ?? refused ?? (online && 'Everything is synced');
    const text = `${online ? 'Back online.' : 'No connection.'}${outcome ? ` ${outcome}.` : ''}`;
    if (text !== said.text) say({ text, isOver: online && !waiting });
  }
  return (
    <p role="status" aria-live="polite" aria-label="Connection" className="sr-only">
      {said.text}
    </p>
  );
}
