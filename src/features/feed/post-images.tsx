import { ImageOff } from 'lucide-react';
import { lazy, type ReactNode, useState } from 'react';
import type { Post } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { useImageUrls } from '#src/actions/basic/images/use-image-urls.ts';
import { useOnline } from '#src/queries/sync.tsx';

const ImageViewer = lazy(() => import('#src/ui/image-viewer.tsx'));

/** A lone image keeps its shape between these, so that neither a strip nor a tower takes over. */
const RATIO = { tallest: 9 / 20, widest: 3 };
/** In pixels. A portrait gets narrower, so as not to pass this. */
const MOST_HEIGHT = 420;
const MOST_WIDTH = 688;

export function PostImages({ images }: Pick<Post, 'images'>): ReactNode {
  const dialogs = useDialogs();
  const online = useOnline();
  const urls = useImageUrls(images);
  const [first] = images;
  if (!first) return null;

  const own = Math.min(RATIO.widest, Math.max(RATIO.tallest, first.width / first.height));
  const aspectRatio = images.length === 1 ? own : 2;
  const view = (startAt: number): void =>
    dialogs.open(ImageViewer, {
      urls: urls.map((url) => url ?? ''),
      startAt,
      onClose: dialogs.close,
    });
  return (
    <div
      className="grid w-full auto-cols-fr auto-rows-fr gap-1"
      style={{ aspectRatio, maxWidth: Math.min(MOST_WIDTH, MOST_HEIGHT * aspectRatio) }}
    >
      {images.map(({ id, width, height }, at) => (
        <button
          key={id}
          type="button"
          aria-label={t('View image {at} of {count}', { at: at + 1, count: images.length })}
          onClick={() => view(at)}
          className={`relative cursor-zoom-in! overflow-hidden rounded-lg border bg-raised ${at % 2 ? 'col-start-2' : ''} ${images.length === 3 && at === 2 ? 'col-span-2' : ''}`}
        >
          {/* A new key when the connection changes gives one that failed another try. */}
          {urls[at] && (
            <Picture key={`${urls[at]} ${online}`} url={urls[at]} fromTop={height > 2 * width} />
          )}
        </button>
      ))}
    </div>
  );
}

/** A screenshot starts at its top, where a photo has its subject in the middle. */
function Picture({ url, fromTop }: { url: string; fromTop: boolean }): ReactNode {
  const [failed, setFailed] = useState(false);
  if (failed) return <ImageOff className="m-auto size-6 text-muted" />;
  return (
    <img
      src={url}
      alt=""
      onError={() => setFailed(true)}
      className={`absolute inset-0 size-full object-cover ${fromTop ? 'object-top' : ''}`}
    />
  );
}
