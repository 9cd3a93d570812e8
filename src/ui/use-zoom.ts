import { type PointerEvent, useRef, useState } from 'react';

const MIN_ZOOM = 1;
const MAX_ZOOM = 6;

interface View {
  zoom: number;
  /** Degrees, in quarter turns. */
  turn: number;
  x: number;
  y: number;
}

interface Zoom extends View {
  zoomTo(zoom: (current: number) => number): void;
  rotate(quarters: 1 | -1): void;
  pan(dx: number, dy: number): void;
  reset(): void;
  /** One finger drags and two pinch. */
  gestures: Record<
    'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
    (event: PointerEvent) => void
  >;
}

const AT_REST: View = { zoom: MIN_ZOOM, turn: 0, x: 0, y: 0 };

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The picture can be dragged only as far as zooming has made it outgrow the screen. */
function withinBounds(view: View): View {
  const zoom = clamp(view.zoom, MIN_ZOOM, MAX_ZOOM);
  const reachX = ((zoom - 1) * window.innerWidth) / 2;
  const reachY = ((zoom - 1) * window.innerHeight) / 2;
  return { ...view, zoom, x: clamp(view.x, -reachX, reachX), y: clamp(view.y, -reachY, reachY) };
}

export function useZoom(): Zoom {
  const [view, setView] = useState(AT_REST);
  const fingers = useRef(new Map<number, { x: number; y: number }>());
  const change = (next: (current: View) => Partial<View>): void =>
    setView((current) => withinBounds({ ...current, ...next(current) }));
  const pan: Zoom['pan'] = (dx, dy) => change(({ x, y }) => ({ x: x + dx, y: y + dy }));
  const zoomTo: Zoom['zoomTo'] = (next) => change(({ zoom }) => ({ zoom: next(zoom) }));
  const lift = ({ pointerId }: PointerEvent): void => void fingers.current.delete(pointerId);

  function move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const before = fingers.current.get(pointerId);
    if (!before) return;
    const other = [...fingers.current].find(([id]) => id !== pointerId)?.[1];
    fingers.current.set(pointerId, { x, y });
    if (other) {
      const apart = Math.hypot(before.x - other.x, before.y - other.y) || 1;
      zoomTo((zoom) => (zoom * Math.hypot(x - other.x, y - other.y)) / apart);
    } else {
      pan(x - before.x, y - before.y);
    }
  }

  return {
    ...view,
    zoomTo,
    pan,
    rotate: (quarters) => change(({ turn }) => ({ turn: turn + quarters * 90 })),
    reset: () => setView(AT_REST),
    gestures: {
      onPointerDown({ currentTarget, pointerId, clientX: x, clientY: y }) {
        currentTarget.setPointerCapture(pointerId);
        fingers.current.set(pointerId, { x, y });
      },
      onPointerMove: move,
      onPointerUp: lift,
      onPointerCancel: lift,
    },
  };
}
