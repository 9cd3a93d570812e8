import { CloudCheck, CloudOff, CloudUpload } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../../domain/display.ts';
import { useOpenTransactions } from '../../actions/stake/use-transaction-watcher.ts';
import { useOnline } from '../../queries/sync.tsx';
import { useWaitingChanges } from '../../queries/use-waiting.ts';
import { Spinner } from '../../ui/button.tsx';

export function SyncStatus(): ReactNode {
  const online = useOnline();
  const waiting = useWaitingChanges();
  const pending = useOpenTransactions().filter(({ hash }) => hash).length;

  function describe(): [ReactNode, string] {
    if (!online) return [<CloudOff key="icon" className="text-accent-text" />, 'Offline'];
    if (pending > 0) return [<Spinner key="icon" />, `${plural(pending, 'transaction')} pending`];
    if (waiting) return [<CloudUpload key="icon" className="text-accent-text" />, waiting];
    return [<CloudCheck key="icon" className="text-success" />, 'Synced'];
  }

  const [icon, text] = describe();
  return (
    <p
      role="status"
      title={text}
      className="ml-auto flex items-center gap-1.5 whitespace-nowrap text-caption text-muted sm:mr-2"
    >
      {icon}
      <span className="max-md:sr-only">{text}</span>
    </p>
  );
}
