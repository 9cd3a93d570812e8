import { type ReactNode, useState } from 'react';
import { MAX_SEARCH_LENGTH } from '#domain/limits.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { useForm } from '#src/actions/basic/forms/use-form.ts';
import { Button } from '#src/ui/button.tsx';
import { Switch } from '#src/ui/controls.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { SearchBox } from '#src/ui/search-box.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { useDebounced } from '#src/ui/use-debounced.ts';
import { Paged, type Source } from './paged.tsx';

/** One row of any of the console's lists. */
export interface Entry {
  id: string | number;
  picture?: ReactNode;
  name: ReactNode;
  tags?: (string | false | null)[];
  /** Quieter lines under the name. */
  detail?: ReactNode;
  /** Each gets a button, which bears the form's `action`. */
  forms?: (DialogForm | false)[];
}

export function Entries({ entries }: { entries: Entry[] }): ReactNode {
  const ask = useForm();
  return (
    <ul className="divide-y border-t">
      {entries.map(({ id, picture, name, tags = [], detail, forms = [] }) => (
        <li
          key={id}
          className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 py-3 last:pb-0"
        >
          <div className="flex min-w-0 flex-[1_1_11rem] items-center gap-3">
            {picture}
            <div className="wrap-anywhere min-w-0">
              <div className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
                <bdi className="text-name">{name}</bdi>
                {tags.map(
                  (tag) =>
                    tag && (
                      <Tag key={tag} accent>
                        {tag}
                      </Tag>
                    ),
                )}
              </div>
              <div className="text-muted">{detail}</div>
            </div>
          </div>
          <div className="flex flex-wrap justify-end gap-2 empty:hidden">
            {forms.map(
              (form) =>
                form && (
                  <Button
                    key={form.action}
                    title={form.title}
                    onClick={() => ask({ about: id, ...form })}
                  >
                    {form.action}
                  </Button>
                ),
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

interface Props<Row> extends Source<Row> {
  title: string;
  /** Offered beside the title. */
  add?: DialogForm;
  entryOf(row: Row): Entry;
  /** Goes above the rows. */
  children?: ReactNode;
}

export function List<Row>({ title, add, entryOf, children, ...source }: Props<Row>): ReactNode {
  const ask = useForm();
  const aside = add && (
    <Button variant="primary" onClick={() => ask(add)}>
      {add.action}
    </Button>
  );
  return (
    <Panel title={title} aside={aside} className={add && 'pt-5 [&>:first-child]:mb-5'}>
      {children}
      <Paged {...source}>{(rows) => <Entries entries={rows.map(entryOf)} />}</Paged>
    </Panel>
  );
}

type Query = Parameters<Source<unknown>['load']>[0] & { search: string; flagged: boolean };

interface SearchProps<Row> extends Pick<Props<Row>, 'title' | 'entryOf'> {
  flaggedLabel: string;
  load(query: Query): ReturnType<Source<Row>['load']>;
}

export function SearchList<Row>({ flaggedLabel, load, ...list }: SearchProps<Row>): ReactNode {
  const [typed, setTyped] = useState('');
  const [flagged, setFlagged] = useState(false);
  const search = useDebounced(typed);
  return (
    <List
      {...list}
      query={`${flagged}:${search}`}
      load={(paging) => load({ ...paging, search, flagged })}
      empty="Nothing matches."
    >
      <div className="mb-3 flex flex-wrap gap-2">
        <SearchBox
          label={`Search ${list.title.toLowerCase()}`}
          placeholder="Name or wallet"
          maxLength={MAX_SEARCH_LENGTH}
          value={typed}
          onChange={setTyped}
        />
        <Switch label={flaggedLabel} value={flagged} onChange={setFlagged} />
      </div>
    </List>
  );
}
