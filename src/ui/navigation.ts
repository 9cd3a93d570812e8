// Lists fill in after the browser has tried to restore a scroll position, so Back needs help.
import type { AroundNavHandler } from 'wouter';

const PATIENCE = 3000;

function here(): string {
  return location.pathname + location.search + location.hash;
}

export function focusPage(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}

/** Notes where this page was left, and starts the next at its top. */
export const leavePage: AroundNavHandler = (navigate, to, options) => {
  const from = here();
  if (!options?.replace && to !== from) {
    history.replaceState({ ...history.state, leftAt: window.scrollY }, '');
    navigate(to, { ...options, state: { from } });
  } else if (to !== from) {
    navigate(to, options);
  }
  window.scrollTo(0, 0);
  focusPage();
};

export function cameFrom(href: string): boolean {
  return history.state?.from === href;
}

/** After Back, scrolls to where the page was left as soon as it is tall enough. */
export function restoreScroll(): void {
  const top: number | undefined = history.state?.leftAt;
  if (!top) return;
  const entry = here();
  const growth = new ResizeObserver(() => {
    if (here() !== entry) return growth.disconnect();
    if (document.documentElement.scrollHeight - window.innerHeight < top) return;
    window.scrollTo(0, top);
    growth.disconnect();
  });
  growth.observe(document.body);
  setTimeout(() => growth.disconnect(), PATIENCE);
}
