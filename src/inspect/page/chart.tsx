import mermaid from 'mermaid';
import { type ReactNode, useEffect, useRef } from 'react';
import type { AnyStateMachine } from 'xstate';
import { Panel } from '#src/ui/panel.tsx';
import { Tag } from '#src/ui/tag.tsx';
import type { Step } from '../activity.ts';
import { toMermaid } from '../to-mermaid.ts';
import { Fields } from './fields.tsx';

const SMALLEST_SCALE = 0.8;

interface Props {
  machine: AnyStateMachine;
  /** The last step of each running instance, newest first. */
  running: Step[];
  /** Shown while none runs. */
  finished: Step | undefined;
}

export function Chart({ machine, running, finished }: Props): ReactNode {
  const shown = running.length === 0 && finished ? [finished] : running;
  const figure = useRef<HTMLDivElement>(null);
  const live = shown.flatMap(({ states }) => states);
  const source = toMermaid(machine, live);
  useEffect(() => {
    let current = true;
    void mermaid.render(`chart-${machine.id}`, source).then(({ svg }) => {
      if (!current || !figure.current) return;
      figure.current.innerHTML = svg;
      // Asks for nearly its natural width, so that a wide chart takes a row and stays legible.
      const width = figure.current.querySelector('svg')?.viewBox.baseVal.width ?? 0;
      figure.current.style.width = `${width * SMALLEST_SCALE}px`;
    });
    return () => {
      current = false;
    };
  }, [machine, source]);

  const states = running.map(({ state }) => state);
  const tags = [...new Set(states)].sort().map((state) => {
    const count = states.filter((other) => other === state).length;
    return (
      <Tag key={state} accent>
        {count > 1 ? `${state} × ${count}` : state}
      </Tag>
    );
  });
  const idle = finished ? `Not running; ended in ${finished.state}` : 'Not running';
  return (
    <Panel title={machine.id} aside={tags.length > 0 ? tags : idle}>
      <div ref={figure} className="inspect-chart" />
      {shown[0] && <Fields data={shown[0].context} />}
    </Panel>
  );
}
