import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { firstValueFrom, shareReplay } from 'rxjs';
import type { FirstScreen } from '#domain/api/types.ts';
import { catchInstallOffer } from '#src/actions/basic/install/install.ts';
import { seedOf } from '#src/queries/seed.ts';
import { restoreScroll } from '#src/ui/navigation.ts';
import { App } from './app.tsx';
import { readSeed, startUp } from './start-up.ts';
import './styles.css';

/** A new worker downloads the whole app, so the first screen gets its own requests in first. */
const WORKER_DELAY = 1500;

const root = document.getElementById('root') as HTMLElement;
const embedded: FirstScreen | null = JSON.parse(
  document.getElementById('first-screen')?.textContent ?? 'null',
);
const opened$ = startUp(embedded).pipe(shareReplay(1));

/** The server's HTML is already on screen, so it comes to life in slices. */
function hydrate(screen: FirstScreen): void {
  // The storage opens meanwhile, in a task of its own. App hears how that went.
  setTimeout(() => firstValueFrom(opened$).catch(() => {}));
  startTransition(() => void hydrateRoot(root, <App seed={seedOf(screen)} opened$={opened$} />));
}

async function drawFromCache(): Promise<void> {
  const opened = await firstValueFrom(opened$).catch(() => undefined);
  const seed = opened ? await readSeed(opened.store).catch(() => null) : null;
  createRoot(root).render(<App seed={seed} opened={opened} opened$={opened$} />);
}

catchInstallOffer();
window.addEventListener('popstate', restoreScroll);
if (embedded) hydrate(embedded);
else void drawFromCache();

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  setTimeout(() => {
    import('./worker.ts').then(({ registerWorker }) => registerWorker()).catch(console.warn);
  }, WORKER_DELAY);
  // A first visit may lose its connection before it has a worker, and a failed import stays failed.
  window.addEventListener('online', () => {
    const { serviceWorker } = navigator;
    if (!serviceWorker.controller) serviceWorker.register('/sw.js').catch(console.warn);
  });
}
