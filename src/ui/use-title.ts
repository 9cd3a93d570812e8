import { createContext, use, useEffect } from 'react';

/** What the app is called. */
export const AppName = createContext('');

export function pageTitle(subject: string, appName: string): string {
  return !appName || subject === appName ? subject : `${subject} · ${appName}`;
}

export function useTitle(subject: string): void {
  const title = pageTitle(subject, use(AppName));
  useEffect(() => {
    document.title = title;
  }, [title]);
}
