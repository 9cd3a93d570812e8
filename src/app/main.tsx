import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { firstValueFrom, shareReplay } from 'rxjs';
import type { FirstScreen } from '#domain/api/types.ts';
import { currentCatalogue } from '#domain/language/t.ts';
import { catchInstallOffer } from '#src/actions/basic/install/install.ts';
import { translateErrorsWith } from '#src/api/errors.ts';
import { seedOf } from '#src/queries/seed.ts';
import { watchHistory } from '#src/ui/navigation.ts';
import { App } from './app.tsx';
import { readSeed, startUp } from './start-up.ts';
import { watchWorker } from './worker.ts';
import './styles.css';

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
watchHistory();
const { language, direction } = currentCatalogue();
// Not if its catalogue could not be had.
const isAsRendered = document.documentElement.lang === language;
Object.assign(document.documentElement, { lang: language, dir: direction });
if (language !== 'en') {
  import('#src/api/translate-errors.ts').then(
    ({ translateError }) => translateErrorsWith(translateError),
    console.warn,
  );
}
if (embedded && isAsRendered) hydrate(embedded);
else void drawFromCache();

if (import.meta.env.PROD && 'serviceWorker' in navigator) watchWorker().catch(console.warn);
