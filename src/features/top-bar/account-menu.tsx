import {
  Box,
  ChevronDown,
  Coins,
  Copy,
  Download,
  FileKey,
  Gavel,
  KeyRound,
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

export default function AccountMenu({ user }: { user: AuthUser }): ReactNode {
  const [, navigate] = useLocation();
  const signOut = useSignOut();
  const practice = usePracticeWallet();
  const canInstall = useInstallState() === 'prompt';
  const address = user.wallet_address;
  const items = [
    { label: 'My profile', icon: UserRound, onSelect: () => navigate(profilePath(user.username)) },
    { label: 'My staking', icon: Coins, onSelect: () => navigate(PAGE_PATHS.dashboard) },
    { label: 'My projects', icon: Box, onSelect: () => navigate(PAGE_PATHS.buildCenter) },
    { label: 'Leaderboards', icon: Trophy, onSelect: () => navigate(PAGE_PATHS.leaderboards) },
    user.is_judge && {
      label: 'Judging',
      icon: Gavel,
      onSelect: () => navigate(PAGE_PATHS.judging),
    },
    user.is_organiser && {
      label: 'Console',
      icon: SlidersHorizontal,
      onSelect: () => navigate(PAGE_PATHS.console),
    },
    { label: 'Account settings', icon: Settings, onSelect: () => navigate(PAGE_PATHS.account) },
    address && {
      label: `Copy ${shortAddress(address)}`,
      icon: Copy,
      onSelect: () => copyText(address, 'Address copied'),
    },
    practice &&
      practice.key.origin !== 'sample' && {
        label: 'Keep wallet',
        icon: KeyRound,
        onSelect: practice.keep,
      },
    practice && { label: 'Back up wallet', icon: FileKey, onSelect: practice.backUp },
    canInstall && { label: 'Install the app', icon: Download, onSelect: install },
    { label: 'Switch theme', icon: SunMoon, onSelect: toggleTheme },
    { label: 'Sign out', icon: LogOut, onSelect: signOut },
  ].filter((item) => !!item);

  const trigger = (
    <Button
      variant="outline"
      aria-label={`Account: ${user.nickname}`}
      className="max-sm:-mr-1 max-sm:w-10 max-sm:border-0 max-sm:px-0 max-sm:[&>img]:size-8 sm:pr-2 sm:pl-1"
    >
      <Avatar src={user.avatar} size={24} />
      <bdi className="max-w-32 truncate max-sm:hidden">{user.nickname}</bdi>
      <ChevronDown className="text-muted max-sm:hidden" />
    </Button>
  );
  return <Menu trigger={trigger} heading={<Person person={user} />} items={items} />;
}
