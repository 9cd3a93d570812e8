import type { Topic } from '#domain/api/types.ts';
import { MAX_LABELS } from '#domain/contest/console.ts';
import { refuseField } from '#server/platform/http/api-error.ts';

export type Label = Pick<Topic, 'name' | 'icon'>;

export function requireNewLabel(labels: Label[], { name }: Label): void {
  if (labels.some((label) => label.name.toLowerCase() === name.toLowerCase())) {
    throw refuseField('name', { code: 'label_exists', name });
  }
  if (labels.length >= MAX_LABELS) {
    throw refuseField('name', { code: 'too_many_labels', max: MAX_LABELS });
  }
}
