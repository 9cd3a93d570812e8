import type { ReactNode } from 'react';
import { ConsolePage } from '#src/features/admin/console-page.tsx';
import { Hero } from '#src/features/hero/hero.tsx';

export default function ConsoleRoute({ section }: { section: string | undefined }): ReactNode {
  return <ConsolePage section={section} Hero={Hero} />;
}
