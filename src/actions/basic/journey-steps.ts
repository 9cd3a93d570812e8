import type { JourneyEvent } from '#machines/journey.ts';
import type { SignedIn } from '#src/queries/session.tsx';

export type { Step } from '#machines/journey.ts';

export interface StepProps {
  session: SignedIn;
  /** Says how this step ended. The journey's machine decides what follows. */
  tell(event: JourneyEvent): void;
}
