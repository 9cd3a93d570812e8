import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { WALLET_APPS } from '#domain/web/wallet-apps.ts';
import { buttonClass } from '#src/ui/button.tsx';
import type { NextAction } from './next-action.ts';

const JOURNEY_FLAGS: Record<string, string> = {
  attest: 'claim_nft',
  join: 'open_join_modal',
  submit: 'open_submit_modal',
};

/** This page, with a flag that opens the same dialog there. No flag does more than open one. */
function carryingOn(next: NextAction | undefined): URL {
  if (next?.kind === 'stake' && next.pool.page)
    return new URL(`${next.pool.page}?type=stake`, location.href);
  const page = new URL(location.href);
  const flag =
    next?.kind === 'journey'
      ? JOURNEY_FLAGS[next.start.name]
      : next?.kind === 'faucet'
        ? 'open_faucet_modal'
        : undefined;
  page.searchParams.set(flag ?? 'sign_in', 'true');
  return page;
}

export function WalletApps({ nextAction }: { nextAction: NextAction | undefined }): ReactNode {
  const page = carryingOn(nextAction);
  return (
    <nav aria-label={t('Open in a wallet app')} className="rounded-xl border bg-raised p-3">
      <p className="text-name">{t('Open in a wallet app')}</p>
      <p className="text-caption text-muted">{t('You sign in there, and carry on from here.')}</p>
      <div className="mt-2 flex flex-wrap gap-1.5 *:grow">
        {WALLET_APPS.map(({ name, linkTo }) => (
          <a
            key={name}
            href={linkTo(page)}
            className={buttonClass({ variant: 'outline', className: 'bg-surface px-2!' })}
          >
            {name}
          </a>
        ))}
      </div>
    </nav>
  );
}
