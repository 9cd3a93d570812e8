import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { MAX_CACHED_AVATARS, MAX_CACHED_COVERS } from '#domain/limits.ts';
import { askToPersist } from '#src/actions/basic/install/install.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useOnline } from '#src/queries/sync.tsx';
import { useAge } from '#src/queries/use-age.ts';
import { useStored } from '#src/queries/use-stored.ts';
import { readEntities } from '#src/store/cache/cache.ts';
import type { Store } from '#src/store/database/database.ts';
import { SAVED, saveDirectory } from '#src/store/people/directory.ts';
import { Button } from '#src/ui/button.tsx';
import { DialogSection } from '#src/ui/dialog.tsx';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';

const IMAGES_AT_ONCE = 10;

export function SaveSection({ store }: { store: Store }): ReactNode {
  const contest = useContest();
  const online = useOnline();
  const saved = useStored('directory', () => store.lists.get(SAVED.builders));
  const projects = useStored('projects', () => store.lists.get(SAVED.projects))?.ids.length ?? 0;
  const age = useAge(saved?.savedAt);
  const [progress, setProgress] = useState(0);
  const { busy, problem, run } = useTask();

  // The two lists are the first half of the bar, and their images the second.
  async function save(): Promise<void> {
    setProgress(0);
    void askToPersist();
    const from = (start: number) => (done: number, all: number) =>
      setProgress(start + done / (all || 1) / 4);
    const builderIds = await saveDirectory(store, api, contest, 'builders', from(0));
    const projectIds = await saveDirectory(store, api, contest, 'projects', from(0.25));
    const cards = await readEntities(store, 'card', builderIds.slice(0, MAX_CACHED_AVATARS));
    const covered = await readEntities(store, 'project', projectIds.slice(0, MAX_CACHED_COVERS));
    const urls = [...cards.map((card) => card?.avatar), ...covered.map((p) => p?.cover_image_url)];
    for (let done = 0; done < urls.length; done += IMAGES_AT_ONCE) {
      // Asking is enough: the worker keeps what passes through it.
      const batch = urls.slice(done, done + IMAGES_AT_ONCE);
      await Promise.allSettled(batch.map((url) => url && fetch(url).then((r) => r.blob())));
      setProgress(0.5 + (done + batch.length) / urls.length / 2);
    }
  }

  const text =
    saved && !busy
      ? t(
          '{count, plural, one {# builder} other {# builders}} and {projects, plural, one {# project} other {# projects}} saved {age}.',
          { count: saved.ids.length, projects, age },
        )
      : t(
          'Keep every builder and project on this device, to search and sort them with no connection.',
        );
  return (
    <DialogSection
      title={t('Builders and projects')}
      text={online ? text : `${text} ${t('Connect to save.')}`}
    >
      <Button busy={busy} disabled={!online} onClick={() => run(save)}>
        {!busy && <Download />}
        {t('Save for offline')}
      </Button>
      {busy && (
        <progress
          aria-label={t('Saving')}
          value={progress || 0}
          className="min-w-24 flex-1 self-center accent-accent"
        />
      )}
      {problem && <Note problem>{problem}</Note>}
    </DialogSection>
  );
}
