import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Project } from '#domain/api/types.ts';
import { closureOf } from '#domain/points/pool.ts';
import { projectPath } from '#domain/web/page-paths.ts';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { TOLD_REASON } from '#src/actions/basic/forms/use-form.ts';
import { api } from '#src/queries/server.ts';
import { type Entry, SearchList } from './list.tsx';
import { useAnswer } from './use-answer.ts';

interface Tag {
  id: number;
  name: string;
}

function banForm({ id, title, banned }: Project): DialogForm {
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

function entryOf(project: Project, tags: Tag[]): Entry {
  const { id, title, owner, track, official_tags } = project;
  const facts = [
    `@${owner.username}`,
    track?.title ?? 'Not submitted',
    ...official_tags.map(({ name }) => name),
  ];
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
    tags: [closureOf(project) ?? false],
    detail: facts.join(' · '),
    forms: project.is_deleted
      ? []
      : [releaseForm(project), tagForm(project, tags), banForm(project)],
  };
}

export function ProjectsSection(): ReactNode {
  const tags = useAnswer('tags', () => api.call('GET /api/admin/tags', {})).value?.data ?? [];
  const givable = tags.filter((tag) => !tag.earned_by);
  return (
    <SearchList
      title="Projects"
      flaggedLabel="Banned only"
      load={(query) => api.call('GET /api/admin/projects', { query })}
      entryOf={(project) => entryOf(project, givable)}
    />
  );
}
