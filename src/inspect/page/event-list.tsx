import type { ReactNode } from 'react';
import { Panel } from '#src/ui/panel.tsx';
import { Tag } from '#src/ui/tag.tsx';
import type { Shown } from '../redact.ts';
import { Fields } from './fields.tsx';

interface Props {
  title: string;
  aside?: string;
  rows: { at: number; source: string; text: string; data: Shown }[];
}

export function EventList({ title, aside, rows }: Props): ReactNode {
  return (
    <Panel title={title} aside={aside} className="inspect-events">
      {rows.length === 0 && <p>Nothing yet.</p>}
      <ol>
        {rows.map(({ at, source, text, data }, index) => (
          <li key={index}>
            <Tag>{source}</Tag>
            <span>{text}</span>
            <time>{new Date(at).toLocaleTimeString('en-GB')}</time>
            <Fields data={data} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
