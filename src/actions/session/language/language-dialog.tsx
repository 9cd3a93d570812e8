import type { ReactNode } from 'react';
import type { Language } from '#domain/language/languages.ts';
import { cataloguePath, LANGUAGES } from '#domain/language/languages.ts';
import { currentCatalogue, t } from '#domain/language/t.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { useDialogs } from '../../basic/dialogs.tsx';
import { offerOf, rememberChoice } from './use-language.ts';

export default function LanguageDialog(): ReactNode {
  const { close } = useDialogs();
  const session = useSession();
  const { offered } = offerOf(useContest());
  const { busy, problem, run } = useTask();

  async function choose(language: Language): Promise<void> {
    if (language !== 'en') {
      const reply = await fetch(cataloguePath(language)).catch(() => undefined);
      if (!reply?.ok)
        throw new Error(t('This language is not saved on this device. Connect, and try again.'));
    }
    if (session?.user) {
      await api.call('PATCH /api/notifications/settings', { body: { language } });
      await session.accounts.reconcile(api);
    }
    rememberChoice(language);
    // The page reloads if that is another language.
    close();
  }

  return (
    <Dialog
      title={t('Language')}
      description={t('Once you are signed in, your mail and pushes follow it too.')}
      onClose={close}
    >
      <fieldset disabled={busy} className="grid min-w-0 grid-cols-1 gap-2">
        {offered.map((code) => (
          <Button
            key={code}
            size="large"
            lang={code}
            aria-pressed={code === currentCatalogue().language}
            className="aria-pressed:border-accent aria-pressed:text-accent-text"
            onClick={() => run(() => choose(code))}
          >
            {LANGUAGES[code]}
          </Button>
        ))}
      </fieldset>
      {problem && <Note problem>{problem}</Note>}
      <Note>
        {t(
          'The translations were made by a language model. If one is wrong, tell the organiser, who can have it corrected.',
        )}
      </Note>
    </Dialog>
  );
}
