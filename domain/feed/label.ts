import { t } from '../language/t.ts';

const LABEL_LENGTH = 80;

/** A short name for a post or a comment. */
export function labelOf({ title, content }: { title?: string; content: string }): string {
  const letters = [...(title || content || t('An image'))];
  return letters.slice(0, LABEL_LENGTH).join('') + (letters.length > LABEL_LENGTH ? '…' : '');
}
