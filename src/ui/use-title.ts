import { useEffect } from 'react';

export function pageTitle(subject: string): string {
  return `${subject} · Buildstake`;
}

export function useTitle(subject: string): void {
  useEffect(() => {
    document.title = pageTitle(subject);
  }, [subject]);
}
