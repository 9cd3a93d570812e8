import type { ReactNode } from 'react';
import { AUDITED } from '#domain/contest/console.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { formatMoment } from '#domain/text/display.ts';
import { useCorrections } from '#src/queries/corrections.ts';
import { Panel } from '#src/ui/panel.tsx';
import { Row } from './row.tsx';

export function Corrections(): ReactNode {
  const corrections = useCorrections();
  if (corrections.length === 0) return null;
  return (
    <Panel title={t('From the organisers')}>
      <ul className="-mx-4 -mb-3">
        {corrections.map(({ id, action, target, reason, at }) => (
          <li key={id} className="border-t px-4 py-3">
            <Row
              name={`${named(AUDITED[action])}: ${target}`}
              text={[reason && `“${reason}”`, formatMoment(Date.parse(at))]
                .filter(Boolean)
                .join(' · ')}
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
