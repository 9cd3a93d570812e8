import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { splitLinks } from '#domain/links.ts';
import { shortenGaps } from '#domain/text/invisible.ts';

const OUTSIDE = { target: '_blank', rel: 'noreferrer nofollow ugc' };

/** Someone's words, as text. Only http and https addresses in them become links. */
export function PostText({
  text,
  className = '',
}: {
  text: string;
  className?: string;
}): ReactNode {
  return (
    <p
      dir="auto"
      className={`wrap-anywhere max-w-2xl overflow-hidden whitespace-pre-wrap ${className}`}
    >
      {splitLinks(shortenGaps(text)).map(({ text: part, at, href }) =>
        href ? (
          <a key={at} href={href} className="text-accent-text underline" {...OUTSIDE}>
            {part}
          </a>
        ) : (
          part
        ),
      )}
    </p>
  );
}

/** Drawn from the address alone: nothing is fetched from a site until someone clicks. */
export function Embeds({ embeds }: { embeds: { url: string }[] }): ReactNode {
  return embeds.map(({ url }) => {
    const { host, pathname, search } = new URL(url);
    return (
      <a
        key={url}
        href={url}
        className="flex min-h-10 max-w-172 items-center gap-2 rounded-lg border bg-bg px-3 py-2 hover:border-control"
        {...OUTSIDE}
      >
        <ExternalLink className="text-muted" />
        <span className="wrap-anywhere font-[550]">{host}</span>
        <span className="min-w-0 flex-1 truncate text-muted">
          {(pathname + search).replace(/^\/$/, '')}
        </span>
      </a>
    );
  });
}
