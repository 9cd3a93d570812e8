import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { JourneyButton } from '#src/actions/contest/journey/journey-button.tsx';
import { useUnfinished } from '#src/actions/contest/journey/unfinished.ts';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { Button } from '#src/ui/button.tsx';
import { CheckRow } from '#src/ui/check-row.tsx';
import { NftCarousel } from './nft-carousel.tsx';
import { Stage, type Status } from './stage.tsx';

export function BuilderStages({ status }: { status: Status }): ReactNode {
  const texts = usePageTexts();
  const joined = useContest().has_joined_whitelist;
  const unfinished = useUnfinished();
  const attested = joined || !!status?.has_builder_attestation;
  const submitted = !!status?.has_submitted_project;
  const next = (isNext: boolean) => (isNext && !unfinished ? 'primary' : 'secondary');
  const completed = <span className="text-caption text-success">{t('Completed')}</span>;
  return (
    <ol aria-label={t('Builder stages')} className="grid grid-cols-1 gap-3">
      <Stage
        number={1}
        title={texts.attest_stage_title}
        description={texts.attest_stage_description}
        done={attested}
        current={!attested}
      >
        <NftCarousel />
      </Stage>
      <Stage
        number={2}
        title={texts.submit_stage_title}
        description={texts.submit_stage_description}
        done={joined && submitted}
        current={attested && !submitted}
      >
        <ul>
          <CheckRow done={joined} label={t('Join the builder whitelist')}>
            {joined ? (
              completed
            ) : (
              <JourneyButton to={{ name: 'join' }} variant={next(attested)}>
                <span className="truncate">{texts.join_button}</span>
              </JourneyButton>
            )}
          </CheckRow>
          <CheckRow done={submitted} label={t('Submit a project')}>
            <JourneyButton to={{ name: 'submit' }} variant={next(joined)}>
              <span className="truncate">{texts.submit_button}</span>
            </JourneyButton>
          </CheckRow>
        </ul>
        {unfinished && (
          <div className="flex flex-wrap items-center gap-3 rounded-xl bg-raised p-3">
            <p className="wrap-anywhere min-w-48 flex-1 text-muted">{unfinished.text}</p>
            <Button variant="primary" className="max-sm:w-full" onClick={unfinished.resume}>
              {unfinished.label}
              <ArrowRight />
            </Button>
          </div>
        )}
      </Stage>
    </ol>
  );
}
