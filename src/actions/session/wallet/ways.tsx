import { ArrowLeft, FileKey, Fingerprint, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { VERBATIM } from '#src/actions/basic/forms/form.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { Button } from '#src/ui/button.tsx';
import { Choice } from '#src/ui/choice.tsx';
import { Note } from '#src/ui/states.tsx';
import { passkeyObstacle } from './passkey.ts';

export const CODE_FIELD = { ...VERBATIM, label: t('Recovery code'), required: true };
export const FILE_FIELD = { label: t('Backup file'), type: 'file', required: true };

type Way = 'PASSKEY' | 'CODE' | 'FILE';

interface Props {
  texts?: Record<Way, string>;
  choose(way: Way): void;
}

/** The three ways to keep a wallet, and to bring one back. A file works everywhere. */
export function Ways({ texts, choose }: Props): ReactNode {
  const online = useOnline();
  // A page on plain HTTP has no WebCrypto.
  const lacks = !isSecureContext
    ? t('A passkey or a recovery code needs HTTPS.')
    : !online && t('A passkey or a recovery code needs a connection.');
  const obstacle = lacks || passkeyObstacle();
  return (
    <div className="grid grid-cols-1 gap-2">
      {!obstacle && (
        <Choice title={t('With a passkey')} text={texts?.PASSKEY} onClick={() => choose('PASSKEY')}>
          <Fingerprint className="text-accent-text" />
        </Choice>
      )}
      {!lacks && (
        <Choice title={t('With a recovery code')} text={texts?.CODE} onClick={() => choose('CODE')}>
          <KeyRound />
        </Choice>
      )}
      <Choice title={t('With a backup file')} text={texts?.FILE} onClick={() => choose('FILE')}>
        <FileKey />
      </Choice>
      {obstacle && <Note>{obstacle}</Note>}
    </div>
  );
}

export function BackButton({ onClick }: { onClick(): void }): ReactNode {
  return (
    <Button variant="ghost" className="justify-self-start" onClick={onClick}>
      <ArrowLeft />
      {t('Back')}
    </Button>
  );
}
