import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { STEPS, type Step } from '#domain/contest/turnout.ts';
import { formatCount, formatDay } from '#domain/text/display.ts';
import { api } from '#src/queries/server.ts';
import { Panel } from '#src/ui/panel.tsx';
import { Unanswered } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';

type Turnout = ReplyOf<'GET /api/admin/overview'>;
type Days = Turnout['days'];

const NAMES: Record<Step, [name: string, meaning: string]> = {
  arrive: ['Arrive', 'Signed in'],
  draw: ['Draw', 'Got BP from the faucet'],
  stake: ['Stake', 'Backed a builder or a project'],
  attest: ['Attest', 'Got a Builder Attestation'],
  join: ['Join', 'Joined the whitelist'],
  submit: ['Submit', 'Submitted a project'],
};

/** In percent of a chart's height, so that one person shows beside a thousand. */
const LEAST_BAR = 4;

function percent(part: number, whole: number): string {
  const share = (100 * part) / whole;
  return share > 0 && share < 1 ? 'Under 1%' : `${Math.floor(share)}%`;
}

/** Each step has its own scale, which the caption gives. */
function DailyBars({ step, days }: { step: Step; days: Days }): ReactNode {
  const most = Math.max(...days.map(({ people }) => people[step]));
  const peak = days.find(({ people }) => people[step] === most);
  const dates = days.map(({ date }) => formatDay(date));
  const caption =
    peak && most > 0 ? `Most: ${formatCount(most)} on ${formatDay(peak.date)}` : 'Nobody yet';
  return (
    <div>
      <svg
        role="img"
        aria-label={`${NAMES[step][0]} by day, ${dates[0]} to ${dates.at(-1)}. ${caption}.`}
        viewBox={`0 0 ${days.length} 100`}
        preserveAspectRatio="none"
        className="h-12 w-full border-control border-b fill-accent-text"
      >
        {days.map(({ date, people: { [step]: count } }, at) => {
          if (count === 0) return null;
          const height = Math.max(LEAST_BAR, (100 * count) / most);
          return (
            <rect key={date} x={at + 0.1} y={100 - height} width={0.8} height={height}>
              <title>{`${dates[at]}: ${formatCount(count)}`}</title>
            </rect>
          );
        })}
      </svg>
      <p aria-hidden className="mt-1 flex justify-between gap-2 text-caption text-muted">
        <span>{dates[0]}</span>
        <span>{caption}</span>
        <span>{dates.at(-1)}</span>
      </p>
    </div>
  );
}

function Steps({ totals, days }: Turnout): ReactNode {
  return (
    <ol aria-label="Steps" className="divide-y border-y">
      {STEPS.map((step) => (
        <li key={step} className="grid grid-cols-1 gap-x-8 gap-y-3 py-3 md:grid-cols-[18rem_1fr]">
          <div className="grid content-center gap-1">
            <div className="flex items-baseline justify-between gap-3">
              <h3 className="text-name">{NAMES[step][0]}</h3>
              <p className="text-heading tabular-nums">{formatCount(totals[step])}</p>
            </div>
            <div className="h-1.5 overflow-hidden rounded-full bg-border">
              <div
                className="h-full bg-accent"
                style={{ width: `${(100 * totals[step]) / totals.arrive}%` }}
              />
            </div>
            <p className="flex justify-between gap-3 text-caption text-muted">
              <span>{NAMES[step][1]}</span>
              {step !== 'arrive' && <span>{percent(totals[step], totals.arrive)} of arrivals</span>}
            </p>
          </div>
          <DailyBars step={step} days={days} />
        </li>
      ))}
    </ol>
  );
}

function DayTable({ days }: { days: Days }): ReactNode {
  return (
    <details className="mt-2">
      <summary className="cursor-pointer py-1.5 font-[550]">The figures by day</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section aria-label="People by day" tabIndex={0} className="max-h-96 overflow-auto">
        <table className="w-full whitespace-nowrap text-end text-caption tabular-nums sm:text-body">
          <thead className="sticky top-0 bg-surface text-muted">
            <tr className="*:py-1.5 *:ps-1 *:font-normal">
              <th scope="col" className="ps-0! text-start">
                Day
              </th>
              {STEPS.map((step) => (
                <th key={step} scope="col">
                  {NAMES[step][0]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {days.toReversed().map(({ date, people }) => (
              <tr key={date} className="border-t">
                <th scope="row" className="py-1.5 text-start font-normal">
                  {formatDay(date)}
                </th>
                {STEPS.map((step) => (
                  <td key={step} className={people[step] ? 'ps-1' : 'ps-1 text-muted'}>
                    {formatCount(people[step])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </details>
  );
}

export function OverviewSection(): ReactNode {
  const { value, ...loader } = useAnswer('overview', () => api.call('GET /api/admin/overview', {}));
  if (!value) return <Unanswered {...loader} />;
  return (
    <Panel title="Where people stop">
      <p className="mb-3 text-muted">
        Each person counts once at a step, on the UTC day that they first reached it. Scouts draw
        and stake; builders attest, join and submit.
      </p>
      <Steps {...value} />
      <DayTable days={value.days} />
    </Panel>
  );
}
