import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useOpenFaucet } from '#src/actions/contest/faucet/use-open-faucet.ts';
import { JourneyButton } from '#src/actions/contest/journey/journey-button.tsx';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { tabSwitch$ } from '#src/signals.ts';
import { Button } from '#src/ui/button.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Stage, type Status } from './stage.tsx';

export function CommunityStages({ status }: { status: Status }): ReactNode {
  const texts = usePageTexts();
  const ended = useContest().stage === 'ended';
  const openFaucet = useOpenFaucet();
  const drew = !!status?.has_faucet;
  const staked = !!status?.has_staked;
  return (
    <ol aria-label={t('Community stages')} className="grid grid-cols-1 gap-3">
      <Stage
        number={1}
        title={texts.faucet_stage_title}
        description={texts.faucet_stage_description}
        done={drew}
        current={!drew}
        action={
          <Button variant="primary" onClick={openFaucet}>
            <span className="truncate">{texts.faucet_stage_button}</span>
          </Button>
        }
      />
      <Stage
        number={2}
        title={texts.stake_stage_title}
        description={texts.stake_stage_description}
        done={staked}
        current={drew && !staked}
        action={
          <Button
            variant={drew ? 'primary' : 'secondary'}
            disabled={ended}
            onClick={() => tabSwitch$.next('builders')}
          >
            <span className="truncate">{texts.stake_stage_button}</span>
            <ArrowRight />
          </Button>
        }
      />
    </ol>
  );
}

/** The community's missions also need an attestation. This offers the backer's. */
export function BackerOffer({ status }: { status: Status }): ReactNode {
  const texts = usePageTexts();
  if (status?.has_passed_contract_eligibility) return null;
  const isNext = status?.has_faucet && status.has_staked;
  return (
    <Panel title={texts.backer_stage_title} className="mb-3">
      <div className="flex flex-wrap items-center justify-end gap-3">
        <p className="wrap-anywhere flex-1 basis-48 text-muted">{texts.backer_stage_description}</p>
        <JourneyButton
          to={{ name: 'attest', kind: 'backer' }}
          variant={isNext ? 'primary' : 'secondary'}
        >
          <span className="truncate">{texts.attest_stage_button}</span>
        </JourneyButton>
      </div>
    </Panel>
  );
}
