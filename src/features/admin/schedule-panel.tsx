import type { ReactNode } from 'react';
import {
  SCHEDULE_DATES,
  SCHEDULE_LABELS,
  type Schedule,
  type ScheduleDate,
} from '#domain/contest/schedule.ts';
import { formatMoment } from '#domain/text/display.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { useForm } from '#src/actions/basic/forms/use-form.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { Panel } from '#src/ui/panel.tsx';
import { localTime } from './local-time.ts';

const HINTS: Record<ScheduleDate, string> = {
  submissions_close_at: 'Judges see each project as it stood then.',
  judging_starts_at: 'No judge can score before it.',
  winners_at: 'You cannot publish the winners before it.',
};

function scheduleForm(saved: Schedule): DialogForm {
  return {
    title: 'Set the schedule',
    description: 'In this device’s time zone. Leave a date empty to do without it.',
    fields: SCHEDULE_DATES.map((name) => ({
      name,
      label: SCHEDULE_LABELS[name],
      hint: HINTS[name],
      type: 'datetime-local',
      max: '9999-12-31T23:59',
    })),
    edited: { saved, show: (dates, name) => (dates[name] ? localTime(String(dates[name])) : '') },
    action: 'Save the schedule',
    done: 'Schedule saved.',
    send(texts, _file, _own, base) {
      const dates = Object.entries(texts).map(([name, text]) => [
        name,
        text ? new Date(text).toISOString() : null,
      ]);
      return api.call('PATCH /api/admin/schedule', {
        body: { ...Object.fromEntries(dates), base },
      });
    },
  };
}

export function SchedulePanel(): ReactNode {
  const { schedule } = useContest();
  const ask = useForm();
  if (!schedule) return null;
  return (
    <Panel title="Schedule">
      <dl className="mb-4 grid grid-cols-1 gap-2">
        {SCHEDULE_DATES.map((name) => (
          <div key={name} className="flex flex-wrap justify-between gap-x-4">
            <dt className="text-muted">{SCHEDULE_LABELS[name]}</dt>
            <dd>{schedule[name] ? formatMoment(Date.parse(schedule[name])) : 'No date'}</dd>
          </div>
        ))}
      </dl>
      <OnlineButton onClick={() => ask(scheduleForm(schedule))}>Set the schedule…</OnlineButton>
    </Panel>
  );
}
