import type { ReactNode } from 'react';
import { attestCall } from '#src/chain/plain-calls.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { outdated$, serverChanged$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { asViewer } from '#src/store/projects/project-editing.ts';
import { Button } from '#src/ui/button.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { TransactionFooter } from '../transaction/transaction-footer.tsx';
import { useTransaction } from '../transaction/use-transaction.ts';
import type { Attestation } from './use-attestations.ts';

/** The contest pays the gas while its budget lasts; the person can always pay it themselves. */
export function ClaimAttestation(props: { session: SignedIn; nft: Attestation }): ReactNode {
  const { session, nft } = props;
  const { voyage_id: id, target_contract_id } = useContest();
  const byId = { params: { id } };
  const campaign = useResource(
    replyTo('GET /api/campaign/campaigns/{id}/', byId),
    serverChanged$,
  ).value;
  const relays = replyTo('GET /api/campaign/campaigns/{id}/gas-free-task-status/', byId);
  const relay = useResource(relays, serverChanged$).value?.data.find(
    (row) => row.nft_id === nft.id,
  );
  const transaction = useTransaction(session, { onConfirmed: () => serverChanged$.next() });
  const { busy, problem, run } = useTask();
  const gasFree = campaign?.gas_free_available !== false;
  const relaying = relay?.status === 'pending';

  function claim(gas_free: boolean) {
    return api.call('POST /api/campaign/campaigns/{id}/claim-nfts/{nft}/', {
      params: { id, nft: nft.id },
      body: { gas_free },
      headers: asViewer(session.store),
    });
  }

  async function claimForFree(): Promise<void> {
    await claim(true)
      .then(() => relays.load(session.store, api))
      .finally(() => outdated$.next());
  }

  async function claimAndPay(): Promise<void> {
    const { data: contracts } = await api.call('GET /api/campaign/campaigns/active-contracts/', {});
    const contract = contracts.data.find((candidate) => candidate.id === target_contract_id);
    const { params } = (await claim(false)).data;
    if (contract && params) transaction.submit(attestCall(contract.address, params));
    else outdated$.next();
  }

  return (
    <form className="grid grid-cols-1 gap-2" onSubmit={handleSubmit(() => run(claimAndPay))}>
      {problem && <Note problem>{problem}</Note>}
      {relay?.status === 'failed' && !busy && (
        <Note problem>The gas-free claim did not go through. You can try again.</Note>
      )}
      {!gasFree && !relaying && <Note>Gas-free claims are used up for today.</Note>}
      {(gasFree || relaying) && !transaction.busy && (
        <Button
          variant="primary"
          size="large"
          busy={busy || relaying}
          onClick={() => run(claimForFree)}
        >
          <span aria-live="polite">{relaying ? 'Waiting for the chain…' : 'Claim gas-free'}</span>
        </Button>
      )}
      {!relaying && (
        <TransactionFooter
          session={session}
          transaction={transaction}
          type="attest"
          label="Claim and pay the gas myself"
          variant={gasFree ? 'ghost' : 'primary'}
        />
      )}
    </form>
  );
}
