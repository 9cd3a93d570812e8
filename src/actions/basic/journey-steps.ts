import type { SignedIn } from '#src/queries/session.tsx';

/** A dialog on the way from a new account to a submitted project. */
export type Step =
  | { name: 'attest'; kind: 'builder' | 'backer' }
  /** `toSubmit`: joining is only a detour, and Done leads on. */
  | { name: 'join'; toSubmit?: boolean }
  | { name: 'create' }
  | { name: 'submit'; projectId?: number };

export interface StepProps {
  session: SignedIn;
  go(step: Step): void;
}
