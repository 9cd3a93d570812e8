import type { ComponentProps, ReactNode } from 'react';
import { BANNED, CONTEST_ENDED } from '#domain/text/messages.ts';
import type { Step } from '#src/actions/basic/journey-steps.ts';
import { useContest } from '#src/queries/contest.ts';
import { useUser } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';
import { useJourney } from './use-journey.ts';

/** Opens a step of the journey, until the contest has ended or the account is banned. */
export function JourneyButton(props: ComponentProps<typeof Button> & { to: Step }): ReactNode {
  const { to, ...button } = props;
  const begin = useJourney();
  const ended = useContest().stage === 'ended';
  const banned = useUser()?.is_banned ? BANNED : undefined;
  const obstacle = ended ? CONTEST_ENDED : banned;
  return <Button disabled={!!obstacle} title={obstacle} onClick={() => begin(to)} {...button} />;
}
