import type { ReactNode } from 'react';
import { ConsolePage } from '#src/features/admin/console-page.tsx';
import { Hero } from '#src/features/hero/hero.tsx';

export default function ConsoleRoute(place: { section?: string; personId?: string }): ReactNode {
  return <ConsolePage {...place} Hero={Hero} />;
}
