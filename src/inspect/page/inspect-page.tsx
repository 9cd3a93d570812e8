import { type ReactNode, useEffect, useState } from 'react';
import type { AnyStateMachine } from 'xstate';
import type { Accounts } from '#src/store/database/accounts.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { type Activity, MAX_STEPS, type Step } from '../activity.ts';
import { watchActivity } from '../channel.ts';
import { Chart } from './chart.tsx';
import { EventList } from './event-list.tsx';
import { StoreLog } from './store-log.tsx';

interface Props {
  machines: AnyStateMachine[];
  accounts: Accounts;
}

export function InspectPage({ machines, accounts }: Props): ReactNode {
  const [tabs, setTabs] = useState<Activity[]>([]);
  useEffect(() => watchActivity(setTabs), []);
  const running = newestFirst(tabs.flatMap((tab) => tab.running));
  const finished = newestFirst(tabs.flatMap((tab) => tab.finished));
  const recent = newestFirst(tabs.flatMap((tab) => tab.recent)).slice(0, MAX_STEPS);
  return (
    <div className="inspect-page">
      <header>
        <h1>State charts</h1>
        <p role="status">
          {tabs.length === 0
            ? 'The app is not open in this browser.'
            : `Watching ${tabs.length} ${tabs.length === 1 ? 'tab' : 'tabs'}`}
        </p>
        <a href="/" target="_blank" rel="noopener" className={buttonClass({ variant: 'primary' })}>
          Open the app
        </a>
      </header>
      <main>
        {machines.map((machine) => (
          <Chart
            key={machine.id}
            machine={machine}
            running={running.filter((step) => step.machine === machine.id)}
            finished={finished.find((step) => step.machine === machine.id)}
          />
        ))}
      </main>
      <aside>
        <EventList
          title="Machine events"
          rows={recent.map(({ at, machine, event, state, data }) => ({
            at,
            source: machine,
            text: `${event} → ${state}`,
            data,
          }))}
        />
        <StoreLog accounts={accounts} />
      </aside>
    </div>
  );
}

function newestFirst(steps: Step[]): Step[] {
  return steps.toSorted((a, b) => b.at - a.at);
}
