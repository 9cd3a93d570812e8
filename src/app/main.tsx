import { createRoot, hydrateRoot } from 'react-dom/client';
import type { FirstScreen } from '../../domain/api/types.ts';
import { catchInstallOffer } from '../actions/install/install.ts';
import { restoreScroll } from '../ui/navigation.ts';
import { App } from './app.tsx';
import { startUp } from './start-up.ts';
import './styles.css';

const root = document.getElementById('root') as HTMLElement;
const seed: FirstScreen | null = JSON.parse(
  document.getElementById('first-screen')?.textContent ?? 'null',
);
const app = <App seed={seed} accounts$={startUp(seed)} />;

catchInstallOffer();
window.addEventListener('popstate', restoreScroll);
if (seed) hydrateRoot(root, app);
else createRoot(root).render(app);

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  void import('./worker.ts').then(({ registerWorker }) => registerWorker());
}
