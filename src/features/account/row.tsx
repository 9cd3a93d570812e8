import type { ReactNode } from 'react';

interface Props {
  name: string;
  tags?: ReactNode;
  text?: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

export function Row({ name, tags, text, children }: Props): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-2">
      <div className="wrap-anywhere min-w-0 flex-1 basis-32">
        <p className="flex flex-wrap items-center gap-x-2 text-name">
          {name}
          {tags}
        </p>
        {text && <p className="text-caption text-muted">{text}</p>}
      </div>
      {children}
    </div>
  );
}
