import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { useUser } from '#src/queries/session.tsx';
import { useFromNow } from '#src/queries/use-now.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { onboardingResource, replyTo } from '#src/store/cache/resources.ts';
import type { Side } from '#src/store/missions/missions.ts';
import { Segmented } from '#src/ui/controls.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';
import { BuilderStages } from './builder-stages.tsx';
import { BackerOffer, CommunityStages } from './community-stages.tsx';
import { Missions } from './missions.tsx';
import { Prizes } from './prizes.tsx';
import { Upcoming } from './upcoming.tsx';

const SIDE_KEY = 'milestones_side';
const startResource = replyTo('GET /api/missions/start-time', {});

export default function MilestonesTab(): ReactNode {
  const texts = usePageTexts();
  const { has_joined_whitelist: joined } = useContest();
  const side: Side = useRemembered(SIDE_KEY) === 'community' ? 'community' : 'builder';
  const status = useResource(useUser() && onboardingResource, serverChanged$).value;
  const start = useResource(startResource).value;
  const started = useFromNow((now) => !!start && now >= Date.parse(start.start_time));
  const rules = [...new Set(texts.rules.split(/\s*\n\s*/))];
  const passed =
    status?.has_passed_contract_eligibility &&
    (side === 'builder'
      ? joined && status.has_submitted_project
      : status.has_faucet && status.has_staked);

  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_20rem] lg:gap-x-6">
      <Segmented
        label={t('Milestones for')}
        className="sm:w-64 lg:col-span-2"
        options={[
          { value: 'builder', label: t('Builder') },
          { value: 'community', label: t('Community') },
        ]}
        value={side}
        onChange={(chosen) => remember(SIDE_KEY, chosen)}
      />
      <div className="grid grid-cols-1 gap-3">
        {side === 'builder' ? (
          <BuilderStages status={status} />
        ) : (
          <CommunityStages status={status} />
        )}
        {passed && started ? (
          <Missions key={side} side={side} />
        ) : (
          <Upcoming
            side={side}
            notOffered={start?.not_offered}
            opensAt={start && !started ? start.start_time : null}
          >
            {side === 'community' && <BackerOffer status={status} />}
          </Upcoming>
        )}
        <Panel title={t('Rules')} className="mt-3">
          <div className="wrap-anywhere grid max-w-3xl gap-2 text-muted">
            {rules.map((rule) => (
              <p key={rule} dir="auto">
                {rule}
              </p>
            ))}
          </div>
        </Panel>
      </div>
      <Prizes side={passed && started ? side : null} />
    </div>
  );
}
