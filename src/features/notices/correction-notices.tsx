import { Ban, Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AuthUser } from '#domain/api/types.ts';
import { AUDITED } from '#domain/contest/console.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { BANNED } from '#domain/text/messages.ts';
import { type Correction, useCorrections } from '#src/queries/corrections.ts';
import { Button } from '#src/ui/button.tsx';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';
import { Notice } from './notice.tsx';

const why = (correction?: Correction): string =>
  correction?.reason ? ` ${t('Reason: “{reason}”', { reason: correction.reason })}` : '';

/** A ban for as long as it lasts, and each other correction until it is read, oldest first. */
export default function CorrectionNotices({ user }: { user: AuthUser }): ReactNode {
  const corrections = useCorrections();
  const key = `corrections_read:${user.id}`;
  const lastRead = Number(useRemembered(key));
  const ban = corrections.find(({ action }) => action === 'person.ban');
  const next = corrections.findLast(({ id, action }) => id > lastRead && action !== 'person.ban');
  return (
    <>
      {user.is_banned && <Notice icon={Ban} text={BANNED + why(ban)} />}
      {next && (
        <Notice
          icon={Gavel}
          text={
            t('From the organisers. {action}: {target}.', {
              action: named(AUDITED[next.action]),
              target: next.target,
            }) + why(next)
          }
        >
          <Button onClick={() => remember(key, String(next.id))}>{t('OK')}</Button>
        </Notice>
      )}
    </>
  );
}
