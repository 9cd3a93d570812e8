import { CloudOff, Languages, SunMoon, Wallet } from 'lucide-react';
import { lazy, type ReactNode, Suspense, use } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { formatAmount } from '#domain/text/display.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { useHoldings } from '#src/queries/chain.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useUser } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { AfterPaint } from '#src/ui/after-paint.tsx';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { Figure } from '#src/ui/figure.tsx';
import { focusPage } from '#src/ui/focus-page.ts';
import { SkipButton } from '#src/ui/skip-button.tsx';
import { AppName } from '#src/ui/use-title.ts';
import { toggleTheme } from './theme.ts';
import { useLanguageMenu } from './use-language-menu.ts';

const AccountMenu = lazy(() => import('./account-menu.tsx'));
const Bell = lazy(() => import('./bell.tsx'));
const BELL_SPACE = <span className="w-7 shrink-0 sm:w-8" />;
const MENU_SPACE = <span className="w-10 sm:w-36" />;

/** `children` sit between the logo and the account. */
export function TopBar({ children }: { children: ReactNode }): ReactNode {
  const user = useUser();
  const gate = useGate();
  const icon = useContest().brand?.icon_url ?? '/icon.svg';
  const online = useOnline();
  const chooseLanguage = useLanguageMenu();
  return (
    <header className="sticky top-0 z-30 h-[64px] border-b bg-bg max-xl:bar-text">
      <div className="page-width flex h-full items-center gap-2 max-[23rem]:gap-1">
        <SkipButton onClick={focusPage}>{t('Skip to content')}</SkipButton>
        <Link href="/#builders" className="flex shrink-0 items-center gap-2 text-heading sm:me-1">
          <img src={icon} alt="" width={24} height={24} className="rounded-md" />
          <bdi className="max-w-22 truncate max-[29rem]:sr-only md:max-w-48 lg:max-w-sm">
            {use(AppName)}
          </bdi>
        </Link>
        {children}
        {user ? (
          <>
            <AfterPaint meanwhile={BELL_SPACE}>
              <Suspense fallback={BELL_SPACE}>
                <Bell />
              </Suspense>
            </AfterPaint>
            <Balance />
            <AfterPaint meanwhile={MENU_SPACE}>
              <Suspense fallback={MENU_SPACE}>
                <AccountMenu user={user} />
              </Suspense>
            </AfterPaint>
          </>
        ) : (
          <>
            {chooseLanguage && (
              <Button
                variant="ghost"
                size="icon"
                className="-me-2"
                aria-label={t('Language')}
                onClick={chooseLanguage}
              >
                <Languages />
              </Button>
            )}
            <Button
              variant="ghost"
              size="icon"
              aria-label={t('Switch theme')}
              onClick={toggleTheme}
            >
              <SunMoon />
            </Button>
            <Button
              variant="primary"
              title={online ? undefined : t('Signing in needs a connection.')}
              onClick={() => gate()}
            >
              {!online && <CloudOff />}
              {t('Sign in')}
            </Button>
          </>
        )}
      </div>
    </header>
  );
}

function Balance(): ReactNode {
  const available = useHoldings()?.available;
  if (available === undefined) return null;
  return (
    <Link
      href={PAGE_PATHS.dashboard}
      className={buttonClass({ variant: 'outline', className: 'max-sm:border-0 max-sm:px-1' })}
    >
      <Wallet className="text-muted max-sm:hidden" />
      <span className="sr-only">{t('Available balance')}</span>
      <Figure value={formatAmount(available)} unit="BP" />
    </Link>
  );
}
