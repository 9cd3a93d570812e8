import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { ReviewEdit } from '#domain/api/types.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { MAX_REVIEW_TEXT, type ReviewStatus, shareOf, TOP_MARK } from '#domain/scoring/reviews.ts';
import { judgedProjectPath, PAGE_PATHS } from '#domain/web/page-paths.ts';
import { kept, record } from '#src/actions/session/outbox/record.ts';
import { serverNow } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { type Assignment, type Desk, editReview } from '#src/store/judging/desk.ts';
import { retry } from '#src/store/outbox/outbox.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { Switch } from '#src/ui/controls.tsx';
import { TextArea } from '#src/ui/field.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { Standing } from './standing.tsx';

const MARKS = Array.from({ length: TOP_MARK }, (_, at) => at + 1);

const NOTES: Partial<Record<ReviewStatus, string>> = {
  conflict: t('You are on its team or have staked on it, so your marks do not count.'),
  stepped_back: t('You stepped back, so your marks do not count.'),
  taken_back: t('This went to another judge. If you score it anyway, that counts too.'),
};

interface Props {
  assignment: Assignment;
  desk: Desk;
  locked: string | null;
}

/** Has no Save: every tap and keystroke is in the outbox at once. */
export function ReviewForm({ assignment, desk, locked }: Props): ReactNode {
  const store = useSession()?.store;
  if (!store) return null;
  const { review, status, unsent } = assignment;
  const write = (edit: ReviewEdit) => editReview(store, assignment, edit, serverNow());
  const choose = (edit: ReviewEdit) => record(write(edit));
  // Typing does not wake the drain, which sends it after a pause.
  const type = (edit: ReviewEdit) => kept(write(edit));
  const refused = unsent.filter(({ refusal }) => refusal);
  const at = desk.assignments.indexOf(assignment);
  const next = [...desk.assignments.slice(at + 1), ...desk.assignments.slice(0, at)].find(
    (other) => other.status === 'waiting',
  );
  const note = locked ?? NOTES[status];
  return (
    <Panel title={t('Your review')} aside={<Standing of={assignment} />}>
      <div className="grid grid-cols-1 gap-4">
        {note && <Note>{note}</Note>}
        {refused.length > 0 && (
          <Note problem>
            <p className="mb-2">
              {t('Kept on this device, but not sent. {message}', {
                message: worded(refused[0]?.refusal?.message),
              })}
            </p>
            <Button onClick={() => record(Promise.all(refused.map((one) => retry(store, one))))}>
              {t('Send again')}
            </Button>
          </Note>
        )}
        <fieldset
          disabled={!!locked || status === 'conflict' || status === 'stepped_back'}
          className="grid min-w-0 grid-cols-1 gap-4 disabled:opacity-70"
        >
          {desk.criteria.map((criterion) => (
            <Scale
              key={criterion.id}
              {...criterion}
              name={named(criterion.name)}
              description={named(criterion.description)}
              share={shareOf(criterion, desk.criteria)}
              mark={review.marks[criterion.id]}
              onMark={(mark) => choose({ marks: { [criterion.id]: mark } })}
            />
          ))}
          <div>
            <Writing
              label={t('Comment')}
              hint={t('The organisers see it.')}
              saved={review.comment}
              onType={(comment) => type({ comment })}
            />
            <Switch
              className="-ms-2"
              label={t('Show it to the team, without my name')}
              value={review.for_team}
              onChange={(for_team) => choose({ for_team })}
            />
          </div>
        </fieldset>
        <Writing
          label={t('Private note')}
          hint={t('Only you see it.')}
          saved={review.note}
          onType={(text) => type({ note: text })}
        />
        <div className="flex flex-wrap justify-end gap-2">
          {!desk.is_closed && status !== 'conflict' && (
            <Button
              variant="outline"
              className="me-auto"
              onClick={() => choose({ stepped_back: !review.stepped_back })}
            >
              {review.stepped_back ? t('Judge it after all') : t('Step back')}
            </Button>
          )}
          <Link
            href={next ? judgedProjectPath(next.project.id) : PAGE_PATHS.judging}
            className={buttonClass({ variant: status === 'waiting' ? 'secondary' : 'primary' })}
          >
            {next ? t('Next project') : t('Back to the list')}
          </Link>
        </div>
      </div>
    </Panel>
  );
}

interface ScaleProps {
  id: number;
  name: string;
  description: string;
  share: string;
  mark: number | undefined;
  onMark(mark: number): void;
}

function Scale({ id, name, description, share, mark, onMark }: ScaleProps): ReactNode {
  return (
    <fieldset className="wrap-anywhere min-w-0">
      <legend className="text-name">
        <bdi>{name}</bdi> <span className="font-normal text-caption text-muted">{share}</span>
      </legend>
      <p dir="auto" className="mb-1.5 text-caption text-muted">
        {description}
      </p>
      <div className="grid grid-cols-5 gap-1 sm:grid-cols-10">
        {MARKS.map((value) => (
          <label
            key={value}
            className="relative grid h-10 place-items-center rounded-lg border bg-raised font-[550] tabular-nums outline-accent-text outline-offset-1 has-checked:border-transparent has-checked:bg-accent has-checked:text-on-accent has-focus-visible:outline-2 sm:h-8"
          >
            <input
              type="radio"
              name={`criterion-${id}`}
              checked={value === mark}
              onChange={() => onMark(value)}
              className="absolute inset-0 size-full opacity-0 enabled:cursor-pointer"
            />
            {value}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface WritingProps {
  label: string;
  hint: string;
  saved: string;
  onType(text: string): Promise<boolean>;
}

/** While it has the focus it shows what was typed, which the store lags behind and the server trims. */
function Writing({ label, hint, saved, onType }: WritingProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; keeping: Promise<boolean> }>();
  return (
    <TextArea
      {...{ label, hint }}
      className="min-h-16"
      maxLength={MAX_REVIEW_TEXT}
      value={typed?.text ?? saved}
      onChange={({ target }) => setTyped({ text: target.value, keeping: onType(target.value) })}
      onBlur={async () => {
        if (await typed?.keeping) setTyped((now) => (now === typed ? undefined : now));
      }}
    />
  );
}
