import type { ReactNode } from 'react';
import type { ProjectDraft } from '#domain/building/journey.ts';
import { t } from '#domain/language/t.ts';
import { ImageButton } from '#src/actions/basic/images/image-button.tsx';
import { readImage } from '#src/actions/basic/images/read-image.ts';
import { useImageUrls } from '#src/actions/basic/images/use-image-urls.ts';
import type { Edit } from '#src/queries/use-typed.ts';
import type { Store } from '#src/store/database/database.ts';
import { saveFile } from '#src/store/log/drafts.ts';
import { Button } from '#src/ui/button.tsx';
import { FieldError } from '#src/ui/field.tsx';
import { useTask } from '#src/ui/use-task.ts';

interface Props {
  store: Store;
  draft: ProjectDraft;
  edit: Edit<ProjectDraft>;
  error: string | undefined;
}

export function CoverField({ store, draft: { cover }, edit, error }: Props): ReactNode {
  const [url] = useImageUrls(cover ? [cover] : []);
  const { busy, problem, run } = useTask();

  async function take(file: File): Promise<void> {
    edit({ cover: { id: await saveFile(store, (await readImage(file)).bytes) } });
  }

  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-1.5 text-caption text-muted">{t('Cover')}</legend>
      {url && (
        <img
          src={url}
          alt={t('The cover')}
          className="h-33 w-full rounded-lg border object-cover"
        />
      )}
      <div className="flex flex-wrap items-center gap-2">
        <ImageButton busy={busy} onChoose={([file]) => run(() => take(file))}>
          {t('Choose an image')}
        </ImageButton>
        {cover ? (
          <Button variant="ghost" onClick={() => edit({ cover: null })}>
            {t('Remove the cover')}
          </Button>
        ) : (
          <span className="text-caption text-muted">
            {t('Without one, a cover is drawn for you.')}
          </span>
        )}
      </div>
      <FieldError>{problem ?? error}</FieldError>
    </fieldset>
  );
}
