// Where each entry of the browser's history was left, so that Back and a reload return there.

interface Place {
  top: number;
  /** How far each long list had got, by its key. */
  lists: Record<string, unknown>;
}

const KEY = 'places';
const MOST_KEPT = 50;
/** How long a page may take to fill in. */
const PATIENCE = 10_000;

let places = new Map<string, Place>();
let current: Place = { top: 0, lists: {} };
let returning: AbortController | undefined;
let isThere = false;

/** Reads the places that a reload left, and keeps them for the next. */
export function keepPlaces(): void {
  history.scrollRestoration = 'manual';
  try {
    places = new Map(JSON.parse(sessionStorage.getItem(KEY) ?? '[]'));
    const save = (): void => {
      notePlace();
      sessionStorage.setItem(KEY, JSON.stringify([...places].slice(-MOST_KEPT)));
    };
    addEventListener('pagehide', save);
    // A phone may drop a hidden page without a word.
    document.addEventListener('visibilitychange', save);
  } catch {
    // Where storage is refused, places last until a reload.
  }
}

function notePlace(): void {
  if (!returning || isThere) current.top = scrollY;
}

/** Leaves the current entry for this one, and returns to its place if it has one. */
export function enterPlace(entry: string): void {
  notePlace();
  returning?.abort();
  const known = places.get(entry);
  current = known ?? { top: 0, lists: {} };
  places.delete(entry);
  places.set(entry, current);
  if (known) returnTo(known.top);
}

/** Lists fill in late, so it scrolls each time that the page grows, until someone takes over. */
function returnTo(top: number): void {
  const stop = new AbortController();
  const { signal } = stop;
  const end = (): void => stop.abort();
  isThere = false;
  // As by the scroll bar, which sends no event of its own.
  const hasMovedOn = (): boolean =>
    isThere &&
    Math.abs(scrollY - top) > innerHeight / 2 &&
    document.documentElement.scrollHeight - innerHeight >= top;
  const growth = new ResizeObserver(() => {
    if (hasMovedOn()) return end();
    scrollTo(0, top);
    isThere = Math.abs(scrollY - top) < 1;
  });
  returning = stop;
  signal.addEventListener('abort', () => {
    growth.disconnect();
    returning = undefined;
  });
  growth.observe(document.body);
  for (const type of ['wheel', 'pointerdown', 'keydown']) addEventListener(type, end, { signal });
  addEventListener('scroll', () => hasMovedOn() && end(), { signal });
  setTimeout(end, PATIENCE);
}

export function noteList(key: string, position: unknown): void {
  current.lists[key] = position;
}

/** Only while the page returns to its place. Any other list starts at its top. */
export function recallList(key: string): unknown {
  return returning && current.lists[key];
}
