import { GitBranch, Mail, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { api } from '#src/queries/server.ts';
import type { Session } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { Button } from '#src/ui/button.tsx';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { enter, methodsResource, signInWithGithub } from './enter.ts';
import type { NextAction } from './next-action.ts';
import { SolanaButtons } from './solana-buttons.tsx';

interface Props {
  session: Session;
  nextAction: NextAction | undefined;
  choose(way: 'EMAIL' | 'DEVICE'): void;
}

export function OtherWays({ session, nextAction, choose }: Props): ReactNode {
  const { value: offered, error } = useResource(methodsResource);
  const { busy, problem, run } = useTask();
  // Most contests have both, so their places are held while the answer is on its way.
  const isPending = !offered && !error;
  return (
    <div className="mt-1 grid grid-cols-1 gap-2 border-t pt-4">
      <p className="text-caption text-muted">{t('Or sign in with')}</p>
      <div className="grid grid-cols-2 gap-2">
        {(isPending || offered?.email) && (
          <Button disabled={isPending} onClick={() => choose('EMAIL')}>
            <Mail />
            {t('Email')}
          </Button>
        )}
        {(isPending || offered?.github) && (
          <Button
            disabled={isPending}
            busy={busy}
            onClick={() => run(() => signInWithGithub(session, nextAction))}
          >
            <GitBranch />
            {t('GitHub')}
          </Button>
        )}
        <SolanaButtons
          label="Solana"
          onSigned={(body) =>
            enter(session, () => api.call('POST /api/passport/solana/login/', { body }))
          }
        />
        <Button onClick={() => choose('DEVICE')}>
          <Smartphone />
          {t('Another device')}
        </Button>
      </div>
      {problem && <Note problem>{problem}</Note>}
    </div>
  );
}
