import { Droplet } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatAmount, formatCountdown } from '../../../domain/display.ts';
import { FAUCET_FAILED } from '../../../domain/messages.ts';
import { shortAddress } from '../../../domain/staking.ts';
import type { SignedIn } from '../../queries/session.tsx';
import { useOnline } from '../../queries/sync.tsx';
import { Button } from '../../ui/button.tsx';
import { Figure } from '../../ui/figure.tsx';
import { Note, Skeleton } from '../../ui/states.tsx';
import { useFaucet } from './use-faucet.ts';

/** The faucet, in its own dialog and wherever BP or gas is missing. */
export function FaucetForm({ session }: { session: SignedIn }): ReactNode {
  const { step, remaining, amount, lastSend, send } = useFaucet(session);
  const online = useOnline();
  const locked = step === 'countingDown';

  return (
    <section aria-label="Faucet" className="grid gap-3 rounded-xl border bg-bg p-4">
      <div className="flex items-center gap-3">
        <span className="grid size-10 shrink-0 place-items-center rounded-full bg-accent-soft text-accent-text">
          <Droplet className="size-5" />
        </span>
        <div>
          {amount === undefined ? (
            <Skeleton className="h-7 w-28" />
          ) : (
            <Figure className="text-stat" value={formatAmount(amount)} unit="testnet BP" />
          )}
          <p className="text-caption text-muted">
            and a little gas, to {shortAddress(session.user.wallet_address ?? '')}
          </p>
        </div>
      </div>
      {lastSend === 'failed' && <Note problem>{FAUCET_FAILED} Nothing was sent; try again.</Note>}
      <Button
        variant="primary"
        size="large"
        className="tabular-nums"
        disabled={locked || !online}
        busy={step === 'sending' || step === 'unknown'}
        onClick={send}
      >
        {locked ? formatCountdown(remaining) : 'Send'}
      </Button>
      <p role="status" className="text-center text-caption text-muted">
        {captionOf(locked, online, lastSend === 'pending')}
      </p>
    </section>
  );
}

function captionOf(locked: boolean, online: boolean, pending: boolean): string {
  if (locked) return pending ? 'Your BP is on its way.' : 'Until you can draw again.';
  return online ? 'You can draw once every 24 hours.' : 'The faucet needs a connection.';
}
