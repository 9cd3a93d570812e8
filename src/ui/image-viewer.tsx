import {
  ChevronLeft,
  ChevronRight,
  type LucideIcon,
  RotateCcw,
  RotateCw,
  X,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { formatCount } from '#domain/text/display.ts';
import { Button } from './button.tsx';
import { useTallPicture } from './use-tall-picture.ts';
import { useZoom } from './use-zoom.ts';

const PAN_STEP = 80;
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Props {
  urls: string[];
  startAt: number;
  onClose(): void;
}

export default function ImageViewer({ urls, startAt, onClose }: Props): ReactNode {
  const [at, setAt] = useState(startAt);
  const { zoom, turn, x, y, zoomTo, rotate, pan, reset, gestures } = useZoom();
  const { scrolls, frame, measure, scrollByKey } = useTallPicture(zoom, turn);
  const zoomIn = (): void => zoomTo((current) => Math.floor(current) + 1);
  const zoomOut = (): void => zoomTo((current) => Math.ceil(current) - 1);

  function step(by: number): void {
    setAt((at + by + urls.length) % urls.length);
    reset();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey) return;
    if (scrolls) scrollByKey(event);
    const [dx, dy] = ARROWS[key] ?? [0, 0];
    if (zoom > 1) pan(dx * PAN_STEP, dy * PAN_STEP);
    else if (dx !== 0 && urls.length > 1) step(-dx);
    if (key === '+' || key === '=') zoomIn();
    if (key === '-') zoomOut();
    if (key === 'r' || key === 'R') rotate(key === 'r' ? 1 : -1);
  }

  const name = t('Image {at} of {count}', { at: at + 1, count: urls.length });
  const fit = turn % 180 === 0 ? 'max-h-[100cqh] max-w-[100cqw]' : 'max-h-[100cqw] max-w-[100cqh]';
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 bg-bg">
          <Radix.Content
            onKeyDown={onKeyDown}
            onCloseAutoFocus={(event) => event.preventDefault()}
            className="flex h-full flex-col outline-none"
          >
            <div className="flex h-14 shrink-0 items-center justify-between gap-3 px-4">
              <Radix.Title className="text-name">{name}</Radix.Title>
              <Radix.Description className="text-caption text-muted max-md:sr-only">
                {t('+ and − zoom, R rotates, and the arrow keys move.')}
              </Radix.Description>
              <Tool label={t('Close')} icon={X} onClick={onClose} />
            </div>
            {/* biome-ignore lint/a11y/noStaticElementInteractions: each gesture has a button and a key */}
            <div
              {...gestures}
              ref={frame}
              tabIndex={scrolls ? 0 : undefined}
              onWheel={({ deltaY }) =>
                scrolls || zoomTo((current) => current * 2 ** (-deltaY / 400))
              }
              onDoubleClick={() => zoomTo((current) => (current > 1 ? 1 : 3))}
              className={`flex flex-1 select-none justify-center overflow-hidden -outline-offset-2 [container-type:size] ${scrolls ? 'touch-pan-y items-start overflow-y-auto' : 'touch-none items-center'} ${zoom > 1 ? 'cursor-grab' : ''}`}
            >
              <img
                src={urls[at]}
                alt={name}
                draggable={false}
                onLoad={measure}
                className={`shrink-0 ${scrolls ? 'my-auto max-w-[100cqw] origin-top' : fit}`}
                style={{
                  translate: `${x}px ${scrolls ? 0 : y}px`,
                  rotate: `${turn}deg`,
                  scale: String(zoom),
                }}
              />
            </div>
            <div className="flex h-16 shrink-0 items-center justify-center gap-1.5 pb-[env(safe-area-inset-bottom)]">
              {urls.length > 1 && (
                <Tool label={t('Previous')} icon={ChevronLeft} onClick={() => step(-1)} />
              )}
              <Tool label={t('Zoom out')} icon={ZoomOut} onClick={zoomOut} />
              <output aria-label={t('Zoom')} className="w-10 text-center tabular-nums">
                {formatCount(Math.round(zoom * 10) / 10)}×
              </output>
              <Tool label={t('Zoom in')} icon={ZoomIn} onClick={zoomIn} />
              <Tool label={t('Rotate left')} icon={RotateCcw} onClick={() => rotate(-1)} />
              <Tool label={t('Rotate right')} icon={RotateCw} onClick={() => rotate(1)} />
              {urls.length > 1 && (
                <Tool label={t('Next')} icon={ChevronRight} onClick={() => step(1)} />
              )}
            </div>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

function Tool(props: { label: string; icon: LucideIcon; onClick(): void }): ReactNode {
  const { label, icon: Icon, onClick } = props;
  return (
    <Button size="icon" aria-label={label} title={label} onClick={onClick}>
      <Icon />
    </Button>
  );
}
