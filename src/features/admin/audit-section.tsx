import type { ReactNode } from 'react';
import { AUDITED } from '#domain/contest/console.ts';
import { formatMoment } from '#domain/text/display.ts';
import { api } from '#src/queries/server.ts';
import { FlowingLines } from '#src/ui/flowing-lines.tsx';
import { Avatar } from '#src/ui/person.tsx';
import { List } from './list.tsx';

export function AuditSection(): ReactNode {
  return (
    <List
      title="Audit log"
      load={(query) => api.call('GET /api/admin/audit-log', { query })}
      entryOf={({ id, actor, at, action, target, reason }) => ({
        id,
        picture: <Avatar src={actor.avatar} size={32} />,
        name: `${AUDITED[action]}: ${target}`,
        detail: (
          <>
            {reason && (
              <p>
                “<FlowingLines text={reason} />”
              </p>
            )}
            <p className="text-caption">
              @{actor.username} · {formatMoment(Date.parse(at))}
            </p>
          </>
        ),
      })}
      empty="Nothing has been done here yet."
    />
  );
}
