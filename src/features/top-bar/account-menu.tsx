import {
  Box,
  ChevronDown,
  Coins,
  Copy,
  Download,
  FileKey,
  Gavel,
  KeyRound,
  Languages,
  LogOut,
  Settings,
  SlidersHorizontal,
  SunMoon,
  Trophy,
  UserRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { AuthUser } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { PAGE_PATHS, profilePath } from '#domain/web/page-paths.ts';
import { install, useInstallState } from '#src/actions/basic/install/install.ts';
import { useSignOut } from '#src/actions/session/sign-in/use-sign-out.ts';
import { usePracticeWallet } from '#src/actions/session/wallet/use-practice-wallet.ts';
import { Button } from '#src/ui/button.tsx';
import { copyText } from '#src/ui/copy-text.ts';
import { Menu } from '#src/ui/menu.tsx';
import { Avatar, Person } from '#src/ui/person.tsx';
import { toggleTheme } from './theme.ts';
import { useLanguageMenu } from './use-language-menu.ts';

export default function AccountMenu({ user }: { user: AuthUser }): ReactNode {
  const [, navigate] = useLocation();
  const signOut = useSignOut();
  const practice = usePracticeWallet();
  const canInstall = useInstallState() === 'prompt';
  const chooseLanguage = useLanguageMenu();
  const address = user.wallet_address;
  const items = [
    {
      label: t('My profile'),
      icon: UserRound,
      onSelect: () => navigate(profilePath(user.username)),
    },
    { label: t('My staking'), icon: Coins, onSelect: () => navigate(PAGE_PATHS.dashboard) },
    { label: t('My projects'), icon: Box, onSelect: () => navigate(PAGE_PATHS.buildCenter) },
    { label: t('Leaderboards'), icon: Trophy, onSelect: () => navigate(PAGE_PATHS.leaderboards) },
    user.is_judge && {
      label: t('Judging'),
      icon: Gavel,
      onSelect: () => navigate(PAGE_PATHS.judging),
    },
    user.is_organiser && {
      label: t('Console'),
      icon: SlidersHorizontal,
      onSelect: () => navigate(PAGE_PATHS.console),
    },
    { label: t('Account settings'), icon: Settings, onSelect: () => navigate(PAGE_PATHS.account) },
    address && {
      label: t('Copy {address}', { address: shortAddress(address) }),
      icon: Copy,
      onSelect: () => copyText(address, t('Address copied')),
    },
    practice &&
      practice.key.origin !== 'sample' && {
        label: t('Keep wallet'),
        icon: KeyRound,
        onSelect: practice.keep,
      },
    practice && { label: t('Back up wallet'), icon: FileKey, onSelect: practice.backUp },
    canInstall && { label: t('Install the app'), icon: Download, onSelect: install },
    chooseLanguage && { label: t('Language'), icon: Languages, onSelect: chooseLanguage },
    { label: t('Switch theme'), icon: SunMoon, onSelect: toggleTheme },
    { label: t('Sign out'), icon: LogOut, onSelect: signOut },
  ].filter((item) => !!item);

  const trigger = (
    <Button
      variant="outline"
      aria-label={t('Account: {nickname}', { nickname: user.nickname })}
      className="max-sm:-me-1 max-sm:w-10 max-sm:border-0 max-sm:px-0 max-sm:[&>img]:size-8 sm:pe-2 sm:ps-1"
    >
      <Avatar src={user.avatar} size={24} />
      <bdi className="max-w-32 truncate max-sm:hidden">{user.nickname}</bdi>
      <ChevronDown className="text-muted max-sm:hidden" />
    </Button>
  );
  return <Menu trigger={trigger} heading={<Person person={user} />} items={items} />;
}
