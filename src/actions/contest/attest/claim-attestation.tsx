import { useMachine } from '@xstate/react';
import { type ReactNode, useEffect } from 'react';
import { fromPromise } from 'xstate';
import { t } from '#domain/language/t.ts';
import type { Call } from '#domain/points/transaction.ts';
import { attestationMachine, type RelayStatus } from '#machines/attestation.ts';
import { inspector } from '#machines/inspector.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { messageOf } from '#src/api/errors.ts';
import { attestCall } from '#src/chain/plain-calls.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { outdated$, serverChanged$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { TransactionFooter } from '../transaction/transaction-footer.tsx';
import { useTransaction } from '../transaction/use-transaction.ts';
import type { Attestation } from './use-attestations.ts';

/** The contest pays the gas while its budget lasts; the person can always pay it themselves. */
export function ClaimAttestation(props: { session: SignedIn; nft: Attestation }): ReactNode {
  const { session, nft } = props;
  const { voyage_id: id, target_contract_id } = useContest();
  const byId = { params: { id } };
  const offer = useResource(
    replyTo('GET /api/campaign/campaigns/{id}/', byId),
    serverChanged$,
  ).value;
  const relays = replyTo('GET /api/campaign/campaigns/{id}/gas-free-task-status/', byId);
  const statusIn = (reply: Awaited<ReturnType<typeof relays.read>>): RelayStatus =>
    reply?.data.find((row) => row.nft_id === nft.id)?.status ?? 'none';
  const status = statusIn(useResource(relays, serverChanged$).value);
  const transaction = useTransaction(session, { onConfirmed: () => serverChanged$.next() });
  const { store } = session;
  const own = api.heldTo(store.viewer);

  function claim(gas_free: boolean) {
    return own.call('POST /api/campaign/campaigns/{id}/claim-nfts/{nft}/', {
      params: { id, nft: nft.id },
      body: { gas_free },
    });
  }

  async function askForRelay(): Promise<RelayStatus> {
    await claim(true)
      .then(() => relays.load(store, api))
      .finally(() => outdated$.next());
    return statusIn(await relays.read(store));
  }

  async function askForPermit(): Promise<Call | null> {
    const { data: contracts } = await api.call('GET /api/campaign/campaigns/active-contracts/', {});
    const contract = contracts.data.find((candidate) => candidate.id === target_contract_id);
    const { params } = (await claim(false)).data;
    return contract && params ? attestCall(contract.address, params) : null;
  }

  const [state, send] = useMachine(
    attestationMachine.provide({
      actors: { askForRelay: fromPromise(askForRelay), askForPermit: fromPromise(askForPermit) },
      actions: { pay: (_, call) => transaction.submit(call), refresh: () => outdated$.next() },
    }),
    { ...inspector, input: { status } },
  );
  useEffect(() => send({ type: 'RELAY', status }), [send, status]);

  const { error } = state.context;
  const gasFree = offer?.gas_free_available !== false;
  const relaying = state.matches('relaying');

  return (
    <form className="grid grid-cols-1 gap-2" onSubmit={handleSubmit(() => send({ type: 'PAY' }))}>
      {error !== null && <Note problem>{messageOf(error)}</Note>}
      {state.matches('relayFailed') && (
        <Note problem>{t('The gas-free claim did not go through. You can try again.')}</Note>
      )}
      {!gasFree && !relaying && <Note>{t('Gas-free claims are used up for today.')}</Note>}
      {(gasFree || relaying) && !transaction.busy && (
        <OnlineButton
          variant="primary"
          size="large"
          busy={state.hasTag('busy')}
          onClick={() => send({ type: 'CLAIM' })}
        >
          <span aria-live="polite">
            {relaying ? t('Waiting for the chain…') : t('Claim gas-free')}
          </span>
        </OnlineButton>
      )}
      {!relaying && (
        <TransactionFooter
          session={session}
          transaction={transaction}
          type="attest"
          label={t('Claim and pay the gas myself')}
          variant={gasFree ? 'ghost' : 'primary'}
        />
      )}
    </form>
  );
}
