import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { useQuery } from '#src/ui/use-query.ts';

/** Where the system's share sheet leads. Apps differ in which of the three holds their link. */
export function ShareTarget(): ReactNode {
  const query = useQuery();
  const parts = [...new Set(['title', 'text', 'url'].map((name) => query.get(name)?.trim() ?? ''))];
  const text = parts
    .filter((part) => part && !parts.some((other) => other !== part && other.includes(part)))
    .join('\n');
  return (
    <Redirect to={`/?${new URLSearchParams({ open_post_modal: 'true', text })}#feed`} replace />
  );
}
