import { Globe, Play, Presentation } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { Markdown } from '#src/actions/basic/markdown/markdown.tsx';
import { buttonClass } from '#src/ui/button.tsx';
import { OutsideLink } from '#src/ui/outside-link.tsx';
import { Panel } from '#src/ui/panel.tsx';

const ImageViewer = lazy(() => import('#src/ui/image-viewer.tsx'));

/** A project, or a copy of these fields. */
type Shown = Partial<Pick<Project, 'story' | 'screenshots' | 'demo_url' | 'slides_url' | 'files'>>;

/** How a team presents its project: a panel for each part that it has. */
export function Showcase({ project }: { project: Shown }): ReactNode {
  const dialogs = useDialogs();
  const { story, screenshots = [] } = project;
  const urls = screenshots.map(({ url }) => url);
  return (
    <>
      {urls.length > 0 && (
        <Panel title={t('Screenshots')} className="sm:px-6">
          <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
            {urls.map((url, startAt) => (
              <button
                key={url}
                type="button"
                aria-label={t('View screenshot {startAt} of {count}', {
                  startAt: startAt + 1,
                  count: urls.length,
                })}
                className="cursor-zoom-in! overflow-hidden rounded-lg border bg-raised"
                onClick={() => dialogs.open(ImageViewer, { urls, startAt, onClose: dialogs.close })}
              >
                <img src={url} alt="" className="aspect-video w-full object-cover object-top" />
              </button>
            ))}
          </div>
        </Panel>
      )}
      {story && (
        <Panel title={t('Story')} className="sm:px-6">
          <Markdown text={story} />
        </Panel>
      )}
    </>
  );
}

export function ProjectLinks({ project }: { project: Shown }): ReactNode {
  const links = [
    { href: project.demo_url, label: t('Try the demo'), Icon: Globe },
    { href: project.files?.[0]?.url, label: t('Watch the video'), Icon: Play },
    { href: project.slides_url, label: t('See the slides'), Icon: Presentation },
  ];
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {links.map(
        ({ href, label, Icon }) =>
          href && (
            <OutsideLink key={label} href={href} className={buttonClass({})}>
              <Icon />
              {label}
            </OutsideLink>
          ),
      )}
    </div>
  );
}
