import { Droplet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FaucetHistory } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { formatAmount, formatCount, formatCountdown } from '#domain/text/display.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { Button } from '#src/ui/button.tsx';
import { Figure } from '#src/ui/figure.tsx';
import { Note, Skeleton } from '#src/ui/states.tsx';
import { useFaucet } from './use-faucet.ts';

/** The faucet, in its own dialog and wherever BP or gas is missing. */
export function FaucetForm({ session }: { session: SignedIn }): ReactNode {
  const { step, remaining, amount, history, send } = useFaucet(session);
  const online = useOnline();
  const isBanned = session.user.is_banned;
  const locked = step === 'countingDown';

  return (
    <section
      aria-label={t('Faucet')}
      className="grid grid-cols-1 gap-3 rounded-xl border bg-bg p-4"
    >
      <div className="flex flex-wrap items-center gap-3">
        <span className="grid size-10 shrink-0 place-items-center rounded-full bg-accent-soft text-accent-text">
          <Droplet className="size-5" />
        </span>
        <div>
          {amount === undefined ? (
            <Skeleton className="h-7 w-28" />
          ) : (
            <Figure
              className="text-stat whitespace-normal!"
              value={formatAmount(amount)}
              unit={t('testnet BP')}
            />
          )}
          <p className="text-caption text-muted">
            {t('and gas if you need it, to {address}', {
              address: shortAddress(session.user.wallet_address ?? ''),
            })}
          </p>
        </div>
      </div>
      {history?.status === 'failed' && (
        <Note problem>{t('Failed to submit faucet. Nothing was sent; try again.')}</Note>
      )}
      <Button
        variant="primary"
        size="large"
        className="tabular-nums"
        disabled={locked || !online || isBanned}
        busy={step === 'sending' || step === 'unknown'}
        onClick={send}
      >
        {locked ? formatCountdown(remaining) : t('Send')}
      </Button>
      <p role="status" className="text-center text-caption text-muted">
        {isBanned ? t('A banned account cannot draw.') : captionOf(locked, online, history)}
      </p>
    </section>
  );
}

function captionOf(locked: boolean, online: boolean, history: FaucetHistory | undefined): string {
  const { status, place = 1, is_gas_only } = history ?? {};
  if (locked && status !== 'pending') return t('Until you can draw again.');
  if (locked && place > 1)
    return t('You are number {place} in the queue.', { place: formatCount(place) });
  if (locked) return t('Your BP is on its way.');
  if (!online) return t('The faucet needs a connection.');
  return is_gas_only
    ? t('You have had today’s BP, but are out of gas. This sends gas alone.')
    : t('You can draw once every 24 hours.');
}
