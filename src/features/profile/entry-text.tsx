import type { ReactNode } from 'react';
import { describeEntry, type EntryFields } from '#domain/people/profile-lists.ts';
import { OutsideLink } from '#src/ui/outside-link.tsx';

/** A link always shows its address, so that its title cannot pass it off as another. */
export function EntryText({ entry }: { entry: EntryFields }): ReactNode {
  const [heading, detail] = describeEntry(entry);
  const name = <bdi>{heading}</bdi>;
  return (
    <p className="wrap-anywhere min-w-0 flex-1">
      {entry.url ? (
        <OutsideLink href={entry.url} rel="noreferrer nofollow ugc">
          {name}
        </OutsideLink>
      ) : (
        name
      )}
      {detail && <span className="block text-caption text-muted">{detail}</span>}
    </p>
  );
}
