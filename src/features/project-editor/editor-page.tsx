import { FileQuestion, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { follow, takeSaved } from '#domain/building/project-edit.ts';
import { mayEdit } from '#domain/building/team.ts';
import { t } from '#domain/language/t.ts';
import { projectPath } from '#domain/web/page-paths.ts';
import { JourneyButton } from '#src/actions/contest/journey/journey-button.tsx';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { hasStatus } from '#src/api/errors.ts';
import { useSubmissionsClosed } from '#src/queries/schedule.ts';
import { useSession } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { useTyped } from '#src/queries/use-typed.ts';
import { wallet$ } from '#src/signals.ts';
import type { Store } from '#src/store/database/database.ts';
import { readFlow, saveFlow } from '#src/store/log/flows.ts';
import type { Editing } from '#src/store/projects/project-editing.ts';
import { projectResource } from '#src/store/projects/projects.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { Button } from '#src/ui/button.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { EmptyState, Note } from '#src/ui/states.tsx';
import { useTitle } from '#src/ui/use-title.ts';
import { ProjectForm } from './project-form.tsx';

type Props = { draftId: string } | { name: string };

export default function EditorPage(props: Props): ReactNode {
  const session = useSession();
  const gate = useGate();
  const adding = 'draftId' in props;
  const title = adding ? t('New Project') : t('Edit project');
  useTitle(title);
  return (
    <div className="narrow-page">
      <BackLink href={adding ? '/#projects' : projectPath(props.name)}>{t('Back')}</BackLink>
      <h1 className="text-title">{title}</h1>
      {session && !session.user && (
        <EmptyState
          icon={Lock}
          title={t('Sign in to go on')}
          text={t('What you typed is kept for you.')}
        >
          <Button variant="primary" onClick={() => gate()}>
            {t('Sign in')}
          </Button>
        </EmptyState>
      )}
      {session?.user &&
        (adding ? (
          <Adding key={session.user.id} store={session.store} id={props.draftId} />
        ) : (
          <Changing key={session.user.id} store={session.store} name={props.name} />
        ))}
    </div>
  );
}

function Adding({ store, id }: { store: Store; id: string }): ReactNode {
  return <Editor store={store} id={id} read={() => readFlow(store, { kind: 'add', id })} />;
}

function Changing({ store, name }: { store: Store; name: string }): ReactNode {
  const resource = projectResource(name);
  const { value: project, error, retry } = useResource(resource, wallet$);
  const isPastDeadline = useSubmissionsClosed();
  if (hasStatus(error, 400, 404) || (project && !mayEdit(project, store.viewer))) {
    return <EmptyState icon={Lock} title={t('You have no project at this address')} />;
  }
  if (!project) return <Unloaded error={error} retry={retry} />;

  // Until something is typed in it, each field follows the project as the server has it.
  const read = async (): Promise<Editing> => {
    const latest = (await resource.read(store)) ?? project;
    const which = { kind: 'edit', id: latest.id } as const;
    const edit = follow(await readFlow(store, which), latest);
    // A draft may be from before the project was handed over.
    const isOwner = latest.owner.id === store.viewer;
    return { ...which, name, ...(isOwner ? edit : takeSaved(edit, 'teammates', latest)) };
  };
  return (
    <>
      {isPastDeadline && project.submitted_at && (
        <Note>
          {t(
            'Submissions have closed. You can still edit, but judges see the project as it stood then, and which parts you have changed.',
          )}
        </Note>
      )}
      <Editor store={store} id={name} project={project} read={read} />
    </>
  );
}

interface EditorProps {
  store: Store;
  id: string;
  project?: Project;
  read(): Promise<Editing | null>;
}

function Editor({ store, id, project, read }: EditorProps): ReactNode {
  const save = async (flow: Editing | null): Promise<void> =>
    void (flow && (await saveFlow(store, flow)));
  const [editing, edit] = useTyped(store, id, { read, save });
  if (editing === undefined) return null;
  if (editing === null) {
    const text = t('It was saved or discarded, or it is on another device.');
    return (
      <EmptyState icon={FileQuestion} title={t('This draft is not here')} text={text}>
        <JourneyButton to={{ name: 'create' }}>{t('New Project')}</JourneyButton>
      </EmptyState>
    );
  }
  return <ProjectForm store={store} project={project} editing={editing} revise={edit} />;
}
