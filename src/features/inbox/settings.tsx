import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { InputOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import {
  DAILY_PUSHES,
  DELIVERIES,
  KIND_NAMES,
  NOTIFICATION_KINDS,
} from '#domain/people/notifications.ts';
import { PAGE_PATHS, PUSH_STAND_IN_PATH } from '#domain/web/page-paths.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { OBSTACLES, usePush } from '#src/actions/session/push/use-push.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useUser } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import type { Store } from '#src/store/database/database.ts';
import { Segmented, Switch } from '#src/ui/controls.tsx';
import { Select } from '#src/ui/field.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { tx } from '#src/ui/tx.tsx';
import { useTask } from '#src/ui/use-task.ts';

const PATH = '/api/notifications/settings';
const settingsResource = replyTo(`GET ${PATH}`, {});

const NAMES = { off: t('Off'), inbox: t('Inbox'), push: t('Push') };
const OPTIONS = DELIVERIES.map((value) => ({ value, label: NAMES[value] }));
const CAPS = Array.from({ length: DAILY_PUSHES.most }, (_, at) => at + 1);

export function ThisDevice(): ReactNode {
  const { is_demo } = useContest();
  const { state, turnOn, turnOff } = usePush();
  const { busy, problem, run } = useTask();
  const isOn = state === 'on';
  return (
    <Panel title={t('Push on this device')}>
      <div className="grid justify-items-start gap-2">
        {isOn || state === 'off' ? (
          <OnlineButton busy={busy} onClick={() => run(isOn ? turnOff : turnOn)}>
            {isOn ? t('Turn off push') : t('Turn on push')}
          </OnlineButton>
        ) : (
          <Note>{OBSTACLES[state]}</Note>
        )}
        {problem && <Note problem>{problem}</Note>}
        {is_demo && isOn && (
          <Note>
            {tx('The demo pushes only to <link>its stand-in</link>.', {
              link: (text) => (
                <a href={PUSH_STAND_IN_PATH} className="underline">
                  {text}
                </a>
              ),
            })}
          </Note>
        )}
      </div>
    </Panel>
  );
}

export function Settings({ store }: { store: Store }): ReactNode {
  const online = useOnline();
  const { value, error, retry } = useResource(settingsResource);
  const { problem, save } = useSave();
  const isOrganiser = useUser()?.is_organiser;
  const kinds = KIND_NAMES.filter(
    (kind) => isOrganiser || !NOTIFICATION_KINDS[kind].isForOrganisers,
  );
  if (!value) return <Unloaded error={error} retry={retry} />;

  const change = (body: InputOf<`PATCH ${typeof PATH}`>['body']): void =>
    save(() => api.call(`PATCH ${PATH}`, { body }).then(() => settingsResource.load(store, api)));

  return (
    <Panel title={t('Tell me when')} aside={!online && t('Changes need a connection')}>
      <fieldset disabled={!online} className="grid min-w-0 grid-cols-1 gap-2">
        {problem && <Note problem>{problem}</Note>}
        {kinds.map((kind) => (
          <div key={kind} className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <span className="min-w-[5.5rem] flex-1">{NOTIFICATION_KINDS[kind].label}</span>
            <Segmented
              label={NOTIFICATION_KINDS[kind].label}
              value={value.kinds[kind]}
              options={OPTIONS}
              onChange={(delivery) => change({ kinds: { [kind]: delivery } })}
            />
          </div>
        ))}
        <Select
          label={t('Most pushes in a day')}
          value={value.daily_pushes}
          onChange={({ target }) => change({ daily_pushes: Number(target.value) })}
        >
          {CAPS.map((cap) => (
            <option key={cap}>{cap}</option>
          ))}
        </Select>
        {(value.mail === 'ready' || value.weekly_mail) && (
          <Switch
            className="-mx-2 justify-self-start"
            label={t('Mail me a weekly summary')}
            value={value.weekly_mail}
            onChange={(weekly_mail) => change({ weekly_mail })}
          />
        )}
        {value.mail === 'no_address' && (
          <Note>
            {tx('For a weekly summary by mail, <link>verify an email address</link>.', {
              link: (text) => (
                <Link href={PAGE_PATHS.account} className="underline">
                  {text}
                </Link>
              ),
            })}
          </Note>
        )}
      </fieldset>
    </Panel>
  );
}
