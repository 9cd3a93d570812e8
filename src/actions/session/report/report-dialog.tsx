import type { ReactNode } from 'react';
import {
  MAX_REPORT_NOTE,
  REPORT_CATEGORIES,
  type Reportable,
  type ReportCategory,
} from '#domain/contest/reports.ts';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { useEdits } from '#src/actions/basic/forms/use-edits.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { enqueue } from '#src/store/outbox/outbox.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog, DialogActions } from '#src/ui/dialog.tsx';
import { Select, TextArea } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';
import { record } from '../outbox/record.ts';
import { fits, LengthNote } from '../writing/length-note.tsx';

export interface Reported {
  kind: Reportable;
  id: string | number;
  /** Its name in the Sync panel. */
  label: string;
}

const TITLES = {
  post: t('Report this post'),
  comment: t('Report this comment'),
  project: t('Report this project'),
  person: t('Report this person'),
};
const BLANK = { category: '', note: '' };

/** Closing it keeps what was typed, and Cancel does not. */
export default function ReportDialog(props: Reported & { session: SignedIn }): ReactNode {
  const { kind, id, label, session } = props;
  const { close } = useDialogs();
  const online = useOnline();
  const { busy, run } = useTask();
  const title = TITLES[kind];
  const edits = useEdits(BLANK, undefined, { key: `report:${kind}:${id}`, title });
  const { category, note } = { ...BLANK, ...edits.changes };

  function leave(): void {
    edits.discard();
    close();
  }

  async function send(): Promise<void> {
    const body = { kind, id, category: category as ReportCategory, note };
    if (!(await record(enqueue(session.store, { kind: 'report', body, label })))) return;
    leave();
    toast(
      'success',
      online
        ? t('Thank you. Your report is on its way.')
        : t('Thank you. Your report will be sent when you are back online.'),
    );
  }

  return (
    <Dialog
      title={title}
      description={t('Only the organisers read it. Whoever you report never sees your name.')}
      onClose={close}
    >
      <form className="grid grid-cols-1 gap-3" onSubmit={handleSubmit(() => run(send))}>
        <Select label={t('What is wrong?')} required {...edits.bind('category')}>
          <option value="">{t('Choose one')}</option>
          {Object.entries(REPORT_CATEGORIES).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </Select>
        <TextArea
          label={t('Note')}
          hint={t('Anything that helps them to decide.')}
          rows={3}
          required={category === 'other'}
          {...edits.bind('note')}
        />
        <LengthNote noun="note" text={note} limit={MAX_REPORT_NOTE} />
        <DialogActions>
          <Button onClick={leave}>{t('Cancel')}</Button>
          <Button
            type="submit"
            variant="primary"
            busy={busy}
            disabled={!fits(note, MAX_REPORT_NOTE)}
          >
            {t('Send report')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
