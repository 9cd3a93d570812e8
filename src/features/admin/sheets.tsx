import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { formatCount } from '#domain/text/display.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { api } from '#src/queries/server.ts';
import { Chip } from '#src/ui/choice.tsx';
import { FieldError, Select } from '#src/ui/field.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { saveAs } from '#src/ui/save-as.ts';
import { useTask } from '#src/ui/use-task.ts';
import { inWords } from './in-words.ts';
import { Paged } from './paged.tsx';
import { useAnswer } from './use-answer.ts';

type Results = ReplyOf<'GET /api/admin/results'>;

const titleOf = (file: string): string => inWords(file.replace('.csv', ''));

const NOTES: Record<string, string> = {
  'payouts.csv':
    'Each person’s share and awards, at the payout address that they gave. If more was earned than the pool holds, it is shared in proportion.',
  'scouts.csv':
    'By scout score, over the complete weeks. A rank needs a linked GitHub account, and pays nothing by itself.',
  'awaiting-address.csv':
    'These people are owed a share, and have given no payout address. The page asks them, also after the settlement.',
  'late-payouts.csv':
    'Settled shares whose address came later. None is in Payouts, and rows are added at the end until an amendment.',
  'payments.csv':
    'What is still due to each person, after what you have marked as paid. After an amendment, pay only from this.',
  'contacts.csv':
    'How to reach each builder, and each person who has prize credit or an award. Do not publish it.',
};

async function download(file: string, version?: number): Promise<void> {
  const { data } = await api.call('GET /api/admin/results/{file}', {
    params: { file },
    query: { version },
  });
  saveAs(version ? `version-${version}-${file}` : file, new Blob([data.csv], { type: 'text/csv' }));
}

export function Sheets(current: Results): ReactNode {
  const { versions, amendment } = current;
  const [version, setVersion] = useState<number>();
  const chosen = useAnswer(`${version}:${amendment?.digest}`, async () =>
    version ? api.call('GET /api/admin/results', { query: { version } }) : { data: undefined },
  ).value;
  const { sheets, digest } = (version && chosen) || current;
  const [picked, setPlace] = useState(0);
  const place = picked < sheets.length ? picked : 0;
  const { busy, problem, run } = useTask();
  const { file = '', columns = [], rows: count } = sheets[place] ?? {};
  return (
    <Panel title="Standings and prizes">
      {(versions.length > 1 || amendment || version) && (
        <div className="mb-3 sm:max-w-80">
          <Select
            label="Version"
            value={version ?? ''}
            onChange={({ target }) => {
              setPlace(0);
              setVersion(Number(target.value) || undefined);
            }}
          >
            <option value="">As settled</option>
            <option value={versions.length + 1}>Draft of an amendment</option>
            {versions.slice(0, -1).map((earlier) => (
              <option key={earlier.version} value={earlier.version}>
                Version {earlier.version}
              </option>
            ))}
          </Select>
        </div>
      )}
      <div className="mb-3 flex flex-wrap gap-2">
        {sheets.map((sheet, at) => (
          <Chip key={sheet.file} pressed={at === place} onClick={() => setPlace(at)}>
            {titleOf(sheet.file)} <span className="tabular-nums">{formatCount(sheet.rows)}</span>
          </Chip>
        ))}
        <OnlineButton
          className="sm:ms-auto"
          busy={busy}
          onClick={() => run(() => download(file, version))}
        >
          <Download />
          Download {file}
        </OnlineButton>
      </div>
      {NOTES[file] && <p className="mb-3 text-muted">{NOTES[file]}</p>}
      <FieldError>{problem}</FieldError>
      <Paged
        key={file}
        query={`${version}:${digest}:${count}`}
        load={(query) =>
          api.call('GET /api/admin/results/{file}/rows', {
            params: { file },
            query: { ...query, version },
          })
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
      <table className="w-full whitespace-nowrap text-start tabular-nums">
        <thead className="text-caption text-muted">
          <tr>
            {columns.map((column) => (
              <th key={column} className="py-2 pe-5 font-normal">
                {inWords(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr key={cells.join()} className="border-t">
              {columns.map((column, at) => (
                <td key={column} title={cells[at]} className="max-w-44 truncate py-2 pe-5">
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
