import { ArrowLeft, GitBranch, KeyRound, Mail, Wallet } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { TransactionError } from '#domain/points/transaction.ts';
import { FIELDS, Form } from '#src/actions/basic/forms/form.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useLoader } from '#src/queries/use-loader.ts';
import { Button } from '#src/ui/button.tsx';
import { Choice } from '#src/ui/choice.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { CodeHelp } from '../sign-in/code-help.tsx';
import { SolanaButtons } from '../sign-in/solana-buttons.tsx';
import { BringBack } from '../wallet/bring-back.tsx';
import { acceptOwnKeys } from '../wallet/find-keys.ts';
import { lacksKey } from '../wallet/offer-to-bring-back.tsx';
import { onProvedAtGithub, openGithubTab } from './github-tab.ts';
import { mailProofCode, proveBySolana, proveByWallet, readWaysIn, type WaysIn } from './ways-in.ts';

interface Props {
  session: SignedIn;
  onProved(): void;
}

/** A way that is typed: the password, or a code that was mailed. */
interface Typing {
  secret: 'password' | 'code';
  email: string;
}

/** Every way in that the account has. Each signs in again, and can lead to no other account. */
export function ProofWays({ session, onProved }: Props): ReactNode {
  const { network } = useContest().stake_contract;
  const [ways, setWays] = useState<WaysIn>();
  const [typing, setTyping] = useState<Typing | null>(null);
  const { error, retry } = useLoader('ways in', async () => setWays(await readWaysIn()));
  const { busy, error: failure, problem, run } = useTask();
  const proved = useEffectEvent(onProved);
  useEffect(() => onProvedAtGithub(() => proved()), []);

  if (!ways) return <Unloaded error={error} retry={retry} rows={2} />;
  if (typing) {
    return (
      <>
        <Typed {...typing} onProved={onProved} />
        <Button variant="ghost" className="justify-self-start" onClick={() => setTyping(null)}>
          <ArrowLeft />
          {t('Back')}
        </Button>
      </>
    );
  }

  const { wallet, github, solana, passwordOf, emails } = ways;
  const askForCode = (email: string): Promise<void> =>
    mailProofCode(email).then(() => setTyping({ secret: 'code', email }));
  const signWithWallet = (): void => run(() => proveByWallet(session, network).then(onProved));
  const cause = failure?.cause;
  const isKeyMissing = cause instanceof TransactionError && lacksKey(cause.failure);
  return (
    <>
      {problem && <Note problem>{problem}</Note>}
      {session.user.is_judge && !(wallet || github || solana || passwordOf || emails[0]) && (
        <Note>
          {t('Open your judge’s link again and choose Start judging. Then try this again.')}
        </Note>
      )}
      <div aria-busy={busy} className="grid grid-cols-1 gap-2">
        {wallet && (
          <Choice
            title={t('Sign with your wallet')}
            text={busy ? t('Waiting…') : t('{name}. It is free.', { name: wallet.name })}
            onClick={signWithWallet}
          >
            <Wallet />
          </Choice>
        )}
        {passwordOf && (
          <Choice
            title={t('Enter your password')}
            onClick={() => setTyping({ secret: 'password', email: passwordOf })}
          >
            <KeyRound />
          </Choice>
        )}
        {github && (
          <Choice
            title={t('Confirm with GitHub')}
            text={t('As {name}, in a new tab.', { name: github.name })}
            onClick={() => run(openGithubTab)}
          >
            <GitBranch />
          </Choice>
        )}
        {emails.map((email) => (
          <Choice
            key={email}
            title={email}
            text={t('Send me a code.')}
            onClick={() => run(() => askForCode(email))}
          >
            <Mail />
          </Choice>
        ))}
        {solana && (
          <SolanaButtons
            label={t('Sign with Solana')}
            onSigned={(signed) => proveBySolana(solana, signed).then(onProved)}
          />
        )}
      </div>
      {/* Here, because a dialog of its own would close the form that waits beneath. */}
      {network.is_testnet && isKeyMissing && (
        <section aria-label={t('Bring back a practice wallet')} className="rounded-xl border p-3">
          <h3 className="mb-2 text-name">{t('Bring back a practice wallet')}</h3>
          <BringBack
            action={t('Bring back and confirm')}
            accept={(keys) => acceptOwnKeys(session, api, keys).then(signWithWallet)}
          />
        </section>
      )}
    </>
  );
}

function Typed({ secret, email, onProved }: Typing & Pick<Props, 'onProved'>): ReactNode {
  const form = { inDialog: true, action: t('Confirm') };
  if (secret === 'password') {
    return (
      <Form
        {...form}
        fields={{ password: FIELDS.password }}
        onSubmit={({ password }) =>
          api.call('POST /api/passport/login/', { body: { login: email, password } }).then(onProved)
        }
      />
    );
  }
  const params = { email };
  return (
    <Form
      {...form}
      fields={{ code: { ...FIELDS.code, label: t('Code from the mail') } }}
      onSubmit={(body) =>
        api.call('POST /api/passport/email/{email}/prove/', { params, body }).then(onProved)
      }
    >
      <CodeHelp resend={() => mailProofCode(email)} />
    </Form>
  );
}
