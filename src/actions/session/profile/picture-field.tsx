import type { ReactNode } from 'react';
import type { PictureKind } from '#domain/people/profile.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { ImageButton } from '#src/actions/basic/images/image-button.tsx';
import { readImage } from '#src/actions/basic/images/read-image.ts';
import { api } from '#src/queries/server.ts';
import type { Store } from '#src/store/database/database.ts';
import { Button } from '#src/ui/button.tsx';
import { FieldError } from '#src/ui/field.tsx';

interface Props {
  store: Store;
  kind: PictureKind;
  /** Empty for none, or for a drawn one. */
  url: string;
  error: string | undefined;
  onPick(upload: { id: string; url: string } | null): void;
}

const SHAPES = { avatar: 'size-12 rounded-full', banner: 'h-12 w-28 rounded-lg sm:w-48' };

export function PictureField({ store, kind, url, error, onPick }: Props): ReactNode {
  const { busy, problem, save } = useSave();

  async function upload(chosen: File): Promise<void> {
    const file = new Blob([(await readImage(chosen)).bytes]);
    const options = { file };
    onPick((await api.heldTo(store.viewer).call('POST /api/uploads', options)).data);
  }

  return (
    <div className="grid grid-cols-1 gap-1.5">
      <div className="flex flex-wrap items-center gap-2">
        {url && (
          <img src={url} alt={`Your ${kind}`} className={`border object-cover ${SHAPES[kind]}`} />
        )}
        <ImageButton busy={busy} onChoose={([file]) => save(() => upload(file))}>
          Choose {kind}
        </ImageButton>
        {url && (
          <Button variant="ghost" aria-label={`Remove ${kind}`} onClick={() => onPick(null)}>
            Remove
          </Button>
        )}
      </div>
      <FieldError>{problem ?? error}</FieldError>
    </div>
  );
}
