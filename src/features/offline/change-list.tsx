import { lazy, type ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { record } from '#src/actions/session/outbox/record.ts';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useOutbox } from '#src/queries/outbox.ts';
import { useAge } from '#src/queries/use-age.ts';
import { useStored } from '#src/queries/use-stored.ts';
import type { Store } from '#src/store/database/database.ts';
import { unsentDraft } from '#src/store/feed/edit-actions.ts';
import type { Intent } from '#src/store/log/projections.ts';
import { kindOf } from '#src/store/outbox/changes.ts';
import { allIntents, canDiscard, discard, retry } from '#src/store/outbox/outbox.ts';
import { Button } from '#src/ui/button.tsx';
import { DialogSection } from '#src/ui/dialog.tsx';
import { firstTap } from '#src/ui/first-tap.ts';

const PostDialog = lazy(() => import('#src/actions/session/writing/post-dialog.tsx'));

const MAX_SHOWN = 100;

/** The oldest of each status, so that a long queue hides no refusal. */
async function readShown(store: Store): Promise<{ intents: Intent[]; others: number }> {
  const all = await allIntents(store);
  const seen = { waiting: 0, refused: 0 };
  const intents = all.filter(({ status }) => ++seen[status] <= MAX_SHOWN);
  return { intents, others: all.length - intents.length };
}

export function ChangeList({ store }: { store: Store }): ReactNode {
  const { waiting, refused, lapsed } = useOutbox();
  const { intents = [], others = 0 } = useStored('changes', readShown) ?? {};
  const step = lapsed?.changes
    ? ` ${t('Your login expired. Sign in to the same account to go on.')}`
    : '';
  const summary =
    [refused, waiting].filter(Boolean).join(', ') || t('Nothing is waiting to be sent');
  return (
    <DialogSection
      title={t('Your changes')}
      text={summary + t('.', {}, 'end of a sentence') + step}
    >
      {intents.length > 0 && (
        <ul
          aria-label={t('Your changes')}
          className="grid w-full grid-cols-1 divide-y rounded-xl border"
        >
          {intents.map((intent) => (
            <ChangeRow key={intent.seq} store={store} intent={intent} />
          ))}
        </ul>
      )}
      {others > 0 && (
        <p className="text-caption text-muted">
          {t('And {others, plural, one {# later change} other {# later changes}}.', { others })}
        </p>
      )}
    </DialogSection>
  );
}

function ChangeRow({ store, intent }: { store: Store; intent: Intent }): ReactNode {
  const { change, refusal, undoes, at } = intent;
  const age = useAge(at);
  const [verb, subject] = kindOf(change).describe(change);
  return (
    <li className="flex flex-wrap items-center justify-end gap-2 p-3">
      <div className="min-w-44 flex-1">
        <p className="font-[550]">{verb}</p>
        {/* One click selects all of it, so that a text the server will not take can be copied. */}
        <p dir="auto" className="wrap-anywhere line-clamp-4 select-all whitespace-pre-wrap">
          {subject}
        </p>
        <p className={`text-caption ${refusal ? 'text-danger' : 'text-muted'}`}>
          {refusal
            ? t('Refused: {message}', { message: worded(refusal.message) })
            : t('Waiting · {age}', { age })}
          {undoes && ` · ${t('takes back a change that may have arrived')}`}
        </p>
      </div>
      {refusal && change.kind === 'post' && <EditRefused id={change.postId} />}
      {refusal && <Button onClick={() => record(retry(store, intent))}>{t('Retry')}</Button>}
      {canDiscard(intent) && (
        <Button variant="outline" onClick={firstTap(() => record(discard(store, intent)))}>
          {t('Discard')}
        </Button>
      )}
    </li>
  );
}

function EditRefused({ id }: { id: string }): ReactNode {
  const open = useSignedInDialog();
  const draft = useStored(`unsent ${id}`, (store) => unsentDraft(store, id));
  return (
    draft && (
      <Button onClick={() => open(PostDialog, { refused: { id, draft } })}>{t('Edit')}</Button>
    )
  );
}
