import { useMachine } from '@xstate/react';
import type { ReactNode } from 'react';
import { fromPromise } from 'xstate';
import { t } from '#domain/language/t.ts';
import { bringBackMachine, type WayBack } from '#machines/bring-back.ts';
import { inspector } from '#machines/inspector.ts';
import { FIELDS, FormView } from '#src/actions/basic/forms/form.tsx';
import { faultsIn } from '#src/actions/basic/forms/use-save.ts';
import { api } from '#src/queries/server.ts';
import type { PracticeKey } from '#src/store/database/device.ts';
import { Spinner } from '#src/ui/button.tsx';
import { Note } from '#src/ui/states.tsx';
import { findKeys } from './find-keys.ts';
import { BackButton, CODE_FIELD, FILE_FIELD, Ways } from './ways.tsx';

interface Props {
  action: string;
  /** Throws to refuse them. */
  accept(keys: PracticeKey[]): Promise<void>;
}

export function BringBack({ action, accept }: Props): ReactNode {
  const [state, send] = useMachine(
    bringBackMachine.provide({
      actors: {
        open: fromPromise(async ({ input, signal }) => {
          const keys = await findKeys(api, input, signal);
          signal.throwIfAborted();
          await accept(keys);
        }),
      },
    }),
    inspector,
  );
  const { error } = state.context;
  const { problem } = faultsIn(error, []);
  const busy = state.hasTag('busy');
  const form = { inDialog: true, action, busy, error };
  const open = (way: WayBack): void => send({ type: 'OPEN', way });

  return (
    <div className="grid grid-cols-1 gap-3">
      {state.matches('choosing') && (
        <>
          {problem && <Note problem>{problem}</Note>}
          {busy && (
            <p role="status" className="flex items-center gap-2">
              <Spinner />
              {t('Waiting for your passkey…')}
            </p>
          )}
          <Ways
            choose={(type) => (type === 'PASSKEY' ? open({ kind: 'passkey' }) : send({ type }))}
          />
        </>
      )}
      {state.matches('code') && (
        <FormView
          {...form}
          fields={{ code: CODE_FIELD }}
          onSubmit={({ code }) => open({ kind: 'code', code })}
        />
      )}
      {state.matches('file') && (
        <>
          <Note>
            {t(
              'The key is unencrypted while it is in this browser. Never bring a wallet that holds real funds.',
            )}
          </Note>
          <FormView
            worksOffline
            {...form}
            fields={{ backup: FILE_FIELD, password: FIELDS.password }}
            onSubmit={({ password }, entered) =>
              open({ kind: 'file', file: new FormData(entered).get('backup') as File, password })
            }
          />
        </>
      )}
      {state.can({ type: 'BACK' }) && <BackButton onClick={() => send({ type: 'BACK' })} />}
    </div>
  );
}
