import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { CODE_LENGTH, tidyCode } from '#domain/people/invitation.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { Field } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';

interface Verdict {
  code: string;
  problem: string | null;
}

/** Checks a code once it is whole, so that nobody signs up only to learn that theirs is spent. */
function useVerdict(code: string, event_uuid: string): Verdict | undefined {
  const [verdict, setVerdict] = useState<Verdict>();
  useEffect(() => {
    if (code.length !== CODE_LENGTH) return;
    api.call('POST /api/event/invitation-codes/validation/', { body: { code, event_uuid } }).then(
      ({ data }) => setVerdict({ code, problem: worded(data.problem) }),
      // Joining checks it again.
      () => undefined,
    );
  }, [code, event_uuid]);
  return verdict?.code === code ? verdict : undefined;
}

/** A button in an open contest, and a field for the code in an invite-only one. */
export function JoinCommunityForm({ onJoined }: { onJoined(): void }): ReactNode {
  const gate = useGate();
  const { user_directory_uuid: id, is_invite_only } = useContest();
  const [typed, setTyped] = useState(useSearchParams()[0].get('code') ?? '');
  const [sent, setSent] = useState<string>();
  const code = is_invite_only ? tidyCode(typed) : '';
  const verdict = useVerdict(code, id);
  const { busy, errors, problem, save } = useSave(is_invite_only ? ['code'] : []);

  async function join(): Promise<void> {
    setSent(code);
    const input = { params: { id }, body: { code } };
    await api.call('POST /api/event/events-published/{id}/join/', input);
    onJoined();
  }

  return (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={handleSubmit(() => gate(() => save(join), { kind: 'joinCommunity', id, code }))}
    >
      {is_invite_only && (
        <Field
          label={t('Invitation code')}
          placeholder="XXXX-XXXX-XXXX"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          maxLength={300}
          value={typed}
          hint={verdict ? t('This code is valid.') : t('The organiser hands these out.')}
          error={(sent === code && errors.code) || verdict?.problem}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      {problem && <Note problem>{problem}</Note>}
      <OnlineButton type="submit" variant="primary" busy={busy} className="sm:justify-self-start">
        {t('Join the community')}
      </OnlineButton>
    </form>
  );
}
