import type { ComponentType, ReactNode } from 'react';
import { useMemo } from 'react';
import type { Contest, InputOf } from '#domain/api/types.ts';
import { type PageTexts, parsePageTexts, readPageTexts } from '#domain/contest/page-texts.ts';
import { ClashChoice } from '#src/actions/basic/forms/clash-choice.tsx';
import { useEdits } from '#src/actions/basic/forms/use-edits.ts';
import { announceChange, useSave } from '#src/actions/basic/forms/use-save.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { Button } from '#src/ui/button.tsx';
import { Switch } from '#src/ui/controls.tsx';
import { Field, FieldError, TextArea } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Panel } from '#src/ui/panel.tsx';
import { inWords } from './in-words.ts';

export interface Preview {
  Hero: ComponentType<{ contest: Contest; texts: PageTexts }>;
}

type Key = keyof PageTexts;
type Edits = Partial<Record<Key, string>>;

/** A key goes in the first group that matches it. */
const GROUPS: [title: string, keys: RegExp][] = [
  ['Hero', /^(title|description|onboarding_button|faucet_button|chat_url)$/],
  ['Prize and rules', /^(prize|rules)/],
  ['Builders’ milestones', /^(attest|submit|join)/],
  ['Community’s milestones', /./],
];

/** An emptied text goes back to its default. */
function changesOf(edits: Edits): InputOf<'PATCH /api/admin/campaign'>['body'] {
  const changes = Object.entries(edits).map(([key, text]) => {
    if (!text.trim()) return [key, null];
    return [key, key === 'prize_total' ? Number(text) : text];
  });
  return Object.fromEntries(changes);
}

export function PageTextsSection({ Hero }: Preview): ReactNode {
  const contest = useContest();
  const saved = useMemo(() => readPageTexts(contest), [contest]);
  const edits = useEdits(saved, undefined, { key: 'campaign', title: 'Campaign' });
  const body = changesOf(edits.changes);
  const content = JSON.stringify({ ...parsePageTexts(contest.content), ...body });
  const defaults = readPageTexts({ ...contest, content: '{}' });
  const keys = [...new Set(['prize_total', ...Object.keys(saved)])] as Key[];
  const labelOf = (key: string): string => (key === 'chat_url' ? 'Chat link' : inWords(key));
  // The bar at the bottom repeats a fault far from its field, so faults name their fields.
  const { busy, error, errors, problem, save } = useSave(keys, labelOf);
  const isUnsaved = Object.keys(body).length > 0;
  const fault = problem ?? Object.values(errors)[0];

  async function send(): Promise<void> {
    await api.call('PATCH /api/admin/campaign', { body: { ...body, base: edits.base } });
    edits.settle();
    announceChange('Campaign saved.');
  }

  function control(name: Key): ReactNode {
    const label = labelOf(name);
    const props = {
      label,
      error: name in body ? errors[name] : undefined,
      placeholder: String(defaults[name] ?? ''),
      ...edits.bind(name),
    };
    if (name === 'rules') return <TextArea key={name} hint="One rule a line." {...props} />;
    if (name.endsWith('description')) return <TextArea key={name} {...props} />;
    return (
      <Field
        key={name}
        {...(name === 'prize_total' && { type: 'number', step: 'any' })}
        {...props}
      />
    );
  }

  return (
    <form className="grid grid-cols-1 gap-4" onSubmit={handleSubmit(() => save(send))}>
      <Panel title="Preview" aside="An empty text takes its default">
        <div inert className="overflow-hidden rounded-lg border bg-bg pb-2 sm:pb-4">
          <Hero contest={contest} texts={readPageTexts({ ...contest, content })} />
        </div>
      </Panel>
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        {GROUPS.map((group) => (
          <Panel key={group[0]} title={group[0]}>
            <div className="grid grid-cols-1 gap-3">
              {keys
                .filter((key) => GROUPS.find(([, pattern]) => pattern.test(key)) === group)
                .map(control)}
            </div>
          </Panel>
        ))}
      </div>
      <TabSwitches />
      {isUnsaved && <ClashChoice open={edits.clashes(error, labelOf)} />}
      {isUnsaved && (
        <div className="card sticky bottom-4 flex flex-wrap items-center justify-end gap-2 p-3 shadow-xl">
          <div className="me-auto text-muted">
            {fault ? <FieldError>{fault}</FieldError> : 'Not saved yet'}
          </div>
          <Button onClick={edits.discard}>Discard</Button>
          <OnlineButton type="submit" variant="primary" busy={busy}>
            Save
          </OnlineButton>
        </div>
      )}
    </form>
  );
}

function TabSwitches(): ReactNode {
  const contest = useContest();
  const { problem, save } = useSave();
  const tabs = [
    ['feed', contest.is_feed_enabled],
    ['programs', contest.contest_program_enabled],
  ] as const;
  return (
    <Panel title="Tabs" aside="Saved at once">
      <div className="-ms-2 flex flex-wrap gap-x-4">
        {tabs.map(([name, value]) => (
          <Switch
            key={name}
            label={`${inWords(name)} tab`}
            value={value}
            onChange={(on) =>
              save(() =>
                api
                  .call('POST /api/admin/switches/{name}', { params: { name }, body: { on } })
                  .then(() => announceChange(`The ${inWords(name)} tab is ${on ? 'on' : 'off'}.`)),
              )
            }
          />
        ))}
      </div>
      <FieldError>{problem}</FieldError>
    </Panel>
  );
}
