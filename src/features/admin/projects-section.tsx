import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Contest, Project } from '#domain/api/types.ts';
import { WITHDRAWING } from '#domain/building/project.ts';
import { closureOf } from '#domain/points/pool.ts';
import { projectPath } from '#domain/web/page-paths.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { TOLD_REASON } from '#src/actions/basic/forms/use-form.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { type Entry, SearchList } from './list.tsx';
import { rereadForm } from './reread-form.ts';
import { useAnswer } from './use-answer.ts';

interface Tag {
  id: number;
  name: string;
}

export function banForm({
  id,
  title,
  banned,
}: Pick<Project, 'id' | 'title' | 'banned'>): DialogForm {
  const action = banned ? 'Restore' : 'Ban';
  return {
    title: `${action} ${title}?`,
    description: banned
      ? 'Its pool takes stakes and earns again, it has a rank again, and its growth prize is owed again.'
      : 'Its pool stops earning and takes no new stakes, and it loses its rank and its growth prize. Its scouts can still unstake and claim, and keep their prizes: look for them in the prize ledger, and exclude any who took part in the abuse.',
    fields: [TOLD_REASON],
    action,
    done: `${title} is ${banned ? 'restored' : 'banned'}.`,
    send: ({ reason }) =>
      api.call('POST /api/admin/projects/{id}/ban', {
        params: { id },
        body: { banned: !banned, reason },
      }),
  };
}

function tagForm({ id, title, official_tags }: Project, tags: Tag[]): DialogForm | false {
  const has = (tagId: number): boolean => official_tags.some((tag) => tag.id === tagId);
  const choices = tags.map((tag) => [
    tag.id,
    `${has(tag.id) ? 'Take back' : 'Give'} “${tag.name}”`,
  ]);
  return (
    tags.length > 0 && {
      title: `Official tags of ${title}`,
      description: 'They show on its card and its page.',
      fields: [{ name: 'tag', label: 'Change', options: Object.fromEntries(choices) }],
      action: 'Change tags',
      done: 'Tags changed.',
      send: ({ tag }) =>
        api.call('POST /api/admin/projects/{id}/tags/{tag_id}', {
          params: { id, tag_id: Number(tag) },
          body: { given: !has(Number(tag)) },
        }),
    }
  );
}

function releaseForm({ id, title, repos }: Project): DialogForm | false {
  const held = repos
    .filter((repo) => repo.is_verified || repo.unread)
    .map((repo) => [repo.id, repo.full_name]);
  return (
    held.length > 0 && {
      title: `Release a repository of ${title}?`,
      description:
        'It stops counting for this project, and the next project to prove control of it can verify it.',
      fields: [
        { name: 'repo', label: 'Repository', options: Object.fromEntries(held) },
        TOLD_REASON,
      ],
      action: 'Release repo',
      done: 'Repository released.',
      send: ({ repo, reason }) =>
        api.call('POST /api/admin/projects/{id}/repos/{repo_id}/release', {
          params: { id, repo_id: Number(repo) },
          body: { reason },
        }),
    }
  );
}

function trackForm({ id, title, track }: Project, { tracks }: Contest): DialogForm | false {
  const others = tracks.filter((one) => one.id !== track?.id).map((one) => [one.id, one.title]);
  return (
    others.length > 0 && {
      title: `Change the track of ${title}?`,
      description: `It is in ${track?.title}. Its pool and its scores stay as they are.`,
      fields: [
        { name: 'track_id', label: 'New track', options: Object.fromEntries(others) },
        TOLD_REASON,
      ],
      action: 'Change track',
      done: 'Track changed.',
      send: ({ track_id, reason = '' }) =>
        api.call('POST /api/admin/projects/{id}/track', {
          params: { id },
          body: { track_id: Number(track_id), reason },
        }),
    }
  );
}

function withdrawalForm({ id, title, withdrawn_at }: Project): DialogForm {
  const action = withdrawn_at ? 'Reinstate' : 'Withdraw';
  return {
    title: `${action} ${title}?`,
    description: withdrawn_at
      ? 'It competes again, with those of its repositories that no other project has verified since. Its weeks are read afresh.'
      : WITHDRAWING,
    fields: [TOLD_REASON],
    action,
    done: `${title} is ${withdrawn_at ? 'reinstated' : 'withdrawn'}.`,
    send: ({ reason = '' }) =>
      api.call('POST /api/admin/projects/{id}/withdrawal', {
        params: { id },
        body: { withdrawn: !withdrawn_at, reason },
      }),
  };
}

function lateForm({ id, title, is_let_in_late }: Project, contest: Contest): DialogForm | false {
  if (!contest.schedule?.submissions_close_at || contest.stage === 'ended') return false;
  return {
    title: is_let_in_late ? `Hold ${title} to the deadline?` : `Let ${title} in late?`,
    description: is_let_in_late
      ? 'It cannot be submitted once submissions have closed.'
      : 'Its owner can submit it after submissions have closed, until the contest ends. Judges then see it as it was submitted.',
    fields: [TOLD_REASON],
    action: is_let_in_late ? 'Hold to the deadline' : 'Let in late',
    done: is_let_in_late ? `${title} is held to the deadline.` : `${title} can be submitted late.`,
    send: ({ reason = '' }) =>
      api.call('POST /api/admin/projects/{id}/late-entry', {
        params: { id },
        body: { allowed: !is_let_in_late, reason },
      }),
  };
}

function entryOf(project: Project, tags: Tag[], contest: Contest): Entry {
  const { id, title, owner, track, official_tags } = project;
  const facts = [
    `@${owner.username}`,
    track?.title ?? 'Not submitted',
    ...project.repos.map(({ full_name }) => full_name),
    ...official_tags.map(({ name }) => name),
  ];
  const corrections = project.submitted_at
    ? [trackForm(project, contest), rereadForm(contest, id, title), withdrawalForm(project)]
    : [lateForm(project, contest)];
  return {
    id,
    picture: (
      <img
        src={project.cover_image_url}
        alt=""
        className="size-10 shrink-0 rounded-lg object-cover"
      />
    ),
    name: (
      <Link href={projectPath(project.project_name)} className="hover:underline">
        {title}
      </Link>
    ),
    tags: [closureOf(project) ?? false, !!project.is_let_in_late && 'Let in late'],
    detail: facts.join(' · '),
    forms: project.is_deleted
      ? []
      : [releaseForm(project), tagForm(project, tags), ...corrections, banForm(project)],
  };
}

export function useProjectEntry(): (project: Project) => Entry {
  const contest = useContest();
  const tags = useAnswer('tags', () => api.call('GET /api/admin/tags', {})).value?.data ?? [];
  const givable = tags.filter((tag) => !tag.earned_by);
  return (project) => entryOf(project, givable, contest);
}

export function ProjectsSection(): ReactNode {
  return (
    <SearchList
      title="Projects"
      placeholder="Name, repository or owner"
      flaggedLabel="Banned or withdrawn"
      load={(query) => api.call('GET /api/admin/projects', { query })}
      entryOf={useProjectEntry()}
    />
  );
}
