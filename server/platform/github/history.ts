import { z } from 'zod';
import type { Person, Pull, Work } from '#domain/scoring/index-work.ts';
import { author, link, personOf, time, words } from './fields.ts';
import type { Reader } from './reader.ts';

const MAX_PAGES = 10;

const pull = z.object({
  number: z.int(),
  title: words(200),
  html_url: link,
  user: author,
  updated_at: time,
  merged_at: time.nullable(),
});

const release = z.object({
  tag_name: words(100),
  html_url: link,
  author,
  published_at: time.nullable(),
});

const review = z.object({ state: z.string(), user: author });

export interface MergedPull extends Pull {
  number: number;
}

/** Those merged into `base` since `from`. */
export async function readMergedPulls(
  github: Reader,
  source: string,
  base: string,
  from: number,
): Promise<MergedPull[]> {
  const query = `state=closed&base=${encodeURIComponent(base)}&sort=updated&direction=desc`;
  // By number, because one that is updated meanwhile pushes another onto two pages.
  const pulls = new Map<number, MergedPull>();
  for await (const found of github.list(
    `/repos/${source}/pulls?${query}&per_page=50`,
    pull,
    MAX_PAGES,
  )) {
    if (Date.parse(found.updated_at) < from) break;
    const { number, title, html_url: url } = found;
    const at = Date.parse(found.merged_at ?? '');
    if (at >= from)
      pulls.set(number, { number, title, source, url, at, author: personOf(found.user) });
  }
  return [...pulls.values()];
}

export async function readApprovers(
  github: Reader,
  { source, number }: MergedPull,
): Promise<Person[]> {
  const path = `/repos/${source}/pulls/${number}/reviews?per_page=100`;
  const reviews = (await github.get(path, z.array(review))) ?? [];
  return reviews.filter(({ state }) => state === 'APPROVED').map(({ user }) => personOf(user));
}

/** The latest that are published. */
export async function readReleases(github: Reader, source: string): Promise<Work[]> {
  const releases = await github.get(`/repos/${source}/releases?per_page=50`, z.array(release));
  return (releases ?? []).flatMap(({ tag_name: title, html_url: url, published_at, author }) =>
    published_at
      ? { title, source, url, at: Date.parse(published_at), author: personOf(author) }
      : [],
  );
}
