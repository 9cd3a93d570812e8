import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';

type Part = ReactNode | ((inside: ReactNode) => ReactNode);

/** `t` for a sentence with elements in it. `<name>…</name>` is drawn by the function of that name. */
export function tx(message: string, parts: Record<string, Part>): ReactNode {
  // Only numbers go into the text, so nothing that a person wrote is read as a tag.
  const marks = Object.entries(parts).map(([name, part]) => [
    name,
    typeof part === 'number' ? part : `<${name}></${name}>`,
  ]);
  const draw = (text: string): ReactNode => {
    const [, before, name = '', inside = '', after = ''] =
      /^(.*?)<(\w+)>(.*?)<\/\2>(.*)$/s.exec(text) ?? [];
    if (before === undefined) return text;
    const part = parts[name];
    return (
      <>
        {before}
        {typeof part === 'function' ? part(draw(inside)) : part}
        {draw(after)}
      </>
    );
  };
  return draw(t(message, Object.fromEntries(marks)));
}
