import type { ReactNode } from 'react';
import type { Brand } from '#domain/api/types.ts';
import { brandImagePath } from '#domain/contest/brand.ts';
import { OutsideLink } from '#src/ui/outside-link.tsx';

export function SponsorName({ sponsor }: { sponsor: Brand['sponsors'][number] }): ReactNode {
  const { name, link, logo_id } = sponsor;
  const className = 'inline-flex h-6 shrink-0 items-center gap-1.5 font-[550]';
  const content = (
    <>
      {logo_id && (
        <img
          src={brandImagePath(logo_id)}
          alt=""
          className="h-6 min-w-6 max-w-24 rounded-md bg-[#fff] object-contain"
        />
      )}
      <bdi>{name}</bdi>
    </>
  );
  return link ? (
    <OutsideLink href={link} rel="noreferrer sponsored" className={`${className} hover:underline`}>
      {content}
    </OutsideLink>
  ) : (
    <span className={className}>{content}</span>
  );
}
