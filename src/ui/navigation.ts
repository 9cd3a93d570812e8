import type { AroundNavHandler } from 'wouter';
import { enterPlace, keepPlaces } from '#src/places.ts';
import { focusPage } from './focus-page.ts';

// Every write to the browser's history goes through here.
//
// 1. An entry has an id, under which its place is kept.
// 2. While a dialog is open there is one more entry with the same id, so that Back closes it.
// 3. Taking that entry away takes the browser a moment, and other writes wait for it.

interface State {
  entry: string;
  /** The page that led here, without its query. */
  from?: string;
  isDialog?: boolean;
}

/** Past this, the browser is taken to have ignored a step back. */
const STEP_WAIT = 1000;
const LOAD_WAIT = 10_000;

/** Each closes a dialog. The topmost is last. */
const dialogs: (() => void)[] = [];
let shown = { entry: '', href: '' };
let waiting: (() => void)[] | undefined;

const newEntry = (): string => String(Math.random());
const here = (): string => location.pathname + location.search + location.hash;

function write(how: 'pushState' | 'replaceState', state: State, to = here()): void {
  if (state.entry !== shown.entry) enterPlace(state.entry);
  try {
    history[how](state, '', to);
  } catch (error) {
    // Safari refuses more than ten a second, as when a key is held down in a search.
    console.warn(error);
  }
  shown = { entry: state.entry, href: here() };
}

function inTurn(work: () => void): void {
  if (waiting) waiting.push(work);
  else work();
}

function endStep(): void {
  const works = waiting ?? [];
  waiting = undefined;
  for (const work of works) inTurn(work);
}

function holdWrites(atMost: number): void {
  const step: typeof waiting = [];
  waiting = step;
  setTimeout(() => waiting === step && endStep(), atMost);
}

function matchDialogs(): void {
  inTurn(() => {
    const isDialog = dialogs.length > 0;
    if (isDialog === !!history.state?.isDialog) return;
    if (isDialog) return write('pushState', { ...history.state, isDialog });
    holdWrites(STEP_WAIT);
    history.back();
  });
}

/** Call before the router listens, so that it never sees an address that is put right here. */
export function watchHistory(): void {
  keepPlaces();
  const adopt = (to?: string): void =>
    write('replaceState', { entry: newEntry(), ...history.state, isDialog: false }, to);
  adopt();
  addEventListener('pageshow', ({ persisted }) => persisted && endStep());
  addEventListener('popstate', () => {
    const isSamePage = history.state?.entry === shown.entry;
    // Forward, to the entry of a dialog that has closed.
    if (isSamePage && history.state.isDialog) return matchDialogs();
    adopt(isSamePage ? shown.href : undefined);
    if (waiting) return endStep();
    for (const close of dialogs.slice(isSamePage ? -1 : 0)) close();
  });
}

/** Has Back close a dialog, until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  queueMicrotask(matchDialogs);
  return () => {
    dialogs.splice(dialogs.indexOf(close), 1);
    queueMicrotask(matchDialogs);
  };
}

/** Opens an address as a new entry, and leaves the scroll and the focus alone. */
export function pushAddress(to: string): void {
  inTurn(() => {
    const state = { entry: newEntry(), from: location.pathname + location.hash };
    write(history.state?.isDialog ? 'replaceState' : 'pushState', state, to);
  });
}

/** Loads `to` afresh, or this page again. A dialog's step back would cancel that, so it waits. */
export function loadPage(to?: string): void {
  inTurn(() => {
    holdWrites(LOAD_WAIT);
    if (to) location.assign(to);
    else location.reload();
  });
}

export function replaceAddress(to: string): void {
  inTurn(() => write('replaceState', history.state, to));
}

/** Sets these parameters of the address, and removes those that are empty. */
export function setQuery(change: Record<string, string | undefined>): void {
  inTurn(() => {
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(change)) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    replaceAddress(url.href);
  });
}

/** The router's way to another page, which starts at its top. */
export const leavePage: AroundNavHandler = (_, to, options) =>
  inTurn(() => {
    if (to !== here()) (options?.replace ? replaceAddress : pushAddress)(to);
    scrollTo(0, 0);
    focusPage();
  });

/** Goes back if that leads to `href`, and says whether it did. */
export function goBackTo(href: string): boolean {
  if (history.state?.from !== href) return false;
  inTurn(() => history.back());
  return true;
}
