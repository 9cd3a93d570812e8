import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { useHoldings } from '#src/queries/chain.tsx';
import { useUser } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';

/** Holds the id of the last user here who had a stake, so that the first render knows. */
const STAKER = 'staker';

interface Props {
  isFirstTab: boolean;
  children: ReactNode;
}

/** On a phone the hero is whole only for a newcomer on the first tab. Others get its title, and can unfold it. */
export function HeroFold({ isFirstTab, children }: Props): ReactNode {
  const userId = useUser()?.id;
  const hasStake = !!useHoldings()?.staked;
  const isStaker = useRemembered(STAKER) === userId || hasStake;
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (userId && hasStake) remember(STAKER, userId);
  }, [userId, hasStake]);

  const folds = isStaker || !isFirstTab;
  return (
    <div className="relative" data-hero={folds ? (isOpen ? 'open' : 'folded') : undefined}>
      {folds && (
        <Button
          variant="ghost"
          size="icon"
          aria-label={t('Contest details')}
          aria-expanded={isOpen}
          className="absolute end-2 top-2.5 hidden! phone:inline-flex!"
          onClick={() => setOpen(!isOpen)}
        >
          <ChevronDown className={isOpen ? 'rotate-180' : ''} />
        </Button>
      )}
      {children}
    </div>
  );
}
