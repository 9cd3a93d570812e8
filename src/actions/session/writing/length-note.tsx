import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { formatCount } from '#domain/text/display.ts';
import { isWithin, lengthOf, tidyText } from '#domain/text/text.ts';

const WARN_FROM = 0.9;
/** Counting a pasted book would freeze the field. */
const COUNT_UP_TO = 20;

export function fits(text: string, limit: number): boolean {
  return isWithin(tidyText(text), limit);
}

/** Silent until the limit is near. Nothing typed or pasted is ever cut off. */
const LIMITS = {
  title: (max: string) => t('A title can have at most {max} characters.', { max }),
  post: (max: string) => t('A post can have at most {max} characters.', { max }),
  comment: (max: string) => t('A comment can have at most {max} characters.', { max }),
  note: (max: string) => t('A note can have at most {max} characters.', { max }),
};

export function LengthNote(props: {
  noun: keyof typeof LIMITS;
  text: string;
  limit: number;
}): ReactNode {
  const { noun, text, limit } = props;
  if (text.length < limit * WARN_FROM) return null;
  const countable = text.length <= limit * COUNT_UP_TO;
  const left = countable ? limit - lengthOf(tidyText(text)) : -1;
  if (left > limit * (1 - WARN_FROM)) return null;
  if (left >= 0)
    return (
      <p className="text-caption text-muted">
        {t('{left, plural, one {# character} other {# characters}} left', { left })}
      </p>
    );
  return (
    <p role="alert" className="text-caption text-danger">
      {LIMITS[noun](formatCount(limit))}
      {countable && ` ${t('Remove {count}.', { count: formatCount(-left) })}`}
    </p>
  );
}
