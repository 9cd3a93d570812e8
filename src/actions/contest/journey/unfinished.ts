import { lazy, useEffect } from 'react';
import { useLocation } from 'wouter';
import type { Flow } from '#domain/building/journey.ts';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { kept } from '#src/actions/session/outbox/record.ts';
import { useContest } from '#src/queries/contest.ts';
import { useSession } from '#src/queries/session.tsx';
import { useStored } from '#src/queries/use-stored.ts';
import { endFlow, latestFlow } from '#src/store/log/flows.ts';
import { draftName, draftPath } from '#src/store/log/list-drafts.ts';
import { DISCARD_TEXTS } from './discard-texts.ts';
import { useJourney } from './use-journey.ts';

const ConfirmDialog = lazy(() => import('#src/actions/basic/confirm-dialog.tsx'));

export interface Unfinished {
  /** Where it was left, as a sentence. */
  text: string;
  label: string;
  resume(): void;
  discard(): void;
}

const SUBMIT_STEPS = {
  choosing: t('You were choosing a project and its category.'),
  binding: t('You were connecting your project to a wallet.'),
  verifying: t('You were verifying your project.'),
  submitting: t('You had sent your project, but no answer came.'),
};

function describe(flow: Flow): string {
  switch (flow.kind) {
    case 'attest':
      return t('You were claiming your Builder Attestation.');
    case 'join':
      return t('You were about to join the whitelist.');
    case 'create':
      return t('You were starting a new project.');
    case 'submit':
      return SUBMIT_STEPS[flow.step];
    default:
      return t('Your draft of “{flow}” is kept on this device.', { flow: draftName(flow) });
  }
}

/** The flow that was worked on last, if any is unfinished. */
export function useUnfinished(): Unfinished | null {
  const store = useSession()?.store;
  const flow = useStored('latest flow', latestFlow);
  const [, navigate] = useLocation();
  const dialogs = useDialogs();
  const begin = useJourney();
  // They may have joined on another device, or the answer may have been lost.
  const isOvertaken = useContest().has_joined_whitelist && flow?.kind === 'join';
  useEffect(() => {
    if (store && isOvertaken) void kept(endFlow(store, { kind: 'join' }));
  }, [store, isOvertaken]);
  if (!store || !flow || isOvertaken) return null;
  const end = (): Promise<void> => endFlow(store, flow);
  return {
    text: describe(flow),
    label: flow.kind === 'edit' ? t('Continue editing') : t('Continue your submission'),
    resume() {
      if ('draft' in flow) navigate(draftPath(flow));
      else
        begin(flow.kind === 'attest' ? { name: 'attest', kind: 'builder' } : { name: flow.kind });
    },
    discard() {
      if (!('draft' in flow)) return void kept(end());
      dialogs.open(ConfirmDialog, { ...DISCARD_TEXTS, onConfirm: end });
    },
  };
}
