import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { formatCount } from '#domain/text/display.ts';
import { api } from '#src/queries/server.ts';
import { Button } from '#src/ui/button.tsx';
import { Chip } from '#src/ui/choice.tsx';
import { FieldError } from '#src/ui/field.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { saveAs } from '#src/ui/save-as.ts';
import { useTask } from '#src/ui/use-task.ts';
import { inWords } from './in-words.ts';
import { Paged } from './paged.tsx';

const titleOf = (file: string): string => inWords(file.replace('.csv', ''));

const NOTES: Record<string, string> = {
  'payouts.csv':
    'Each person’s share, at the payout address that they gave. If more was earned than the pool holds, it is shared in proportion.',
  'awaiting-address.csv':
    'These people are owed a share, and have given no payout address. The page asks them, also after the settlement.',
  'late-payouts.csv':
    'Settled shares whose address came later. None is in Payouts, and rows are only ever added at the end.',
};

async function download(file: string): Promise<void> {
  const { data } = await api.call('GET /api/admin/results/{file}', { params: { file } });
  saveAs(file, new Blob([data.csv], { type: 'text/csv' }));
}

export function Sheets({ sheets, digest }: ReplyOf<'GET /api/admin/results'>): ReactNode {
  const [place, setPlace] = useState(0);
  const { busy, problem, run } = useTask();
  const { file = '', columns = [], rows: count } = sheets[place] ?? {};
  return (
    <Panel title="Standings and prizes">
      <div className="mb-3 flex flex-wrap gap-2">
        {sheets.map((sheet, at) => (
          <Chip key={sheet.file} pressed={at === place} onClick={() => setPlace(at)}>
            {titleOf(sheet.file)} <span className="tabular-nums">{formatCount(sheet.rows)}</span>
          </Chip>
        ))}
        <Button className="sm:ml-auto" busy={busy} onClick={() => run(() => download(file))}>
          <Download />
          Download {file}
        </Button>
      </div>
      {NOTES[file] && <p className="mb-3 text-muted">{NOTES[file]}</p>}
      <FieldError>{problem}</FieldError>
      <Paged
        key={file}
        query={`${digest}:${count}`}
        load={(query) =>
          api.call('GET /api/admin/results/{file}/rows', { params: { file }, query })
        }
        empty="This sheet has no rows."
      >
        {(rows) => <Table title={titleOf(file)} columns={columns} rows={rows} />}
      </Paged>
    </Panel>
  );
}

function Table({
  title,
  columns,
  rows,
}: {
  title: string;
  columns: string[];
  rows: string[][];
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section aria-label={title} tabIndex={0} className="overflow-x-auto">
      <table className="w-full whitespace-nowrap text-left tabular-nums">
        <thead className="text-caption text-muted">
          <tr>
            {columns.map((column) => (
              <th key={column} className="py-2 pr-5 font-normal">
                {inWords(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr key={cells.join()} className="border-t">
              {columns.map((column, at) => (
                <td key={column} title={cells[at]} className="max-w-44 truncate py-2 pr-5">
                  <bdi>{cells[at]}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
