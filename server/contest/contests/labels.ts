import type { Topic } from '#domain/api/types.ts';
import { isSameName } from '#domain/building/builder-search.ts';
import { MAX_LABELS } from '#domain/contest/console.ts';
import { refuseField } from '#server/platform/http/api-error.ts';

export type Label = Pick<Topic, 'name' | 'icon'>;

export function requireNewLabel(labels: Label[], { name }: Label): void {
  const twin = labels.find((label) => isSameName(label.name, name));
  if (twin) throw refuseField('name', { code: 'label_exists', name: twin.name });
  if (labels.length >= MAX_LABELS) {
    throw refuseField('name', { code: 'too_many_labels', max: MAX_LABELS });
  }
}
