import { ArrowLeft, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DraftImage, ProjectDraft } from '#domain/building/journey.ts';
import { MAX_SCREENSHOTS } from '#domain/building/project.ts';
import { t } from '#domain/language/t.ts';
import { ImageButton } from '#src/actions/basic/images/image-button.tsx';
import { readImage } from '#src/actions/basic/images/read-image.ts';
import { useImageUrls } from '#src/actions/basic/images/use-image-urls.ts';
import { messageOf } from '#src/api/errors.ts';
import type { Edit } from '#src/queries/use-typed.ts';
import type { Store } from '#src/store/database/database.ts';
import { saveFile } from '#src/store/log/drafts.ts';
import { Button } from '#src/ui/button.tsx';
import { FieldError } from '#src/ui/field.tsx';
import { firstTap } from '#src/ui/first-tap.ts';
import { useTask } from '#src/ui/use-task.ts';

interface Props {
  store: Store;
  draft: ProjectDraft;
  edit: Edit<ProjectDraft>;
  error: string | undefined;
}

export function ScreenshotsField({ store, draft, edit, error }: Props): ReactNode {
  const { screenshots = [] } = draft;
  const urls = useImageUrls(screenshots);
  const { busy, problem, run } = useTask();
  const change = (next: (now: DraftImage[]) => DraftImage[]): void =>
    edit((now) => ({ screenshots: next(now.screenshots ?? []) }));

  /** A file that is refused does not keep the others out. */
  async function take(files: File[]): Promise<void> {
    const faults: string[] = [];
    let room = MAX_SCREENSHOTS - screenshots.length;
    for (const file of files) {
      try {
        if (room <= 0) throw new Error(t('There is no room for {name}.', { name: file.name }));
        const id = await saveFile(store, (await readImage(file)).bytes);
        change((now) => [...now, { id }]);
        room -= 1;
      } catch (fault) {
        faults.push(messageOf(fault));
      }
    }
    if (faults.length > 0) throw new Error(faults.join(' '));
  }

  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-1.5 text-caption text-muted">{t('Screenshots')}</legend>
      <ul className="grid grid-cols-2 gap-2 empty:hidden sm:grid-cols-4">
        {screenshots.map((image, at) => (
          <li key={image.id} className="overflow-hidden rounded-lg border">
            <img
              src={urls[at]}
              alt={t('Screenshot {at}', { at: at + 1 })}
              className="aspect-video w-full bg-raised object-cover object-top"
            />
            <div className="flex justify-end">
              {at > 0 && (
                <Button
                  variant="ghost"
                  size="icon"
                  aria-label={t('Move screenshot {at} earlier', { at: at + 1 })}
                  onClick={() => change((now) => now.toSpliced(at, 1).toSpliced(at - 1, 0, image))}
                >
                  <ArrowLeft />
                </Button>
              )}
              <Button
                variant="ghost"
                size="icon"
                aria-label={t('Remove screenshot {at}', { at: at + 1 })}
                onClick={firstTap(() => change((now) => now.filter(({ id }) => id !== image.id)))}
              >
                <X />
              </Button>
            </div>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center gap-2">
        {screenshots.length < MAX_SCREENSHOTS && (
          <ImageButton multiple busy={busy} onChoose={(files) => run(() => take(files))}>
            {t('Add screenshots')}
          </ImageButton>
        )}
        <span className="text-caption text-muted">
          {t('Up to {max}.', { max: MAX_SCREENSHOTS })}
        </span>
      </div>
      <FieldError>{problem ?? error}</FieldError>
    </fieldset>
  );
}
