import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '#domain/language/t.ts';

/** Three lines of a text and, if there are more, a button for the rest. */
export function ClampedText({ text, about }: { text: string; about: string }): ReactNode {
  const box = useRef<HTMLParagraphElement>(null);
  const [isWhole, setWhole] = useState(false);
  const [isCut, setCut] = useState(false);
  useEffect(() => {
    const shown = box.current;
    if (!shown) return;
    const sizes = new ResizeObserver(() => setCut(shown.scrollHeight > shown.clientHeight));
    sizes.observe(shown);
    return () => sizes.disconnect();
  }, [text]);
  const action = isWhole ? t('Show less') : t('Show more');
  return (
    <>
      <p
        ref={box}
        dir="auto"
        className={`w-full whitespace-pre-line text-muted ${isWhole ? '' : 'line-clamp-3'}`}
      >
        {text}
      </p>
      {(isCut || isWhole) && (
        <button
          type="button"
          aria-label={
            isWhole ? t('Show less of {about}', { about }) : t('Show more of {about}', { about })
          }
          className="min-h-6 text-accent-text underline"
          onClick={() => setWhole(!isWhole)}
        >
          {action}
        </button>
      )}
    </>
  );
}
