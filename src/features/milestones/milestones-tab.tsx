import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../../domain/display.ts';
import { useOpenFaucet } from '../../actions/faucet/use-open-faucet.ts';
import { useCampaign, useContest } from '../../queries/contest.ts';
import { useUser } from '../../queries/session.tsx';
import { useResource } from '../../queries/use-resource.ts';
import { stake$, tabSwitch$ } from '../../signals.ts';
import { onboardingResource } from '../../store/resources.ts';
import { Button } from '../../ui/button.tsx';
import { Figure } from '../../ui/figure.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Stage } from './stage.tsx';

export default function MilestonesTab(): ReactNode {
  const campaign = useCampaign();
  const rules = [...new Set(campaign.rules.split(/\s*\n\s*/))];
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_20rem] lg:gap-6">
      <div className="grid grid-cols-1 gap-3">
        <CommunityStages />
        <Panel title="Rules">
          <div className="wrap-anywhere grid max-w-3xl gap-2 text-muted">
            {rules.map((rule) => (
              <p key={rule}>{rule}</p>
            ))}
          </div>
        </Panel>
      </div>
      <Panel title="Prize pool" className="lg:mt-9">
        <Figure
          className="text-title"
          value={formatCount(campaign.prize_total)}
          unit={campaign.prize_currency}
        />
      </Panel>
    </div>
  );
}

function CommunityStages(): ReactNode {
  const campaign = useCampaign();
  const ended = useContest().stage === 'ended';
  const openFaucet = useOpenFaucet();
  const status = useResource(useUser() && onboardingResource, stake$).value;
  const { has_faucet: drew = false, has_staked: staked = false } = status ?? {};
  return (
    <section aria-label="Community">
      <div className="mb-3 flex items-baseline justify-between">
        <h2 className="text-heading">Community</h2>
        <p className="text-caption text-muted">{Number(drew) + Number(staked)} of 2 stages done</p>
      </div>
      <ol className="grid grid-cols-1 gap-3">
        <Stage
          number={1}
          title={campaign.faucet_stage_title}
          description={campaign.faucet_stage_description}
          done={drew}
          current={!drew}
        >
          <Button variant="primary" onClick={openFaucet}>
            {campaign.faucet_stage_button}
          </Button>
        </Stage>
        <Stage
          number={2}
          title={campaign.stake_stage_title}
          description={campaign.stake_stage_description}
          done={staked}
          current={drew && !staked}
        >
          <Button
            variant={drew ? 'primary' : 'secondary'}
            disabled={ended}
            onClick={() => tabSwitch$.next('builders')}
          >
            {campaign.stake_stage_button}
            <ArrowRight />
          </Button>
        </Stage>
      </ol>
    </section>
  );
}
