import type { ReactNode } from 'react';
import type { Project, ReplyOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { MAX_PARTS } from '#domain/scoring/awards.ts';
import { formatCount, formatExactAmount } from '#domain/text/display.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { useForm } from '#src/actions/basic/forms/use-form.ts';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useUser } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { Figure } from '#src/ui/figure.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Person } from '#src/ui/person.tsx';

type Split = ReplyOf<'GET /api/my-projects/{id}/awards'>['split'];

const FOR_THE_TEAM = { aside: t('For the team'), className: 'sm:px-6' };

function splitForm(id: number, split: Split): DialogForm {
  return {
    title: t('Set the split'),
    about: id,
    description: t(
      'Give each person a number of parts: 2, 1 and 1 make a half and two quarters. Your teammates are told.',
    ),
    fields: split.map(({ user, parts }) => ({
      name: user.id,
      label: t('Parts for @{username}', { username: user.username }),
      type: 'number',
      min: 0,
      max: MAX_PARTS,
      required: true,
      defaultValue: parts,
    })),
    action: t('Save'),
    done: t('The split is saved.'),
    send: (typed) =>
      api.call('POST /api/my-projects/{id}/split', {
        params: { id },
        body: {
          split: split.map(({ user }) => ({ user_id: user.id, parts: Number(typed[user.id]) })),
        },
      }),
  };
}

/** What only a project's team sees: its split and, once published, its shares and the judges' words. */
export function TeamAwards({ project }: { project: Project }): ReactNode {
  const { id, owner, teammates } = project;
  const { award_stage } = useContest();
  const { prize_currency } = usePageTexts();
  const viewerId = useUser()?.id;
  const ask = useForm();
  const team = [owner, ...teammates].map((person) => person.id);
  const isShown = award_stage && viewerId && team.includes(viewerId);
  const { value } = useResource(
    isShown ? replyTo('GET /api/my-projects/{id}/awards', { params: { id } }) : null,
    serverChanged$,
  );
  if (!value) return null;
  const { split, shares, comments } = value;
  const whole = split.reduce((sum, { parts }) => sum + parts, 0);
  return (
    <>
      {award_stage === 'offered' && split.length > 1 && (
        <Panel title={t('Split of awards')} {...FOR_THE_TEAM}>
          <Members
            rows={split.map(({ user, parts }) => ({
              user,
              value: `${formatCount(Math.round((1000 * parts) / whole) / 10)}%`,
            }))}
          />
          <div className="mt-3 flex flex-wrap items-center justify-between gap-3">
            <p className="text-muted">
              {t('The owner can change it until the winners are published.')}
            </p>
            {viewerId === owner.id && (
              <Button onClick={() => ask(splitForm(id, split))}>{t('Set the split')}</Button>
            )}
          </div>
        </Panel>
      )}
      {shares.some(({ amount }) => amount !== '0') && (
        <Panel title={t('Shares of its awards')} {...FOR_THE_TEAM}>
          <Members
            unit={prize_currency}
            rows={shares.map(({ user, amount }) => ({
              user,
              value: formatExactAmount(BigInt(amount)),
            }))}
          />
        </Panel>
      )}
      {comments.length > 0 && (
        <Panel title={t('From the judges')} {...FOR_THE_TEAM}>
          <ul className="grid grid-cols-1 gap-3">
            {[...new Set(comments)].map((comment) => (
              <li
                key={comment}
                dir="auto"
                className="wrap-anywhere whitespace-pre-wrap border-s-2 ps-3"
              >
                {comment}
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

function Members(props: {
  rows: { user: Split[number]['user']; value: string }[];
  unit?: string;
}): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-2">
      {props.rows.map(({ user, value }) => (
        <li key={user.id} className="flex items-center justify-between gap-3">
          <Person person={user} />
          <Figure className="text-name" value={value} unit={props.unit} />
        </li>
      ))}
    </ul>
  );
}
