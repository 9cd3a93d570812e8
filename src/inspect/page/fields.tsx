import type { ReactNode } from 'react';
import type { Shown } from '../redact.ts';

export function Fields({ data }: { data: Shown }): ReactNode {
  const text = textOf(data).replace(/^{(.*)}$/, '$1');
  return text && <code className="inspect-fields">{text}</code>;
}

function textOf(data: Shown): string {
  if (data === null || typeof data !== 'object') return data === '' ? "''" : String(data);
  const fields = Object.entries(data).map(([name, value]) => `${name}: ${textOf(value)}`);
  return `{${fields.join(', ')}}`;
}
