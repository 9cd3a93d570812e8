import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { plural } from '../../../domain/display.ts';
import { MAX_CACHED_AVATARS } from '../../../domain/limits.ts';
import { askToPersist } from '../../actions/install/install.ts';
import { useContest } from '../../queries/contest.ts';
import { api } from '../../queries/server.ts';
import { useOnline } from '../../queries/sync.tsx';
import { useAge } from '../../queries/use-age.ts';
import { useStored } from '../../queries/use-stored.ts';
import { readEntities } from '../../store/cache.ts';
import type { Store } from '../../store/database.ts';
import { SAVED_DIRECTORY, saveDirectory } from '../../store/directory.ts';
import { Button } from '../../ui/button.tsx';
import { DialogSection } from '../../ui/dialog.tsx';
import { Note } from '../../ui/states.tsx';
import { useTask } from '../../ui/use-task.ts';

const AVATARS_AT_ONCE = 10;

export function SaveSection({ store }: { store: Store }): ReactNode {
  const contest = useContest();
  const online = useOnline();
  const saved = useStored('directory', () => store.lists.get(SAVED_DIRECTORY));
  const age = useAge(saved?.savedAt);
  const [progress, setProgress] = useState(0);
  const { busy, problem, run } = useTask();

  // The builders are the first half of the bar, and their avatars the second.
  async function save(): Promise<void> {
    setProgress(0);
    void askToPersist();
    const ids = await saveDirectory(store, api, contest, (done, all) =>
      setProgress(done / all / 2),
    );
    const cards = await readEntities(store, 'card', ids.slice(0, MAX_CACHED_AVATARS));
    for (let done = 0; done < cards.length; done += AVATARS_AT_ONCE) {
      // Asking is enough: the worker keeps what passes through it.
      const batch = cards.slice(done, done + AVATARS_AT_ONCE);
      await Promise.allSettled(
        batch.map((card) => card && fetch(card.avatar).then((r) => r.blob())),
      );
      setProgress(0.5 + (done + batch.length) / cards.length / 2);
    }
  }

  const text =
    saved && !busy
      ? `${plural(saved.ids.length, 'builder')} saved ${age}.`
      : 'Keep every builder on this device, to search and sort them with no connection.';
  return (
    <DialogSection title="Builder directory" text={online ? text : `${text} Connect to save.`}>
      <Button busy={busy} disabled={!online} onClick={() => run(save)}>
        {!busy && <Download />}
        Save for offline
      </Button>
      {busy && (
        <progress
          aria-label="Saving builders"
          value={progress || 0}
          className="min-w-24 flex-1 self-center accent-accent"
        />
      )}
      {problem && <Note problem>{problem}</Note>}
    </DialogSection>
  );
}
