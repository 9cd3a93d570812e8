import { Wallet } from 'lucide-react';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import type { InputOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { MAX_DETAIL_LENGTH } from '#domain/people/account.ts';
import type { Address } from '#domain/points/staking.ts';
import { TransactionError } from '#domain/points/transaction.ts';
import { payoutMessage } from '#domain/scoring/prizes.ts';
import { formatExactAmount, formatMoment } from '#domain/text/display.ts';
import { WALLET_FAILED } from '#domain/text/messages.ts';
import { Form, VERBATIM } from '#src/actions/basic/forms/form.tsx';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { type InjectedWallet, injectedWallets, onWalletAnnounced } from '#src/chain/injected.ts';
import { connectInjected } from '#src/chain/wallets.ts';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { payoutResource, usePayoutAddress } from '#src/queries/payout-address.ts';
import { useRecalled } from '#src/queries/recall.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { Choice } from '#src/ui/choice.tsx';
import { CopyBox } from '#src/ui/copy-box.tsx';
import { Field } from '#src/ui/field.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { toast } from '#src/ui/toast.ts';
import { tx } from '#src/ui/tx.tsx';

type Given = InputOf<'POST /api/missions/payout-address'>['body'];

const CONTACTS = '/api/profile/users/private-contacts/';

const TYPED = { ...VERBATIM, required: true, placeholder: '0x…' };

export function PayoutAddress({ session }: { session: SignedIn }): ReactNode {
  const { prize_currency } = usePageTexts();
  const payout = usePayoutAddress();
  const [isChanging, setChanging] = useState(false);
  const [contact = '', setContact] = useRecalled('payout contact');
  if (!payout?.address && !payout?.is_needed && !payout?.payments?.length) return null;
  const { address, is_final, is_needed, payments = [] } = payout;
  // A banned person can still give an address, but can change nothing else.
  const needsContact = !payout.has_contact && !session.user.is_banned;
  const isAsked = !is_final && (address ? isChanging : is_needed);

  async function giveContact(): Promise<void> {
    if (!needsContact) return;
    if (!contact.trim()) throw new Error(t('Say how the organiser can reach you, above.'));
    await api.heldTo(session.store.viewer).call(`POST ${CONTACTS}`, { body: { other: contact } });
    await replyTo(`GET ${CONTACTS}`, {}).load(session.store, api);
  }

  async function give(body: Given): Promise<void> {
    await api.heldTo(session.store.viewer).call('POST /api/missions/payout-address', { body });
    toast('success', t('Payout address saved.'));
    await payoutResource.load(session.store, api);
    setChanging(false);
  }

  return (
    <Panel title={t('Payout address')} aside={t('For you and the organiser')}>
      <div className="grid grid-cols-1 gap-3">
        <p className="wrap-anywhere text-muted">
          {t(
            'The organiser sends your {prize_currency} here, so it cannot be a practice wallet. Once the results are settled, an address that you have given is final.',
            { prize_currency },
          )}
        </p>
        {address && <CopyBox label={t('Copy the payout address')} text={address} />}
        {payments.map(({ id, amount, reference, paid_at }) => (
          <p key={id} className="wrap-anywhere">
            {tx(
              'The organiser marked {amount} {currency} as paid on {time}. Reference: {reference}',
              {
                amount: formatExactAmount(BigInt(amount)),
                currency: prize_currency,
                time: formatMoment(Date.parse(paid_at)),
                reference: <bdi>{reference}</bdi>,
              },
            )}
          </p>
        ))}
        {is_final && (
          <Note>{t('The results are settled. If this is wrong, tell the organiser.')}</Note>
        )}
        {address && !is_final && (
          <Button className="justify-self-end" onClick={() => setChanging(!isChanging)}>
            {isChanging ? t('Keep this address') : t('Change the address')}
          </Button>
        )}
        {isAsked && needsContact && (
          <Field
            label={t('How can the organiser reach you?')}
            hint={t('An email address or a chat name, in case a payment needs a word.')}
            dir="auto"
            required
            maxLength={MAX_DETAIL_LENGTH}
            value={contact}
            onChange={({ target }) => setContact(target.value)}
          />
        )}
        {isAsked && <Ways session={session} prepare={giveContact} give={give} />}
      </div>
    </Panel>
  );
}

function Ways(props: {
  session: SignedIn;
  prepare(): Promise<void>;
  give(body: Given): Promise<void>;
}): ReactNode {
  const { session, prepare, give } = props;
  const { network } = useContest().stake_contract;
  const wallets = useSyncExternalStore(onWalletAnnounced, injectedWallets);
  const { busy, problem, save } = useSave();
  const [pasted = '', paste, forget] = useRecalled('payout address');

  /** Only a browser's wallet is asked: this signature tells the server that it is no practice one. */
  async function signWith({ provider }: InjectedWallet): Promise<void> {
    await prepare();
    try {
      const { address, signMessage } = await connectInjected(provider, network);
      await give({ address, signature: await signMessage(payoutMessage(session.user.id)) });
    } catch (error) {
      if (!(error instanceof TransactionError)) throw error;
      const refused = error.failure.reason === 'refused';
      throw new Error(refused ? t('You declined, so nothing was saved.') : WALLET_FAILED);
    }
  }

  async function giveTyped(typed: Record<'address' | 'confirmation', string>): Promise<void> {
    // The server has never seen a practice address that was made here and not used.
    if (await session.accounts.device.keyFor(typed.address.trim() as Address)) {
      throw new Error(t('This is a practice wallet. Give the address of a wallet of your own.'));
    }
    await prepare();
    await give(typed as Given);
    forget();
  }

  return (
    <>
      <fieldset disabled={busy} className="grid min-w-0 grid-cols-1 gap-2 empty:hidden">
        {wallets.map((wallet) => (
          <Choice
            key={wallet.id}
            title={t('Use {name}', { name: wallet.name })}
            text={t('Sign, for free, with the account that is selected in it')}
            onClick={() => save(() => signWith(wallet))}
          >
            {wallet.icon ? <img src={wallet.icon} alt="" className="size-6" /> : <Wallet />}
          </Choice>
        ))}
      </fieldset>
      {busy && <p role="status">{t('Waiting for the signature…')}</p>}
      {problem && <Note problem>{problem}</Note>}
      <Form
        fields={{
          address: {
            ...TYPED,
            label: wallets.length > 0 ? t('Or paste one') : t('Address to pay'),
            value: pasted,
            onChange: ({ target }) => paste(target.value),
          },
          confirmation: {
            ...TYPED,
            label: t('The same again'),
            hint: t('Compare it with what your wallet shows. A payment cannot be taken back.'),
          },
        }}
        action={t('Confirm')}
        onSubmit={giveTyped}
      />
    </>
  );
}
