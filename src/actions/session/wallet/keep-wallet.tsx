import { useMachine } from '@xstate/react';
import { type ReactNode, useState } from 'react';
import { fromPromise } from 'xstate';
import { t } from '#domain/language/t.ts';
import { formatCode } from '#domain/people/invitation.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { inspector } from '#machines/inspector.ts';
import { keepWalletMachine } from '#machines/keep-wallet.ts';
import { FormView } from '#src/actions/basic/forms/form.tsx';
import { faultsIn } from '#src/actions/basic/forms/use-save.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import type { PracticeKey } from '#src/store/database/device.ts';
import { Button, Spinner } from '#src/ui/button.tsx';
import { CopyBox } from '#src/ui/copy-box.tsx';
import { Note } from '#src/ui/states.tsx';
import { toast } from '#src/ui/toast.ts';
import { BackupForm } from './backup-form.tsx';
import { keepKeys } from './keep-keys.ts';
import { makePasskey } from './passkey.ts';
import { makeRecoveryCode } from './recovery-code.ts';
import { BackButton, CODE_FIELD, Ways } from './ways.tsx';

const TEXTS = {
  PASSKEY: t('Your fingerprint, face or screen lock'),
  CODE: t('To write down, or save with your passwords'),
  FILE: t('A keystore, locked with a password'),
};

interface Props {
  session: SignedIn;
  /** The one that a file would hold. A passkey or a code keeps all of the account's. */
  practiceKey: PracticeKey;
  onKept?(): void;
}

export function KeepWallet({ session, practiceKey, onKept }: Props): ReactNode {
  const [code] = useState(makeRecoveryCode);
  const name = `${session.user.username} (${shortAddress(practiceKey.address)})`;

  // Here and not in `finish`: a dialog that insisted moves on as soon as the key is marked.
  async function store(secret: string): Promise<void> {
    await keepKeys(session, api, secret);
    toast(
      'success',
      secret === code
        ? t('Wallet kept. Your code brings it back on any device.')
        : t('Wallet kept. Your passkey brings it back on any device.'),
    );
  }

  const [state, send] = useMachine(
    keepWalletMachine.provide({
      actors: {
        makePasskey: fromPromise(({ signal }) => makePasskey(name, signal)),
        store: fromPromise(({ input }) => store(input)),
      },
      actions: { finish: () => onKept?.() },
    }),
    { ...inspector, input: { code } },
  );
  const { error } = state.context;
  const { problem } = faultsIn(error, []);

  return (
    <div className="grid grid-cols-1 gap-3">
      {problem && !state.matches('confirmingCode') && <Note problem>{problem}</Note>}
      {state.matches('choosing') && <Ways texts={TEXTS} choose={(type) => send({ type })} />}
      {state.matches('showingCode') && (
        <>
          <p>
            {t(
              'Save this code somewhere other than this browser. Whoever has it has your wallet, and nobody can show it to you again.',
            )}
          </p>
          <CopyBox label={t('Copy the recovery code')} text={formatCode(code)} />
          <Button variant="primary" size="large" onClick={() => send({ type: 'SAVED' })}>
            {t('I have saved it')}
          </Button>
        </>
      )}
      {state.matches('confirmingCode') && (
        <FormView
          inDialog
          fields={{ typed: { ...CODE_FIELD, hint: t('Enter it from where you saved it.') } }}
          action={t('Keep my wallet')}
          busy={false}
          error={error}
          onSubmit={({ typed }) => send({ type: 'CONFIRM', typed })}
        />
      )}
      {(state.matches('makingPasskey') || state.matches('storing')) && (
        <p role="status" className="flex items-center gap-2">
          <Spinner />
          {state.matches('storing') ? t('Keeping your wallet…') : t('Waiting for your passkey…')}
        </p>
      )}
      {state.matches('notStored') && (
        <Button variant="primary" size="large" onClick={() => send({ type: 'RETRY' })}>
          {t('Try again')}
        </Button>
      )}
      {state.matches('backingUp') && (
        <BackupForm {...{ session, practiceKey }} onChecked={() => send({ type: 'CHECKED' })} />
      )}
      {state.can({ type: 'BACK' }) && <BackButton onClick={() => send({ type: 'BACK' })} />}
    </div>
  );
}
