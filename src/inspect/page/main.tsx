import { createRoot } from 'react-dom/client';
import { Accounts } from '#src/store/database/accounts.ts';
import { machinesIn } from '../machines-in.ts';
import { InspectPage } from './inspect-page.tsx';
import './styles.css';

const modules = import.meta.glob<object>('../../../machines/**/*.ts', { eager: true });

try {
  const theme = localStorage.getItem('theme');
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is refused, so the system's theme applies.
}

createRoot(document.getElementById('root') as HTMLElement).render(
  <InspectPage machines={machinesIn(Object.values(modules))} accounts={new Accounts()} />,
);
