import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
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

const WORDS = {
  avatar: { own: t('Your avatar'), choose: t('Choose avatar'), remove: t('Remove avatar') },
  banner: { own: t('Your banner'), choose: t('Choose banner'), remove: t('Remove banner') },
};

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
          <img src={url} alt={WORDS[kind].own} className={`border object-cover ${SHAPES[kind]}`} />
        )}
        <ImageButton busy={busy} onChoose={([file]) => save(() => upload(file))}>
          {WORDS[kind].choose}
        </ImageButton>
        {url && (
          <Button variant="ghost" aria-label={WORDS[kind].remove} onClick={() => onPick(null)}>
            {t('Remove')}
          </Button>
        )}
      </div>
      <FieldError>{problem ?? error}</FieldError>
    </div>
  );
}
