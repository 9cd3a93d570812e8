import { ImagePlus } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { IMAGE_TYPES } from '#domain/feed/post.ts';
import { Button } from '#src/ui/button.tsx';

interface Props {
  multiple?: boolean;
  busy?: boolean;
  onChoose(files: [File, ...File[]]): void;
  children: ReactNode;
}

export function ImageButton({ multiple, busy, onChoose, children }: Props): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={chooser}
        type="file"
        hidden
        multiple={multiple}
        accept={IMAGE_TYPES.join()}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          // Or choosing the same file again would count as no change.
          target.value = '';
          if (first) onChoose([first, ...others]);
        }}
      />
      <Button variant="outline" busy={busy} onClick={() => chooser.current?.click()}>
        <ImagePlus />
        {children}
      </Button>
    </>
  );
}
