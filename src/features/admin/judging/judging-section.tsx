import type { ReactNode } from 'react';
import { interval } from 'rxjs';
import type { JudgingPanel } from '#domain/api/types.ts';
import { MAX_CRITERION_WEIGHT, shareOf, TOP_MARK } from '#domain/scoring/reviews.ts';
import { SECOND } from '#domain/time.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { api } from '#src/queries/server.ts';
import { Note } from '#src/ui/states.tsx';
import { Unanswered } from '../unanswered.tsx';
import { useAnswer } from '../use-answer.ts';
import { EntriesPanel } from './entries-panel.tsx';
import { JudgesPanel } from './judges-panel.tsx';
import { RankingPanel } from './ranking-panel.tsx';

type Criterion = JudgingPanel['criteria'][number];

/** No live event tells of a score, as everyone would hear it. */
const again$ = interval(15 * SECOND);

function criterionForm(saved?: Criterion): DialogForm {
  return {
    title: saved ? `Edit ${saved.name}` : 'Add a criterion',
    description: saved
      ? 'Its marks stay. A new weight changes the ranking at once.'
      : `Judges mark it from 1 to ${TOP_MARK}. A review that is already finished counts again once it has this mark too.`,
    fields: [
      { name: 'name', label: 'Name', required: true },
      { name: 'description', label: 'What to look for' },
      {
        name: 'weight',
        label: 'Weight',
        hint: `From 1 to ${MAX_CRITERION_WEIGHT}. Only how the weights compare matters.`,
        type: 'number',
        defaultValue: 1,
        required: true,
      },
    ],
    edited: saved && { saved, show: (held, name) => String(held[name]) },
    action: saved ? 'Edit' : 'Add criterion',
    confirm: 'Save',
    done: 'Criterion saved.',
    send({ name, description, weight }, _file, own, base) {
      const body = { name, description, weight: weight ? Number(weight) : undefined };
      return saved
        ? own.call('PATCH /api/admin/judging/criteria/{id}', {
            params: { id: saved.id },
            body: { ...body, base },
          })
        : own.call('POST /api/admin/judging/criteria', { body: { ...body, name: name ?? '' } });
    },
  };
}

function deleteForm({ id, name }: Criterion): DialogForm {
  return {
    title: `Delete ${name}?`,
    description: 'The marks that judges gave for it stop counting, for good.',
    action: 'Delete',
    done: 'Criterion deleted.',
    send: () => api.call('DELETE /api/admin/judging/criteria/{id}', { params: { id } }),
  };
}

export function JudgingSection(): ReactNode {
  const { value: panel, ...loader } = useAnswer(
    'judging',
    () => api.call('GET /api/admin/judging', {}),
    again$,
  );
  if (!panel) return <Unanswered {...loader} />;
  const { criteria, judges, is_closed } = panel;
  return (
    <div className="grid grid-cols-1 gap-4">
      {is_closed && <Note>The winners are published, so judging is closed.</Note>}
      <EntriesPanel
        title="Criteria"
        forms={is_closed ? [] : [criterionForm()]}
        empty="No criteria yet. Add what judges are to mark."
        entries={criteria.map((one) => ({
          id: one.id,
          name: one.name,
          tags: [shareOf(one, criteria)],
          detail: one.description,
          forms: is_closed ? [] : [criterionForm(one), deleteForm(one)],
        }))}
      />
      <JudgesPanel panel={panel} />
      {judges.length > 0 && <RankingPanel panel={panel} again$={again$} />}
    </div>
  );
}
