import { useMachine } from '@xstate/react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { inspector } from '#machines/inspector.ts';
import type { Imported } from '#machines/repo-import.ts';
import { api } from '#src/queries/server.ts';
import { useOnline } from '#src/queries/sync.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { Field } from '#src/ui/field.tsx';
import { provideImport } from './import-effects.ts';

const suggestionsResource = replyTo('GET /api/repos/suggestions', {});

interface Props {
  start: Imported;
  onChange(imported: Imported): void;
  /** Offers the person's own repositories while the field is empty. */
  suggest?: boolean;
  autoFocus?: boolean;
}

export function RepoImport({ start, onChange, suggest, autoFocus }: Props): ReactNode {
  const online = useOnline();
  const [state, send] = useMachine(provideImport(api, onChange), { ...inspector, input: start });
  const suggestions = useResource(suggest ? suggestionsResource : null).value?.data ?? [];
  const { url, problem } = state.context;
  const empty = url.trim() === '';

  function pick(name: string): void {
    send({ type: 'TYPE', url: name });
    send({ type: 'IMPORT' });
  }

  return (
    <>
      <Field
        label={t('Repository URL')}
        placeholder="https://github.com/owner/repo"
        autoFocus={autoFocus}
        inputMode="url"
        autoCapitalize="none"
        spellCheck={false}
        value={url}
        error={problem}
        hint={online ? undefined : t('Importing needs a connection. What you type is kept.')}
        onChange={({ target }) => send({ type: 'TYPE', url: target.value })}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          send({ type: 'IMPORT' });
        }}
        action={
          <Button
            className="h-10!"
            disabled={empty || !online}
            busy={state.matches('loading')}
            onClick={() => send({ type: 'IMPORT' })}
          >
            {t('Import')}
          </Button>
        }
      />
      {empty && online && suggestions.length > 0 && (
        <ul aria-label={t('Suggested repositories')} className="-mx-2 max-h-60 overflow-y-auto">
          {suggestions.map(({ full_name, note }) => (
            <li key={full_name}>
              <button
                type="button"
                onClick={() => pick(full_name)}
                className="w-full rounded-lg px-2 py-1.5 text-start -outline-offset-2 hover:bg-raised"
              >
                <span className="block truncate font-[550]">{full_name}</span>
                <span className="line-clamp-2 text-caption text-muted">{note}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
