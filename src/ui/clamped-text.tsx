import { type ReactNode, useEffect, useRef, useState } from 'react';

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
  const action = isWhole ? 'Show less' : 'Show more';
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
          aria-label={`${action} of ${about}`}
          className="min-h-6 text-accent-text underline"
          onClick={() => setWhole(!isWhole)}
        >
          {action}
        </button>
      )}
    </>
  );
}
