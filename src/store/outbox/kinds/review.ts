import type { Review, ReviewEdit } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import type { Entity } from '../../cache/cache.ts';
import type { ChangeKind } from '../change-kind.ts';

/** One mark or one field of a judge's review. Between devices, the later stamp wins. */
export interface EditReview {
  kind: 'review';
  /** Of the entity. */
  id: string;
  projectId: number;
  edit: ReviewEdit;
  stamp: number;
  /** The project's title. */
  label: string;
}

export const reviewId = (of: Review): string => `review:${of.judge_id}:${of.project_id}`;

export const reviewTarget = (id: string, edit: ReviewEdit): string =>
  `${id}:${Object.keys(edit.marks ?? edit)}`;

export function reviewEntity(value: Review): Entity {
  return { kind: 'review', id: reviewId(value), version: value.version, value };
}

export function withEdit(held: Review, edit: ReviewEdit): Review {
  return { ...held, ...edit, marks: { ...held.marks, ...edit.marks } };
}

export const review: ChangeKind<EditReview, 'review'> = {
  target: ({ id, edit }) => reviewTarget(id, edit),
  parent: () => null,
  lane: ({ id }) => id,
  async send({ projectId: id, edit: body }, { api, headers }) {
    const input = { params: { id }, body, headers };
    const { data, viewer } = await api.call('POST /api/judging/projects/{id}/review', input);
    return { viewer, entities: [reviewEntity(data)] };
  },
  ids: ({ id }) => [id],
  overlay: { review: (held, { edit }) => held && withEdit(held, edit) },
  undoing: () => null,
  describe: ({ label, edit }) => [
    t('Review of {label}', { label }),
    edit.note ??
      edit.comment ??
      (edit.marks ? t('Mark: {mark}', { mark: Object.values(edit.marks).join() }) : t('A choice')),
  ],
  refusal: null,
};
