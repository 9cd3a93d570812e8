import type { ComponentProps, ReactNode } from 'react';
import { CONTEST_ENDED } from '#domain/text/messages.ts';
import type { Step } from '#src/actions/basic/journey-steps.ts';
import { useContest } from '#src/queries/contest.ts';
import { Button } from '#src/ui/button.tsx';
import { useJourney } from './use-journey.ts';

/** Opens a step of the journey, until the contest has ended. */
export function JourneyButton(props: ComponentProps<typeof Button> & { to: Step }): ReactNode {
  const { to, ...button } = props;
  const begin = useJourney();
  const ended = useContest().stage === 'ended';
  return (
    <Button
      disabled={ended}
      title={ended ? CONTEST_ENDED : undefined}
      onClick={() => begin(to)}
      {...button}
    />
  );
}
