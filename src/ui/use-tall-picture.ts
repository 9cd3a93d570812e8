import {
  type KeyboardEvent,
  type RefObject,
  type SyntheticEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';

/** Height over width. A phone's single screen is below this, and can be read whole. */
const TALL_FROM = 2.5;
/** In heights of the frame. */
const KEY_STEPS: Record<string, number> = {
  ArrowUp: -0.1,
  ArrowDown: 0.1,
  PageUp: -0.9,
  PageDown: 0.9,
  Home: -1000,
  End: 1000,
};

interface TallPicture {
  scrolls: boolean;
  frame: RefObject<HTMLDivElement | null>;
  measure(loaded: SyntheticEvent<HTMLImageElement>): void;
  /** Works wherever the focus is in the viewer. */
  scrollByKey(event: KeyboardEvent): void;
}

/** A picture that would be too narrow to read if it were shown whole scrolls, while it is upright. */
export function useTallPicture(zoom: number, turn: number): TallPicture {
  const [isTall, setTall] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const scrolls = isTall && turn % 360 === 0;

  // The picture grows from its top edge, so the line in the middle has to be kept there. That is
  // read while rendering: once the picture has shrunk, the browser has cut the scroll short.
  const shownZoom = useRef(zoom);
  const middle = frame.current && frame.current.scrollTop + frame.current.clientHeight / 2;
  useLayoutEffect(() => {
    const growth = zoom / shownZoom.current;
    shownZoom.current = zoom;
    if (!scrolls || !middle || growth === 1) return;
    frame.current?.scrollTo(0, middle * growth - frame.current.clientHeight / 2);
  });

  useLayoutEffect(() => {
    if (!scrolls) frame.current?.scrollTo(0, 0);
  }, [scrolls]);

  return {
    scrolls,
    frame,
    measure({ currentTarget: { naturalWidth, naturalHeight } }) {
      setTall(naturalHeight > TALL_FROM * naturalWidth);
      frame.current?.scrollTo(0, 0);
    },
    scrollByKey(event) {
      const step = KEY_STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      frame.current?.scrollBy(0, step * frame.current.clientHeight);
    },
  };
}
