import { Ban, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { EXCLUDED } from '#domain/text/messages.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { useContest } from '#src/queries/contest.ts';
import { usePayoutAddress } from '#src/queries/payout-address.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';
import { Notice } from './notice.tsx';

/** Why there is no prize, or where to pay one. That can be put off, but only until the contest ends. */
export function PayoutNotice({ userId }: { userId: string }): ReactNode {
  const isOngoing = useContest().stage === 'ongoing';
  const isPutOff = useRemembered('payout_later') === userId && isOngoing;
  const payout = usePayoutAddress();
  if (payout?.status === 'excluded') return <Notice icon={Ban} text={EXCLUDED} />;
  if (!payout?.is_needed || isPutOff) return null;
  return (
    <Notice icon={Wallet} text={t('You have earned a prize. Where should it be paid?')}>
      {isOngoing && (
        <Button variant="ghost" onClick={() => remember('payout_later', userId)}>
          {t('Later')}
        </Button>
      )}
      <Link href={PAGE_PATHS.account} className={buttonClass({})}>
        {t('Give a payout address')}
      </Link>
    </Notice>
  );
}
