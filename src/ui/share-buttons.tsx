import { Link2, Share } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { Button } from './button.tsx';
import { copyText } from './copy-text.ts';

interface Props {
  path: string;
  title: string;
  variant: 'ghost' | 'outline';
  onShared?(): void;
}

/** Copies the link. Where the system has a share sheet, a second button opens that. */
export function ShareButtons({ path, title, variant, onShared }: Props): ReactNode {
  const url = location.origin + path;
  function copy(): void {
    void copyText(url, t('URL copied'));
    onShared?.();
  }
  function share(): void {
    navigator.share({ title, url }).then(onShared, (error) => {
      // Closing the sheet is no failure.
      if (error.name !== 'AbortError') copy();
    });
  }
  return (
    <>
      <Button
        variant={variant}
        size="icon"
        aria-label={t('Copy URL')}
        title={t('Copy URL')}
        onClick={copy}
      >
        <Link2 />
      </Button>
      {'share' in navigator && (
        <Button
          variant={variant}
          size="icon"
          aria-label={t('Share')}
          title={t('Share')}
          onClick={share}
        >
          <Share />
        </Button>
      )}
    </>
  );
}
