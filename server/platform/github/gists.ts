import { z } from 'zod';
import type { GitHub } from './client.ts';
import { actor, words } from './fields.ts';

const gist = z.object({
  public: z.boolean(),
  owner: actor.nullish(),
  fork_of: z.object({}).nullish(),
  files: z.record(z.string(), z.object({ content: words(10_000).optional() }).nullable()),
});

export type Gist = z.output<typeof gist>;

export function readGist(github: GitHub, id: string): Promise<Gist | undefined> {
  return github.reading({ keepsReplies: false }).get(`/gists/${id}`, gist);
}

/** Newest first; undefined if there is no such account. */
export async function latestGistIds(
  github: GitHub,
  login: string,
  count: number,
): Promise<string[] | undefined> {
  const listed = z.array(z.object({ id: z.string().regex(/^\w+$/) }));
  const gists = await github.get(`/users/${login}/gists?per_page=${count}`, listed);
  return gists?.map(({ id }) => id);
}

export function newGistUrl({ webUrl }: GitHub): string {
  return webUrl === 'https://github.com' ? 'https://gist.github.com/' : `${webUrl}/gist`;
}
