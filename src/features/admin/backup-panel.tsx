import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { formatAge, formatMoment } from '#domain/text/display.ts';
import { DAY } from '#domain/time.ts';
import { useFromNow } from '#src/queries/use-now.ts';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';

export function BackupPanel({
  backup,
}: Pick<ReplyOf<'GET /api/admin/health'>, 'backup'>): ReactNode {
  const madeAt = backup?.made_at ? Date.parse(backup.made_at) : null;
  const last = useFromNow((now) =>
    madeAt === null
      ? 'There is no daily backup yet. None is taken while backups.keep is 0.'
      : `The last daily backup was taken ${formatAge(now - madeAt)}, on ${formatMoment(madeAt)}.`,
  );
  const isOverdue = useFromNow((now) => madeAt === null || now - madeAt > 2 * DAY);
  return (
    <Panel title="Backups">
      <div className="grid grid-cols-1 gap-3">
        {backup && isOverdue ? (
          <Note problem>{last}</Note>
        ) : (
          <p className="text-muted">
            {backup ? last : 'The demo takes none. A real contest takes one each day.'}
          </p>
        )}
        {backup?.failure && (
          <Note problem>A backup failed, and is tried again each hour: {backup.failure}</Note>
        )}
      </div>
    </Panel>
  );
}
