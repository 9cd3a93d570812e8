import type { ReactNode } from 'react';
import { useSession } from '#src/queries/session.tsx';
import { BuildCenter } from './build-center.tsx';
import { Dashboard, LockedDashboard } from './dashboard.tsx';
import { History } from './history.tsx';
import { Positions } from './positions.tsx';

export type Section = 'dashboard' | 'positions' | 'buildCenter';

export default function MyStaking({ section }: { section: Section }): ReactNode {
  const session = useSession();
  if (!session?.user) {
    return (
      <div className="mx-auto max-w-md sm:pt-8">
        <LockedDashboard />
      </div>
    );
  }
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[20rem_minmax(0,1fr)] lg:gap-6">
      <Dashboard />
      <div className="grid grid-cols-1 gap-3">
        {section === 'buildCenter' ? (
          <BuildCenter session={{ ...session, user: session.user }} />
        ) : (
          <Positions />
        )}
        {section === 'dashboard' && <History />}
      </div>
    </div>
  );
}
