import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { NamingSwitch } from '#src/actions/session/profile/naming-switch.tsx';
import { ProfileForm } from '#src/actions/session/profile/profile-form.tsx';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { usePageTexts } from '#src/queries/contest.ts';
import { type SignedIn, useSession } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { BackLink } from '#src/ui/back-link.tsx';
import { Button } from '#src/ui/button.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { EmptyState, Note } from '#src/ui/states.tsx';
import { useTitle } from '#src/ui/use-title.ts';
import { Connections } from './connections.tsx';
import { Corrections } from './corrections.tsx';
import { DeleteAccount } from './delete-account.tsx';
import { DownloadData } from './download-data.tsx';
import { EmailAndPassword } from './emails.tsx';
import { OtherDevices } from './other-devices.tsx';
import { PayoutAddress } from './payout-address.tsx';
import { PrivateDetails } from './private-details.tsx';
import { SecondDevice } from './second-device.tsx';

export default function AccountPage(): ReactNode {
  const { title } = usePageTexts();
  const session = useSession();
  const gate = useGate();
  useTitle(t('Account settings'));
  const user = session?.user;
  return (
    <div className="page-width py-5">
      <BackLink href="/#builders">{title}</BackLink>
      <h1 className="mb-5 text-title">{t('Account settings')}</h1>
      {session && user && <Settings key={user.id} session={{ ...session, user }} />}
      {session && !user && (
        <EmptyState icon={UserRound} title={t('You are not signed in')}>
          <Button variant="primary" onClick={() => gate()}>
            {t('Sign in to see your account')}
          </Button>
        </EmptyState>
      )}
    </div>
  );
}

function Settings({ session }: { session: SignedIn }): ReactNode {
  const online = useOnline();
  const view = (
    <Link href={profilePath(session.user.username)} className="hover:text-text hover:underline">
      {t('View my profile')}
    </Link>
  );
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
      {!online && (
        <div className="col-span-full">
          <Note>{t('Changing your account needs a connection.')}</Note>
        </div>
      )}
      <div className="grid grid-cols-1 gap-4">
        <PayoutAddress session={session} />
        <Panel title={t('Profile')} aside={view}>
          <ProfileForm session={session} />
        </Panel>
        <Connections session={session} />
        <EmailAndPassword session={session} />
        <Corrections />
      </div>
      <div className="grid grid-cols-1 gap-4">
        <SecondDevice />
        <OtherDevices />
        <Panel title={t('Visits to profiles')}>
          <NamingSwitch />
        </Panel>
        <PrivateDetails session={session} kind="contacts" />
        <PrivateDetails session={session} kind="extra" />
        <DownloadData />
        <DeleteAccount />
      </div>
    </div>
  );
}
