import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { listOf, serial, text, wholeNumber } from './fields.ts';

export const repo = z
  .object({
    id: z.int().meta({ description: 'GitHub’s id, which survives a rename.' }),
    name: z.string(),
    full_name: z.string(),
    description: z.string(),
    html_url: z.string(),
    stargazers_count: z.int(),
    language: z.string().nullable(),
    topics: z.array(z.string()),
  })
  .meta({ id: 'Repo' });

export const repoCheck = z
  .object({
    repo_id: z.int(),
    full_name: z.string(),
    validation_status: z.enum(['VERIFIED', 'UNABLE_VERIFY', 'OCCUPIED', 'NOT_VERIFIED']),
    occupied_by: z
      .object({ project_id: z.int(), project_name: z.string(), title: z.string() })
      .nullable(),
    challenge: z
      .object({ file_name: z.string(), code: z.string(), new_file_url: z.string() })
      .nullable()
      .meta({ description: 'With NOT_VERIFIED: the file that would prove control.' }),
  })
  .meta({ id: 'RepoCheck' });

export const importRepo = endpoint({
  method: 'POST',
  path: '/api/repos/import',
  summary: 'Read a public repository from GitHub, so that a project can link it',
  access: 'user',
  rate: 'lookup',
  body: z.object({
    repo_owner_username: text(100),
    repo_id: text(200).meta({ description: 'The repository’s name.' }),
  }),
  reply: repo,
});

export const getRepoSuggestions = endpoint({
  method: 'GET',
  path: '/api/repos/suggestions',
  summary: 'The linked GitHub account’s latest public repositories, and a demo’s samples',
  access: 'user',
  rate: 'lookup',
  reply: z.object({
    data: z.array(z.object({ full_name: z.string(), html_url: z.string(), note: z.string() })),
  }),
});

export const getReadme = endpoint({
  method: 'GET',
  path: '/api/repos/{repo_id}/readme',
  summary: 'The start of a public repository’s README, to begin a story with',
  access: 'user',
  rate: 'lookup',
  params: z.object({ repo_id: wholeNumber(1, Number.MAX_SAFE_INTEGER) }),
  reply: z.object({
    text: z.string(),
    path: z.string(),
    files_url: z.string().meta({ description: 'Followed by a path, it is that file’s page.' }),
  }),
});

export const verifyProject = endpoint({
  method: 'POST',
  path: '/api/my-projects/{id}/verification',
  summary: 'Check each of the project’s repositories, and take those that you control',
  access: 'user',
  rate: 'lookup',
  params: z.object({ id: serial }),
  reply: listOf(repoCheck),
});
