import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { api } from '#src/queries/server.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { outdated$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { CopyBox } from '#src/ui/copy-box.tsx';
import { Field } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { OutsideLink } from '#src/ui/outside-link.tsx';
import { Note, SkeletonRows } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';

const challengeResource = replyTo('GET /api/passport/github/challenge/', {});

interface GistProps {
  gist: string;
  onType(gist: string): void;
}

export function GistProof({ gist, onType }: GistProps): ReactNode {
  const challenge = useResource(challengeResource);
  const { busy, problem, run } = useTask();
  if (challenge.error)
    return <Note problem>{t('The code for your gist could not be loaded.')}</Note>;
  // A saved code may have been used up.
  if (challenge.loading || !challenge.value) return <SkeletonRows count={2} />;

  async function link(): Promise<void> {
    await api
      .call('POST /api/passport/github/challenge/', { body: { gist } })
      .finally(() => outdated$.next());
  }

  return (
    <form
      className="grid grid-cols-1 gap-3 rounded-xl border p-3"
      onSubmit={handleSubmit(() => run(link))}
    >
      <p>{t('Publish this code in a public gist. You can delete the gist afterwards.')}</p>
      <CopyBox label={t('Copy the code')} text={challenge.value.code} />
      <OutsideLink
        href={challenge.value.new_gist_url}
        className={buttonClass({})}
        onClick={() => onType(gist)}
      >
        {t('New gist')}
        <ExternalLink />
      </OutsideLink>
      <Field
        label={t('The gist’s address, or your GitHub username')}
        autoCapitalize="none"
        value={gist}
        error={problem}
        onChange={({ target }) => onType(target.value)}
        action={
          <OnlineButton
            type="submit"
            size="large"
            className="h-10!"
            busy={busy}
            disabled={!gist.trim()}
          >
            {t('Link')}
          </OnlineButton>
        }
      />
    </form>
  );
}
