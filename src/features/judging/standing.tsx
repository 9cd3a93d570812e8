import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { REVIEW_STATUS_LABELS } from '#domain/scoring/reviews.ts';
import { formatFixed } from '#domain/text/display.ts';
import { WaitingTag } from '#src/actions/session/outbox/waiting-tag.tsx';
import type { Assignment } from '#src/store/judging/desk.ts';
import { Tag } from '#src/ui/tag.tsx';

/** Where a review stands, and whether the server has it. */
export function Standing({ of: { status, score, unsent } }: { of: Assignment }): ReactNode {
  const isRefused = unsent.some(({ refusal }) => refusal);
  return (
    <span className="flex flex-wrap justify-end gap-1">
      {isRefused ? <Tag accent>{t('Not sent')}</Tag> : unsent.length > 0 && <WaitingTag />}
      <Tag accent={status === 'waiting'}>
        {REVIEW_STATUS_LABELS[status]}{' '}
        {status === 'scored' && typeof score === 'number' && formatFixed(score, 1)}
      </Tag>
    </span>
  );
}
