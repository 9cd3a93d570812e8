import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import ConfirmDialog from '#src/actions/basic/confirm-dialog.tsx';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { FIELDS, Form } from '#src/actions/basic/forms/form.tsx';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { CodeHelp } from '#src/actions/session/sign-in/code-help.tsx';
import { methodsResource } from '#src/actions/session/sign-in/enter.ts';
import { useRecalled } from '#src/queries/recall.ts';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { Password } from './password.tsx';
import { Row } from './row.tsx';

const emailsResource = replyTo('GET /api/passport/email/', {});

export function EmailAndPassword({ session }: { session: SignedIn }): ReactNode {
  const { value, error, retry } = useResource(emailsResource);
  const [typed = '', type] = useRecalled('new address');
  const hasMail = useResource(methodsResource).value?.email;
  const reload = (): Promise<void> => emailsResource.load(session.store, api);
  if (hasMail === false && !value?.data.length) return null;
  return (
    <>
      <Panel title={t('Email')} aside={t('Never public')}>
        {!value && <Unloaded error={error} retry={retry} />}
        <ul className="-mx-4 mb-3 divide-y border-y empty:hidden">
          {value?.data.map((row) => (
            <Address key={row.email} {...row} reload={reload} />
          ))}
        </ul>
        {value && hasMail && (
          <Form
            fields={{
              email: {
                ...FIELDS.email,
                label: t('Add an address'),
                value: typed,
                onChange: ({ target }) => type(target.value),
              },
            }}
            action={t('Send me a code')}
            onSubmit={async (body) => {
              await api.call('POST /api/passport/email/', { body }).finally(reload);
              type('');
            }}
          />
        )}
      </Panel>
      {value?.data.some(({ verified }) => verified) && (
        <Password isSet={value.has_password} reload={reload} />
      )}
    </>
  );
}

type AddressProps = ReplyOf<'GET /api/passport/email/'>['data'][number] & {
  reload(): Promise<void>;
};

function Address({ email, verified, primary, reload }: AddressProps): ReactNode {
  const dialogs = useDialogs();
  const { busy, problem, run } = useTask();
  const request = { params: { email } };

  const makePrimary = (): Promise<void> =>
    api.call('POST /api/passport/email/{email}/primary/', request).then(reload);
  const confirmRemoval = (): void =>
    dialogs.open(ConfirmDialog, {
      title: t('Remove {email}?', { email }),
      description: t('You will not be able to sign in or reset your password with it.'),
      action: t('Remove'),
      onConfirm: () => api.call('DELETE /api/passport/email/{email}/', request).then(reload),
    });
  const resend = (): Promise<unknown> =>
    api.call('POST /api/passport/send-verification-code-email/', {
      body: { email, code_type: 'verify_email' },
    });

  const tag = verified ? (
    primary && <Tag>{t('Primary')}</Tag>
  ) : (
    <Tag accent>{t('Not verified')}</Tag>
  );
  return (
    <li aria-label={email} className="grid grid-cols-1 gap-2 px-4 py-3">
      <Row name={email} tags={tag} text={primary && t('The organiser writes here about prizes.')}>
        {verified && !primary && (
          <OnlineButton variant="ghost" busy={busy} onClick={() => run(makePrimary)}>
            {t('Make primary')}
          </OnlineButton>
        )}
        <Button variant="ghost" onClick={confirmRemoval}>
          {t('Remove')}
        </Button>
      </Row>
      {problem && <Note problem>{problem}</Note>}
      {!verified && (
        <Form
          fields={{ code: { ...FIELDS.code, label: t('Code from the mail') } }}
          action={t('Verify')}
          onSubmit={(body) =>
            api.call('POST /api/passport/email/{email}/verify/', { ...request, body }).then(reload)
          }
        >
          <CodeHelp resend={resend} />
        </Form>
      )}
    </li>
  );
}
