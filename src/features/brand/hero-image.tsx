import type { ReactNode } from 'react';
import { useContest } from '#src/queries/contest.ts';

export function HeroImage(): ReactNode {
  const url = useContest().brand?.hero_url;
  if (!url) return null;
  return (
    <div className="page-width folded:hidden pt-4">
      <img src={url} alt="" className="h-24 w-full rounded-xl bg-raised object-cover sm:h-52" />
    </div>
  );
}
