import { type ReactNode, useEffect } from 'react';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { StepProps } from '#src/actions/basic/journey-steps.ts';
import { KeptFirst } from '#src/actions/session/wallet/kept-first.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { endFlow, readFlow } from '#src/store/log/flows.ts';
import { Button } from '#src/ui/button.tsx';
import { CheckRow } from '#src/ui/check-row.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { ClaimAttestation } from './claim-attestation.tsx';
import { LinkGithub } from './link-github.tsx';
import { type Attestation, artOf, useAttestations } from './use-attestations.ts';

export function AttestDialog(props: StepProps & Pick<Attestation, 'kind'>): ReactNode {
  const { session, kind } = props;
  const { close } = useDialogs();
  const { attestations, error, retry } = useAttestations();
  const nft = attestations?.find((candidate) => candidate.kind === kind);
  return (
    <Dialog
      title={named(nft?.title) ?? t('Attestation')}
      description={t('A free NFT that stays with your wallet.')}
      onClose={close}
    >
      {!nft && <Unloaded error={error} retry={retry} />}
      {nft && (
        <div className="flex items-center gap-4">
          <img src={artOf(nft)} alt="" className="size-20 shrink-0 rounded-xl bg-raised" />
          <p role="status">
            {nft.is_claimed
              ? t('You hold the {title}.', { title: named(nft.title) })
              : named(nft.description)}
          </p>
        </div>
      )}
      {nft?.is_claimed && <Claimed {...props} />}
      {nft?.is_claimed === false && (
        <>
          <Requirements nft={nft} />
          {kind === 'builder' && <LinkGithub store={session.store} />}
          {nft.is_eligible && (
            <KeptFirst
              session={session}
              reason={t(
                'It exists only in this browser, and an attestation can never move to another.',
              )}
            >
              <ClaimAttestation session={session} nft={nft} />
            </KeptFirst>
          )}
        </>
      )}
    </Dialog>
  );
}

function Requirements({ nft }: { nft: Attestation }): ReactNode {
  const query = { campaign_id: useContest().voyage_id };
  const all = useResource(replyTo('GET /api/campaign/missions', { query }), serverChanged$).value
    ?.data;
  const own = all?.filter(({ nft_id }) => nft_id === nft.id) ?? [];
  const next = own.find(({ completed }) => !completed);
  return (
    <ul aria-label={t('Requirements')} className="empty:hidden">
      {own.map(({ id, title, completed, missing }) => (
        <CheckRow
          key={id}
          done={completed}
          label={worded(title)}
          detail={id === next?.id && worded(missing)}
        />
      ))}
    </ul>
  );
}

function Claimed({
  session: { store },
  tell,
  kind,
}: StepProps & Pick<Attestation, 'kind'>): ReactNode {
  const { close } = useDialogs();
  const { has_joined_whitelist: joined, stage } = useContest();
  const canJoin = kind === 'builder' && !joined && stage === 'ongoing';

  useEffect(() => {
    if (kind !== 'builder') return;
    readFlow(store, { kind: 'attest' })
      .then((flow) => flow && endFlow(store, flow))
      .catch(console.warn);
  }, [store, kind]);

  return (
    <Button
      variant="primary"
      size="large"
      onClick={canJoin ? () => tell({ type: 'ATTESTED' }) : close}
    >
      {canJoin ? t('Join the whitelist') : t('Done')}
    </Button>
  );
}
